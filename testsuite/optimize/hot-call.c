/* A call that is not rare has nothing parked around it.
   { dg-do compile }
   { dg-levels "-O2" } */

extern __code (*const table[]) (const unsigned char *, long *);
long look_up (long);

__code
get (const unsigned char *pc, long *sp)
{
  *sp = *sp & 1 ? 48 : look_up (*sp);
  goto table[*pc] (pc + 1, sp);
}

/* { dg-final { scan-tree-dump-not {=\{v\}} optimized get } } */
