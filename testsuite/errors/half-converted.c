/* C functions that go to one another would pile up frames.
   { dg-do compile } */

long
total (long n, long sum) /* { dg-note "declare 'total' with '__code'" } */
{
  if (!n)
    return sum;
  goto total (n - 1, sum + n); /* { dg-error "cycle of gotos through 'total'" } */
}

void ping (int n) { goto pong (n); } /* { dg-error "cycle of gotos through 'ping'" } */
void pong (int n) { goto ping (n); } /* { dg-error "cycle of gotos through 'pong'" } */

typedef const char *operation (const unsigned char *);
extern operation *table[];

const char *
add (const unsigned char *pc)
{
  goto table[*pc] (pc + 1); /* { dg-error "through a pointer to the type of 'add'" } */
}

/* These start one chain each.  */
void enter (int n) { goto ping (n); }
const char *run (const unsigned char *pc, int at) { goto table[at] (pc); }
void dispatch (int n) { extern void (*next) (int); goto next (n); }
