/* OCaml's dispatch, as segments.  The code stays direct-threaded: each
   instruction holds the distance from the first handler to its own.  */

/* What caml_interprete restores before it returns.  */
struct initial
{
  struct longjmp_buffer *external_raise;
  intnat sp_offset;
};

#define RESULT value
#define PARAMETERS                                                            \
  code_t pc, value *sp, value accu, value env, intnat extra_args,             \
      const struct initial *initial
#define ARGUMENTS pc, sp, accu, env, extra_args, initial
#define LOCALS
#include "../port.h"

#define PASTE(a, b) a##b

OPCODES (DECLARE_HANDLER)
SEGMENT (check_stacks);
SEGMENT (raise_notrace);
RARE SEGMENT (process_actions);

static handler *const jumptable[] = { OPCODES (TABLE_ENTRY) };

#undef PC_REG
#undef Jumptbl_base
#undef Next
#undef Restart_curr_instr

#define Jumptbl_base ((char *)op_ACC0)
#define HANDLER_AT(offset) ((handler *)(Jumptbl_base + (offset)))
#define Next                                                                  \
  do                                                                          \
    {                                                                         \
      pc++;                                                                   \
      JUMP (HANDLER_AT (pc[-1]));                                             \
    }                                                                         \
  while (0)
#define Restart_curr_instr                                                    \
  JUMP (HANDLER_AT (caml_debugger_saved_instruction (pc - 1)))

#define INITIAL (&(struct initial){ initial_external_raise, initial_sp_offset })
#define ENTER HANDLER_AT (*pc) (pc + 1, sp, accu, env, extra_args, INITIAL)
#define ENTER_RAISING raise_notrace (NULL, sp, accu, Val_unit, 0, INITIAL)
