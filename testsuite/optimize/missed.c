/* noinline and noipa are honoured, and -fopt-info-missed says what was left.
   { dg-do compile }
   { dg-levels "-O2" } */

__attribute__ ((noinline)) __code
ping (long *p)
{
  if (--*p)
    goto pong (p);
}

__attribute__ ((noipa)) __code
pong (long *p)
{
  goto ping (p + 1);
}

__attribute__ ((noinline)) __code
resume (__code (**slot) (long *), long *p)
{
  goto (*slot) (p);
}

__code
suspend (__code (**slot) (long *), long *p)
{
  *slot = ping;
  goto resume (slot, p);
}

__code
anywhere (__code (*k) (double))
{
  goto k (1);
}

/* { dg-final { scan-opt-info-not {fused|forwarded} } } */
/* { dg-final { scan-opt-info {not fusing pong: it is marked} missed } } */
/* { dg-final { scan-opt-info {not forwarding into resume: it is} missed } } */
/* { dg-final { scan-opt-info {not guarding a goto in anywhere} missed } } */
