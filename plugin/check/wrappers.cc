/* Some options, such as -fstrub, move a function's body to a new one and leave
   a call of that behind.  Each goto to the segment would then keep a frame.
   Others have the caller do something after each call.  */

#include "gcc/gcc.h"

#include "check/wrappers.h"
#include "segment.h"

namespace cbc
{
namespace
{

/* By DECL_UID, where a goto of each segment is.  */
std::map<unsigned, location_t> noted;

bool
scrubbed_p (const_tree fntype)
{
  tree attribute = lookup_attribute ("strub", TYPE_ATTRIBUTES (fntype));
  if (!attribute)
    return false;
  tree mode = TREE_VALUE (attribute);
  if (mode && TREE_CODE (mode) == TREE_LIST)
    mode = TREE_VALUE (mode);
  return !mode
         || std::string_view (TREE_CODE (mode) == STRING_CST
                                  ? TREE_STRING_POINTER (mode)
                                  : IDENTIFIER_POINTER (mode))
                    .substr (0, 8)
                == "at-calls";
}

} // namespace

unsigned
note_jumps (function *fun)
{
  if (std::vector<gcall *> jumps = transfers_in (fun, transfer::jump);
      !jumps.empty ())
    noted[DECL_UID (fun->decl)]
        = LOCATION_LOCUS (gimple_location (jumps.front ()));
  return 0;
}

unsigned
check_wrappers (function *)
{
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    {
      auto found = noted.find (DECL_UID (node->decl));
      if (found == noted.end ())
        continue;
      std::vector<gcall *> jumps
          = transfers_in (node->get_fun (), transfer::jump);
      if (jumps.empty ())
        refuse_jump (found->second, "an option or attribute has wrapped its "
                                    "segment in another function");
      for (gcall *jump : jumps)
        if (scrubbed_p (gimple_call_fntype (jump)))
          refuse_jump (gimple_location (jump),
                       "the stack of its target must be scrubbed afterwards");
    }
  noted.clear ();
  return 0;
}

} // namespace cbc
