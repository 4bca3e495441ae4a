/* Pointers of one type that hold different segments.  */

typedef __code (*state_t) (int);

#define STATE(name) static __code name (int n) { (void)n; }
STATE (in_table)
STATE (stored_in_table)
STATE (in_member)
STATE (in_other_frame)
STATE (passed)
STATE (returned)
STATE (left)
STATE (right)
STATE (through_void)

struct frame { state_t resume; };
struct larger_frame { state_t resume; int saved; };

static state_t table[2] = { in_table };
static struct frame bottom = { .resume = in_member };

static state_t pick (void) { return returned; }

__code use_table (int n) { table[1] = stored_in_table; goto table[n](n); }
__code use_member (void *sp) { goto ((struct frame *)sp)->resume (1); }
static __code use_argument (state_t next) { goto next (1); }
__code use_result (void) { goto pick () (1); }
__code use_choice (int n) { goto (n ? left : right) (n); }
__code use_void (void *code) { goto ((state_t)code) (1); }
__code use_unknown (void (*unknown) (char)) { goto unknown (1); }

void
start (struct larger_frame *frame, int n)
{
  static __code (*indirectly) (state_t) = use_argument;
  frame->resume = in_other_frame;
  if (n == 0)
    goto use_member (&bottom);
  if (n == 1)
    goto use_void ((void *)through_void);
  goto indirectly (passed);
}
