/* The linker takes no member from an archive for a symbol that it has a
   definition of, even a weak one.  It does take one that initializes a common
   symbol.  So each stub comes with a variable:

     generated:    char push_stub.written;        (common)
     written:      char push_stub.written = 1;

   The written stub is then linked, and replaces a weak one or clashes with a
   strong one, just as it would outside of an archive.  */

#include "gcc/gcc.h"

#include "gears/archive.h"
#include "gears/context.h"

namespace cbc
{
namespace
{

void
define_companion (tree stub, bool written)
{
  tree name = affixed ("", DECL_NAME (stub), ".written");
  tree decl = build_decl (DECL_SOURCE_LOCATION (stub), VAR_DECL, name,
                          char_type_node);
  SET_DECL_ASSEMBLER_NAME (decl, name);
  TREE_PUBLIC (decl) = TREE_STATIC (decl) = TREE_USED (decl) = 1;
  DECL_ARTIFICIAL (decl) = DECL_IGNORED_P (decl) = DECL_PRESERVE_P (decl) = 1;
  DECL_VISIBILITY (decl) = VISIBILITY_HIDDEN;
  DECL_VISIBILITY_SPECIFIED (decl) = 1;
  DECL_COMMON (decl) = !written;
  if (written)
    DECL_INITIAL (decl) = build_one_cst (char_type_node);
  varpool_node::finalize_decl (decl);
}

/* Whether the unit has the one definition of FNDECL, which may be null, for
   the whole program.  */
bool
exported_p (tree fndecl)
{
  return fndecl && DECL_INITIAL (fndecl) && TREE_PUBLIC (fndecl)
         && !DECL_EXTERNAL (fndecl) && !DECL_WEAK (fndecl);
}

} // namespace

void
seek_written_stub (tree stub)
{
  define_companion (stub, false);
}

void
announce_written_stubs (const program &unit)
{
  for (tree fndecl : unit.functions ())
    if (tree segment = segment_name_of (DECL_NAME (fndecl));
        segment && exported_p (fndecl) && takes_context_p (TREE_TYPE (fndecl))
        && !exported_p (unit.function (segment)))
      define_companion (fndecl, true);
}

} // namespace cbc
