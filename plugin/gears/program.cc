/* A precompiled header does not keep a plugin's variables, but it keeps every
   identifier.  So the memories hang on one that users cannot spell.  */

#include "gcc/gcc.h"

#include "gears/program.h"

namespace cbc
{
namespace
{

constexpr std::string_view stub_suffix = "_stub";

tree &
memory (const char *key)
{
  return TREE_TYPE (get_identifier (key));
}

const char pragma_key[] = "cbc gears pragma";
const char functions_key[] = "cbc gears functions";

} // namespace

tree
affixed (const char *prefix, tree name, const char *suffix)
{
  return get_identifier (
      (std::string (prefix) + IDENTIFIER_POINTER (name) + suffix).c_str ());
}

tree
capitalized (tree name)
{
  std::string text = IDENTIFIER_POINTER (name);
  text[0] = TOUPPER (text[0]);
  return get_identifier (text.c_str ());
}

tree
stub_name_of (tree name)
{
  return affixed ("", name, stub_suffix.data ());
}

tree
segment_name_of (tree name)
{
  std::string_view text = IDENTIFIER_POINTER (name);
  size_t length = text.size () - stub_suffix.size ();
  if (text.size () <= stub_suffix.size ()
      || text.substr (length) != stub_suffix)
    return NULL_TREE;
  return get_identifier_with_length (text.data (), length);
}

spellings
code_spellings (tree name)
{
  return { capitalized (name), affixed ("C_", name) };
}

bool
code_enumerator_p (const_tree decl)
{
  return decl && TREE_CODE (decl) == CONST_DECL
         && TREE_CODE (TREE_TYPE (decl)) == ENUMERAL_TYPE
         && TYPE_NAME (TYPE_MAIN_VARIANT (TREE_TYPE (decl)))
                == get_identifier ("Code");
}

void
remember_pragma ()
{
  memory (pragma_key) = void_type_node;
}

bool
pragma_remembered_p ()
{
  return memory (pragma_key);
}

void
remember_function (tree fndecl)
{
  if (DECL_FILE_SCOPE_P (fndecl) || DECL_EXTERNAL (fndecl))
    memory (functions_key)
        = tree_cons (NULL_TREE, fndecl, memory (functions_key));
}

std::vector<tree>
remembered_functions ()
{
  std::vector<tree> functions;
  for (tree entry = memory (functions_key); entry; entry = TREE_CHAIN (entry))
    functions.push_back (TREE_VALUE (entry));
  std::reverse (functions.begin (), functions.end ());
  return functions;
}

program::program ()
{
  for (tree fndecl : remembered_functions ())
    if (m_declarations.emplace (DECL_NAME (fndecl), fndecl).second)
      m_functions.push_back (fndecl);

  tree file_scope = DECL_INITIAL (all_translation_units->last ());
  for (tree decl = file_scope ? BLOCK_VARS (file_scope) : NULL_TREE; decl;
       decl = DECL_CHAIN (decl))
    if (TREE_CODE (decl) == CONST_DECL)
      m_declarations.emplace (DECL_NAME (decl), decl);
}

tree
program::find (tree name, tree_code kind) const
{
  auto found = m_declarations.find (name);
  return found != m_declarations.end () && TREE_CODE (found->second) == kind
             ? found->second
             : NULL_TREE;
}

tree
program::function (tree name) const
{
  return find (name, FUNCTION_DECL);
}

tree
program::code (tree name) const
{
  tree decl = find (name, CONST_DECL);
  return code_enumerator_p (decl) ? decl : NULL_TREE;
}

bool
program::has_code_p (tree name) const
{
  auto [plain, prefixed] = code_spellings (name);
  return code (plain) || code (prefixed);
}

tree
program::data (tree name) const
{
  return code (name) ? NULL_TREE : find (name, CONST_DECL);
}

} // namespace cbc
