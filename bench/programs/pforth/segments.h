/* pForth's dispatch, as segments.  Each handler ends with the tests that the
   original loop makes between two tokens.  */

/* The state that does not fit in the argument registers.  */
struct frame
{
  cell_t *InitialReturnStack, *InitialDataStack, *LocalsPtr;
  PF_FLOAT *InitialFloatStack, *FloatStackPtr;
  uint8_t *CodeBase;
  cell_t FakeSecondary[2];
  ThrowCode ExceptionReturnCode;
};

#define RESULT ThrowCode
#define PARAMETERS                                                            \
  cell_t *InsPtr, cell_t TopOfStack, cell_t *DataStackPtr,                    \
      cell_t *ReturnStackPtr, cell_t Token, struct frame *frame,              \
      PF_FLOAT fpTopOfStack
#define ARGUMENTS                                                             \
  InsPtr, TopOfStack, DataStackPtr, ReturnStackPtr, Token, frame, fpTopOfStack
#define LOCALS                                                                \
  cell_t Scratch, Temp, *CellPtr;                                             \
  PF_FLOAT fpScratch, fpTemp;                                                 \
  char *CharPtr;                                                              \
  FileStream *FileID
#include "../port.h"

TOKENS (DECLARE_HANDLER)
RARE SEGMENT (unknown);
RARE SEGMENT (finish);
__attribute__ ((noinline)) SEGMENT (nest);

static handler *const handlers[]
    = { [0 ... NUM_PRIMITIVES - 1] = unknown, TOKENS (TABLE_ENTRY) };

#define EXECUTE                                                               \
  if (__builtin_expect (Token >= NUM_PRIMITIVES, 0))                          \
    JUMP (unknown);                                                           \
  JUMP (handlers[Token])

#define NEXT                                                                  \
  do                                                                          \
    {                                                                         \
      ADVANCE;                                                                \
      if (__builtin_expect (!RUNNING, 0))                                     \
        JUMP (finish);                                                        \
      if (__builtin_expect (!IsTokenPrimitive (Token), 0))                    \
        JUMP (nest);                                                          \
      EXECUTE;                                                                \
    }                                                                         \
  while (0)
