/* Only the declaration of a segment gets a context.
   { dg-do compile }
   { dg-options "-Wstrict-prototypes -Wshadow -Wno-pedantic" } */

struct Context;
typedef struct Context Context, *context_pointer;

__code earlier (int);

#pragma cbc gears

#define HAS_TYPE(name, ...)                                                   \
  _Static_assert (                                                            \
      __builtin_types_compatible_p (__typeof__ (name), void (__VA_ARGS__)),   \
      #name)

HAS_TYPE (earlier, int);

__code none (void), one (int), (*pointer) (int), two (int a[2], char);
HAS_TYPE (none, Context *);
HAS_TYPE (one, Context *, int);
HAS_TYPE (*pointer, int);
HAS_TYPE (two, Context *, int *, char);

extern __code __attribute__ ((cold)) variadic (int, ...);
HAS_TYPE (variadic, Context *, int, ...);

__code (parenthesized) (long);
HAS_TYPE (parenthesized, Context *, long);

__code tagged (const struct Context *const c, int);
__code named (Context *, int);
__code through_pointer (__attribute__ ((unused)) context_pointer c);
__code indirect (Context **);
HAS_TYPE (tagged, const Context *, int);
HAS_TYPE (named, Context *, int);
HAS_TYPE (through_pointer, Context *);
HAS_TYPE (indirect, Context *, Context **);

__code continued (__code first (int), __code second (long));
HAS_TYPE (continued, Context *, void (*) (int), void (*) (long));

typedef __code done (int, void *), stop (void);
done through_typedef;
HAS_TYPE (done, int, void *);
HAS_TYPE (stop, void);
HAS_TYPE (through_typedef, Context *, int, void *);

typedef __code gear;
gear renamed (int);
HAS_TYPE (renamed, Context *, int);

#define DECLARE(declaration) declaration;
DECLARE (__code from_macro (int))
HAS_TYPE (from_macro, Context *, int);

__code
loop (int n, __rectype *next)
{
  __code inner (int);
  HAS_TYPE (inner, Context *, int);
  goto next (context, n, loop);
}

void function (int);
HAS_TYPE (function, int);
