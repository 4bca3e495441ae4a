/* A parameter that cannot be fetched is an error that says what was tried.
   { dg-do compile }
   { dg-options "-Wno-unused-parameter -Wno-pedantic" } */

#pragma cbc gears

enum Code { Scalar };
enum { Size, Node, Pair, Both, D_Both };
struct Pair { int first, second; };
struct Lost { int x; };

union Data
{
  int size, both;
  struct Node { int key; } node;
  struct Pair left; /* { dg-note "candidate: 'left'" } */
  struct Pair right; /* { dg-note "candidate: 'right'" } */
};

struct Context { union Data **data; };

/* { dg-error "parameter 'thing' matches no data in the context" 3 }
   { dg-note "enumerator 'Thing' or 'D_Thing', and a member 'thing' of 'union Data'" 2 }
   { dg-note "enumerator 'Lost' or 'D_Lost', and a member of type 'struct Lost'" 1 } */
__code nothing (struct Lost *thing) {}

__code members (struct Pair *pair) {} /* { dg-error "'pair' matches several data: 'union Data' has 2 members of type 'struct Pair'" } */
__code enumerators (int *both) {} /* { dg-error "'both' matches several data: both 'Both' and 'D_Both'" } */
__code mismatch (long *size) {} /* { dg-error "'size' points to 'long int', but its data has type 'int'" } */
__code scalar (int size) {} /* { dg-error "'size' cannot be fetched from the context: its type 'int' is not a pointer" } */
__code unnamed (int *size, long *) {} /* { dg-error "parameter '#2' matches no data" } */
__code move (struct Node *from, struct Node *to) {} /* { dg-error "'from' and 'to' both match the data gear 'Node'" } */
__code copy (const struct Node *node, int *size, struct Node *to) {} /* { dg-error "'node' and 'to' both match" } */

/* A stub of the program's own may pass whatever it likes.  */
__code swap (struct Node *a, struct Node *b) {}
__code swap_stub (void) { goto swap (0, 0); }

/* Nothing asks for the stubs of these.  */
__code direct (int size) {}
__code written (struct Context *context, struct Lost *thing) {}

__code odd (int *size) {}
__code odd_stub (int extra); /* { dg-error "'odd_stub' must be declared as '__code odd_stub \\(struct Context \\*\\)'" } */
