/* What the ports share.  Each first defines
     RESULT       the type that its handlers return
     PARAMETERS   the registers of its machine
     ARGUMENTS    their names
     LOCALS       declarations that every segment needs

   Segments have the fastest convention that the compiler offers, unless
   -DC_CONVENTION is given.  */

#include <cbc.h>

#ifdef C_CONVENTION
#define CONVENTION
#else
#define CONVENTION CBC_FAST
#endif

typedef CONVENTION CBC_SEGMENT (RESULT) handler (PARAMETERS);

#define SEGMENT(name) static CONVENTION CBC_SEGMENT (RESULT) name (PARAMETERS)
#define JUMP(target) CBC_GOTO target (ARGUMENTS)

/* Out of line, so that its calls cost the handlers no saved registers.  */
#define RARE __attribute__ ((noinline))

/* What a label becomes: the end of one segment, and the start of the next.  */
#define FALL_INTO(name)                                                       \
  JUMP (name);                                                                \
  }                                                                           \
  SEGMENT (name)                                                              \
  {                                                                           \
    LOCALS;

#define DECLARE_HANDLER(opcode) SEGMENT (op_##opcode);
#define TABLE_ENTRY(opcode) [opcode] = op_##opcode,
