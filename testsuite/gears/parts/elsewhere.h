/* What stubs.c shares with elsewhere.c.  */

enum Code { Before, After, Local, Declared, Remote, C_unseen, Written, Replaced };
#include "context.h"

#pragma cbc gears

__code meta (enum Code next);
__code remote (int *size);
__code replaced (struct Context *context, int *size);

/* Each file has its own record of events.  */
void record (char letter);
