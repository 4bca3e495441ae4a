/* Finding a segment's arguments in the context.  */

#ifndef CBC_GEARS_DATA_H
#define CBC_GEARS_DATA_H

#include "gears/program.h"

namespace cbc
{

/* Where one argument is: in MEMBER of what data[ENUMERATOR] points to.  */
struct datum
{
  tree enumerator;
  tree member;
};

/* The table `data' of a struct Context.  */
class data_table
{
public:
  data_table (const program &unit, tree context_type);

  /* The data for the parameters of SEGMENT after its context, if each has a
     data gear of its own.  If not and COMPLAIN, report why.  */
  std::optional<std::vector<datum>> find_all (tree segment,
                                              bool complain) const;

  /* The address of WHICH in the context that CONTEXT points to.  */
  tree fetch (const datum &which, tree context, location_t loc) const;

private:
  class search;

  void add_members (tree type);
  tree select (tree object, tree member, location_t loc) const;

  const program &m_unit;
  tree m_context_type;
  tree m_table = NULL_TREE; /* The member `data', if it has the right form. */
  tree m_element = NULL_TREE; /* What its elements point to.  */
  std::unordered_map<tree, tree> m_by_name;
  std::unordered_map<tree, std::vector<tree>> m_by_type;
  std::unordered_map<tree, tree> m_anonymous; /* From type to member.  */
};

} // namespace cbc

#endif
