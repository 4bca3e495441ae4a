/* __return unwinds from under calls that have pushed on the shadow stack.  */

#define OPAQUE __attribute__ ((noipa))
static void *shadow[64];
static volatile int laps;

static OPAQUE void
descend (int depth, __code (*leave) (int, void *), void *env)
{
  if (depth)
    descend (depth - 1, leave, env);
  else if (env)
    leave (42, env);
  laps++;
}

static OPAQUE int start (void) { goto descend (3, __return, __environment); }
static OPAQUE int check (void) { return start () == 42 && !laps ? 0 : 1; }

__attribute__ ((no_sanitize ("shadow-call-stack"))) void
_start (void)
{
  __asm__ volatile ("mov x18, %0" : : "r"(shadow) : "memory");
  register long status __asm__ ("x0") = check ();
  __asm__ volatile ("mov x8, 93; svc 0" : : "r"(status));
}
