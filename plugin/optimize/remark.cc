/* Telling what the optimiser did, and what it did not.  */

#include "gcc/gcc.h"

#include "optimize/remark.h"

namespace cbc
{

void (*action_observer) (action, tree, tree, location_t);

namespace
{

/* A clone goes by the name of its original.  */
const char *
source_name (const cgraph_node *node)
{
  return IDENTIFIER_POINTER (DECL_NAME (DECL_ORIGIN (node->decl)));
}

} // namespace

void
remark (action what, cgraph_node *host, cgraph_node *segment, location_t where)
{
  static const char *const formats[]
      = { "forwarded continuation %s to its goto in %s\n",
          "guarded goto for target %s in %s\n", "fused %s into %s\n" };
  if (dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS,
                     dump_user_location_t::from_location_t (where),
                     formats[static_cast<int> (what)], source_name (segment),
                     source_name (host));
  if (action_observer)
    action_observer (what, host->decl, segment->decl, where);
}

void
remark_done (const char *what, cgraph_node *function, location_t where)
{
  if (dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS,
                     dump_user_location_t::from_location_t (where), "%s %s\n",
                     what, source_name (function));
}

void
remark_missed (const char *what, cgraph_node *segment, const char *why,
               location_t where)
{
  if (dump_enabled_p ())
    dump_printf_loc (MSG_MISSED_OPTIMIZATION,
                     dump_user_location_t::from_location_t (where),
                     "not %s %s: %s\n", what, source_name (segment), why);
}

} // namespace cbc
