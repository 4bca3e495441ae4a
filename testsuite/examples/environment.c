/* { dg-output "^27 reaches 1 in 111 steps\n97 reaches 1 in 118 steps\n$" } */

#include "../../examples/environment.c"
