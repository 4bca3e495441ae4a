/* What the program has declared, and how Gears derives one name from
   another.  */

#ifndef CBC_GEARS_PROGRAM_H
#define CBC_GEARS_PROGRAM_H

namespace cbc
{

/* PREFIX, NAME and SUFFIX as one identifier.  */
tree affixed (const char *prefix, tree name, const char *suffix = "");

/* NAME with its first letter in upper case.  */
tree capitalized (tree name);

/* The name of the stub of the segment called NAME.  */
tree stub_name_of (tree name);

/* The reverse, or null if NAME is not that of a stub.  */
tree segment_name_of (tree name);

/* The two ways to spell an enumerator.  */
using spellings = std::pair<tree, tree>;

/* Those for the segment called NAME.  */
spellings code_spellings (tree name);

/* Whether DECL, which may be null, is an enumerator of enum Code.  */
bool code_enumerator_p (const_tree decl);

/* These memories outlast the scopes, and are part of a precompiled header.  */
void remember_pragma ();
bool pragma_remembered_p ();
void remember_function (tree fndecl);
std::vector<tree> remembered_functions ();

/* The declarations at file scope, once the unit has been parsed.  Each look-up
   gives null for a name that has no such declaration.  */
class program
{
public:
  program ();

  /* The remembered functions, each once, in the order of the source.  */
  const std::vector<tree> &
  functions () const
  {
    return m_functions;
  }

  tree function (tree name) const;

  /* The enumerator NAME of enum Code, and that of any other enumeration.  */
  tree code (tree name) const;
  tree data (tree name) const;

  /* Whether enum Code has an enumerator for the segment called NAME.  */
  bool has_code_p (tree name) const;

private:
  tree find (tree name, tree_code kind) const;

  std::vector<tree> m_functions;
  std::unordered_map<tree, tree> m_declarations;
};

} // namespace cbc

#endif
