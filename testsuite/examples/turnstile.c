/* { dg-output "^push: refused\ncoin: unlocked\n" } */
/* { dg-output "coin: returned\npush: one passes\n$" } */

#include "../../examples/turnstile.c"
