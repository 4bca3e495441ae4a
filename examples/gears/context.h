/* Workers that each test a red-black tree of their own, as code gears.

   A gear takes its data from the context and names the gear that follows it.
   Every such transition goes through meta, so the program behaves differently
   with each of the two metas, and no gear knows which one it has:

     cbc-gcc *.c meta/plain.c
     cbc-gcc *.c meta/round-robin.c  */

#ifndef CONTEXT_H
#define CONTEXT_H

#include <stdbool.h>

#include "reference.h"

#pragma cbc gears

enum Code
{
  /* worker.c */
  Choose,
  Compare,
  Finish,
  /* tree.c */
  Search,
  Reply,
  /* put.c */
  Put,
  C_fix_red_parent,
  /* erase.c */
  Erase,
  C_fix_short_side,
  CODE_COUNT
};

enum
{
  Tree,
  Cursor,
  Request,
  Worker,
  DATA_COUNT
};

struct node
{
  struct node *parent, *child[2];
  bool red;
  int key, value;
};

union Data
{
  struct Tree
  {
    struct node *root;
  } tree;

  /* A place in the tree, which may be empty: one side of a parent.  */
  struct Cursor
  {
    struct node *parent;
    int side;
  } cursor;

  struct Request
  {
    enum Code operation; /* Put or Erase, or Reply to look only.  */
    enum Code next;      /* Where to go with the answer.  */
    int key, value;
    int answer; /* The value that the key had, or ABSENT.  */
  } request;

  struct Worker
  {
    int number;
    long operations, done;
    unsigned long long seed;
    struct reference expected;
  } worker;
};

struct Context
{
  __code (*const *code) (struct Context *);
  union Data *data[DATA_COUNT];

  /* These are for meta.  */
  enum Code resume;
  struct Context *next;
};

/* Each file in meta/ defines these two.  */
__code meta (struct Context *context, enum Code next);

/* Run each of the COUNT CONTEXTS from the gear START until its chain ends.  */
void run_all (struct Context *contexts, int count, enum Code start);

#endif
