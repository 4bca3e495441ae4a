/* What self-checking tests share.  */

#ifndef CHECK_H
#define CHECK_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Enough hops to overflow the tests' stack if each left one word on it.  */
#define HOPS 100000

/* Keeps a function out of line, and its body unknown to its callers.  */
#define OPAQUE __attribute__ ((noipa))

#define CHECK(condition)                                                      \
  ((condition) ? (void)0 : check_failed (__FILE__, __LINE__, #condition))

#define NOT_REACHED() check_failed (__FILE__, __LINE__, "not reached")

static __attribute__ ((unused, noreturn)) void
check_failed (const char *file, int line, const char *condition)
{
  printf ("%s:%d: check failed: %s\n", file, line, condition);
  exit (1);
}

/* VALUE, hidden from the optimiser.  */
static __attribute__ ((unused)) OPAQUE long
unknown (long value)
{
  return value;
}

/* Make the optimiser assume that the object at POINTER is read and written.  */
static __attribute__ ((unused)) OPAQUE void
escape (void *pointer)
{
  (void)pointer;
}

/* An address just below the caller's frame.  */
static __attribute__ ((unused)) OPAQUE uintptr_t
stack_position (void)
{
  return (uintptr_t)__builtin_frame_address (0);
}

/* A record of events in order, one letter each.  */
static __attribute__ ((unused)) char events[64];

static __attribute__ ((unused)) void
event (char letter)
{
  size_t length = strlen (events);
  CHECK (length + 1 < sizeof events);
  events[length] = letter;
}

/* A cleanup function that records the letter in its variable.  */
static __attribute__ ((unused)) void
event_at_cleanup (const char *letter)
{
  event (*letter);
}

#define ON_EXIT(name, letter)                                                 \
  __attribute__ ((cleanup (event_at_cleanup))) char name = letter

/* Check the events since the last such check.  */
#define CHECK_EVENTS(expected)                                                \
  (CHECK (strcmp (events, expected) == 0),                                    \
   (void)memset (events, 0, sizeof events))

#endif
