/* What every kernel gets from the driver, and the one function it gives.  */

#ifndef BENCH_DRIVER_H
#define BENCH_DRIVER_H

#include <stddef.h>
#include <stdint.h>

#define NOINLINE __attribute__ ((noinline))
#define UNLIKELY(condition) __builtin_expect (!!(condition), 0)

/* The kernel.  Both arguments come from the command line.  */
void run (long size, uint64_t seed);

/* Print a result, which must be the same in every build of the kernel.  */
void report (uint64_t result);

/* Return SIZE zeroed bytes, or exit.  */
void *allocate (size_t size);

/* Return a pseudo-random number below LIMIT, and advance *SEED.  */
unsigned random_below (uint64_t *seed, unsigned limit);

/* Return about SIZE bytes of text: the COUNT WORDS in random order.  */
const char *random_text (size_t size, const char *const *words, unsigned count,
                         uint64_t seed);

/* Two cycles of work that have no closed form when repeated.  */
static inline uint64_t
mix (uint64_t hash, uint64_t value)
{
  return (hash << 5 | hash >> 59) + value;
}

#endif
