/* { dg-output "^20! = 2432902008176640000\n$" } */

#include "../../examples/factorial.c"
