/* A goto in a C function keeps the function's frame.  So this, which is what
   `musttail' code looks like when only its returns have been changed, would
   run out of stack:

     long total (long n, long sum) { ... goto total (n - 1, sum + n); }

   Dropping a result in memory keeps a frame too, and a chain can come round to
   that again through a segment that never returns.  */

#include "gcc/gcc.h"

#include "gcc/components.h"
#include "segment.h"
#include "syntax/build.h"
#include "syntax/kept-frames.h"

namespace cbc
{
namespace
{

/* Where in LINE the words begin that lead up to the name of a function, or its
   length if there are none.  */
size_t
specifiers_in (std::string_view line)
{
  size_t start = line.find_last_of (";}/") + 1;
  for (bool skipped = true; skipped;)
    {
      start = std::min (line.find_first_not_of (" \t*", start), line.size ());
      skipped = false;
      for (std::string_view word : { "static ", "extern ", "inline " })
        if (line.substr (start, word.size ()) == word)
          skipped = true, start += word.size ();
    }
  return start;
}

/* Where __code would go in the definition of FNDECL, if that can be told.  */
location_t
place_for_keyword (tree fndecl)
{
  location_t name = get_pure_location (DECL_SOURCE_LOCATION (fndecl));
  expanded_location where = expand_location (name);
  if (from_macro_expansion_at (name) || !where.column)
    return UNKNOWN_LOCATION;

  const line_map_ordinary *map
      = linemap_check_ordinary (linemap_lookup (line_table, name));
  std::string text = source_line (where.file, where.line);
  text.resize (std::min<size_t> (text.size (), where.column - 1));
  if (specifiers_in (text) == text.size ())
    text = source_line (where.file, --where.line);
  if (int (map->to_line) > where.line && map->reason == LC_RENAME)
    map--;
  size_t column = specifiers_in (text);
  if (column == text.size () || !ISIDST (text[column])
      || int (map->to_line) > where.line || map->to_file != where.file)
    return UNKNOWN_LOCATION;
  return linemap_position_for_line_and_column (line_table, map, where.line,
                                               column + 1);
}

void
suggest_segment (tree fndecl)
{
  location_t place = place_for_keyword (fndecl);
  rich_location where (line_table, DECL_SOURCE_LOCATION (fndecl));
  if (place != UNKNOWN_LOCATION)
    where.add_fixit_insert_before (place, "__code ");
  inform (&where, "declare %qD with %<__code%> to make its gotos jumps",
          fndecl);
}

bool
goes_to_own_type_p (tree call)
{
  tree own = TREE_TYPE (current_function_decl);
  tree target = TREE_TYPE (TREE_TYPE (CALL_EXPR_FN (call)));
  return !VOID_TYPE_P (TREE_TYPE (own))
         && prototype_p (own) == prototype_p (target)
         && comptypes (TYPE_MAIN_VARIANT (own), TYPE_MAIN_VARIANT (target));
}

} // namespace

void
kept_frames::note_start (tree call)
{
  location_t loc = EXPR_LOCATION (call);
  if (tree target = get_callee_fndecl (call))
    m_starts.push_back ({ current_function_decl, target, loc, true });
  else if (goes_to_own_type_p (call))
    {
      auto_diagnostic_group group;
      error_at (loc,
                "%<goto%> through a pointer to the type of %qD would pile up "
                "frames, as that is a C function, not a code segment",
                current_function_decl);
      suggest_segment (current_function_decl);
    }
}

void
kept_frames::note_jump (tree call, bool keeps)
{
  if (tree target = get_callee_fndecl (call))
    m_jumps.push_back (
        { current_function_decl, target, EXPR_LOCATION (call), keeps });
}

std::vector<kept_frames::direct_goto>
kept_frames::piling (const std::vector<direct_goto> &gotos)
{
  std::vector<std::pair<tree, tree>> edges;
  for (const direct_goto &each : gotos)
    edges.emplace_back (each.from, each.to);
  std::unordered_map<tree, int> component = strong_components (edges);

  std::set<tree> seen;
  std::vector<direct_goto> found;
  for (const direct_goto &each : gotos)
    if (each.keeps && component[each.from] == component[each.to]
        && seen.insert (each.from).second)
      found.push_back (each);
  return found;
}

void
kept_frames::check_cycles () const
{
  for (const direct_goto &start : piling (m_starts))
    {
      auto_diagnostic_group group;
      error_at (start.loc,
                "cycle of gotos through %qD would pile up frames, as that is "
                "a C function, not a code segment",
                start.from);
      suggest_segment (start.from);
    }
  for (const direct_goto &jump : piling (m_jumps))
    error_at (jump.loc,
              "cycle of gotos through %qD would pile up frames, as each lap "
              "needs room for a dropped result of type %qT",
              jump.from, TREE_TYPE (TREE_TYPE (jump.to)));
}

} // namespace cbc
