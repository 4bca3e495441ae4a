/* What random programs share.  runtime.c is built without the plugin.  */

#include <stdarg.h>

#define ALIGNED __attribute__ ((aligned (32)))
#define NOTED __attribute__ ((cleanup (note)))

/* What changes no result is left out of the version without CbC.  */
#ifdef TRAMPOLINE
#include <setjmp.h>
#define HINT(...)
#define RESTRICT
#else
#define HINT(...) __attribute__ ((__VA_ARGS__))
#define RESTRICT __restrict
#endif

#define ALWAYS_INLINE HINT (always_inline)
#define COLD HINT (cold)
#define CONST HINT (const, noinline)
#define FLATTEN HINT (flatten)
#define HOT HINT (hot)
#define NOINLINE HINT (noinline)
#define NOIPA HINT (noipa)
#define NORETURN HINT (noreturn)
#define PURE HINT (pure, noinline)
#define USED HINT (used)
#define WEAK HINT (weak)

#if __has_attribute (force_align_arg_pointer)
#define REALIGN HINT (force_align_arg_pointer)
#else
#define REALIGN
#endif

/* Calling conventions.  */
#if __has_attribute (preserve_none) && !defined __i386__
#define FAST HINT (preserve_none)
#else
#define FAST
#endif

#if defined __x86_64__
#define FOREIGN HINT (ms_abi)
#elif defined __i386__
#define FOREIGN HINT (regparm (2))
#elif defined __aarch64__
#define FOREIGN HINT (aarch64_vector_pcs)
#else
#define FOREIGN
#endif

#ifdef __i386__
#define STDCALL HINT (stdcall)
#define FASTCALL HINT (fastcall)
#else
#define STDCALL FOREIGN
#define FASTCALL FOREIGN
#endif

#ifdef __SIZEOF_INT128__
typedef unsigned __int128 wide;
#else
typedef unsigned long long wide;
#endif
#define HALF (4 * sizeof (wide))

typedef unsigned vector __attribute__ ((vector_size (16)));
typedef double doubles __attribute__ ((vector_size (16)));
typedef unsigned long_vector __attribute__ ((vector_size (32)));
typedef struct { long a, b; } two_words;
typedef struct { float a, b; } two_floats;
typedef struct { long a; double b; } word_and_double;
typedef struct { unsigned a : 7, b : 4; } two_fields;
typedef struct { long double a, b; } long_doubles;

struct program
{
  unsigned seed;
  unsigned (*run) (unsigned);
};

/* The programs to run, up to one whose RUN is null.  */
extern const struct program programs[];

extern const unsigned primes[8];

/* A hash of the cleanups that have run and the chains that have ended.  */
extern unsigned trace;

/* Two for the outer machine to point to, and two for the inner.  */
extern unsigned cells[4];

/* The ends of the explicit stacks of the outer and the inner machine.  */
extern char *stack_tops[2];

unsigned mix (unsigned);
void stir (unsigned *);
int record (unsigned);

/* Store SEGMENT in the table entry at SLOT, out of the optimiser's sight.  */
void poke (void *slot, void (*segment) (void));

static inline void
note (const unsigned *value)
{
  trace = trace * 31 + *value;
}

/* In the version without CbC: what the last goto left to do, and the loop
   that does it.  */
extern void (*pending) (void);
void trampoline (void);

/* And the result of the chain that ended last.  */
extern char outcome[];
