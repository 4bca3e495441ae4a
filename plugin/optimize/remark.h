/* Telling what the optimiser did, and what it did not.  */

#ifndef CBC_OPTIMIZE_REMARK_H
#define CBC_OPTIMIZE_REMARK_H

namespace cbc
{

enum class action
{
  forwarded, /* A goto in the host turned out to go to the segment.  */
  guarded,   /* A goto in the host now tests for the segment.  */
  fused      /* The segment became part of the host.  */
};

/* Who else wants to hear, besides -fopt-info.  */
extern void (*action_observer) (action what, tree host, tree segment,
                                location_t where);

void remark (action what, cgraph_node *host, cgraph_node *segment,
             location_t where);

/* Say under -fopt-info alone that the optimiser did WHAT to FUNCTION.  */
void remark_done (const char *what, cgraph_node *function, location_t where);

/* Say under -fopt-info-missed that the optimiser is not doing WHAT to SEGMENT,
   and WHY.  */
void remark_missed (const char *what, cgraph_node *segment, const char *why,
                    location_t where);

} // namespace cbc

#endif
