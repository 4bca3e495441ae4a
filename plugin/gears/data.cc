/* A parameter is found by its name, or else by the tag of its type:

     int *size             =>    &context->data[Size]->size
     struct Node *cursor   =>    &context->data[Node]->node  */

#include "gcc/gcc.h"

#include "gears/data.h"
#include "gears/parameter.h"

namespace cbc
{
namespace
{

/* What the elements of an array or pointer TYPE point to, if they point to a
   struct or union; or null.  */
tree
element_of (tree type)
{
  if ((!POINTER_TYPE_P (type) && TREE_CODE (type) != ARRAY_TYPE)
      || !POINTER_TYPE_P (TREE_TYPE (type)))
    return NULL_TREE;
  tree element = TREE_TYPE (TREE_TYPE (type));
  return RECORD_OR_UNION_TYPE_P (element) ? element : NULL_TREE;
}

tree
tag_of (tree type)
{
  tree name = RECORD_OR_UNION_TYPE_P (type) ? TYPE_NAME (type) : NULL_TREE;
  return name && TREE_CODE (name) == IDENTIFIER_NODE ? name : NULL_TREE;
}

/* What messages call PARAMETER: its name, or else its place as written.  */
tree
label_of (tree parameter)
{
  if (DECL_NAME (parameter))
    return DECL_NAME (parameter);
  tree fndecl = DECL_CONTEXT (parameter);
  int place = list_length (DECL_ARGUMENTS (fndecl)) - list_length (parameter)
              + !short_form_p (fndecl);
  return get_identifier (("#" + std::to_string (place)).c_str ());
}

spellings
data_spellings (tree name)
{
  return { capitalized (name), affixed ("D_", capitalized (name)) };
}

void
report_shared (tree first, tree second, tree enumerator)
{
  location_t loc = DECL_SOURCE_LOCATION (second);
  error_at (loc, "parameters %qE and %qE both match the data gear %qD",
            label_of (first), label_of (second), enumerator);
  inform (loc, "name each after a data gear of its own, or write %qE",
          stub_name_of (DECL_NAME (DECL_CONTEXT (second))));
}

} // namespace

/* The search for one parameter.  */
class data_table::search
{
public:
  search (const data_table &table, tree parameter, bool complain)
      : m_table (table), m_parameter (parameter), m_complain (complain)
  {
  }
  std::optional<datum> run ();

private:
  bool table_usable_p () const;
  bool has_enumerator_p (tree name) const;
  std::optional<datum> conclude (tree name, tree member) const;
  std::optional<datum> by_name (tree member) const;
  std::optional<datum> by_tag (const std::vector<tree> &members) const;
  void explain_no_match () const;

  template <typename... Arguments>
  std::nullopt_t
  refuse (const char *message, Arguments... arguments) const
  {
    if (m_complain)
      error_at (m_loc, message, arguments...);
    return std::nullopt;
  }

  const data_table &m_table;
  tree m_parameter;
  bool m_complain;
  location_t m_loc = DECL_SOURCE_LOCATION (m_parameter);
  tree m_name = DECL_NAME (m_parameter);
  tree m_label = label_of (m_parameter);
  tree m_wanted = NULL_TREE; /* The type that the parameter points to.  */
};

bool
data_table::search::table_usable_p () const
{
  if (!COMPLETE_TYPE_P (m_table.m_context_type))
    refuse ("fetching %qE needs the definition of %<struct Context%>",
            m_label);
  else if (!m_table.m_table)
    refuse ("fetching %qE needs a member %<data%> in %<struct Context%> that "
            "is a table of pointers to a union or struct",
            m_label);
  else if (!COMPLETE_TYPE_P (m_table.m_element))
    refuse ("fetching %qE needs the definition of %qT", m_label,
            m_table.m_element);
  else
    return true;
  return false;
}

bool
data_table::search::has_enumerator_p (tree name) const
{
  auto [plain, prefixed] = data_spellings (name);
  return m_table.m_unit.data (plain) || m_table.m_unit.data (prefixed);
}

/* The datum that is MEMBER of the element which NAME stands for.  */
std::optional<datum>
data_table::search::conclude (tree name, tree member) const
{
  auto [plain, prefixed] = data_spellings (name);
  tree first = m_table.m_unit.data (plain);
  tree second = m_table.m_unit.data (prefixed);
  if (first && second)
    return refuse ("parameter %qE matches several data: both %qE and %qE are "
                   "enumerators",
                   m_label, plain, prefixed);
  return datum{ first ? first : second, member };
}

std::optional<datum>
data_table::search::by_name (tree member) const
{
  if (VOID_TYPE_P (m_wanted)
      || comptypes (m_wanted, TYPE_MAIN_VARIANT (TREE_TYPE (member))))
    return conclude (m_name, member);
  refuse ("parameter %qE points to %qT, but its data has type %qT", m_label,
          TREE_TYPE (TREE_TYPE (m_parameter)), TREE_TYPE (member));
  if (m_complain)
    inform (DECL_SOURCE_LOCATION (member), "member %qD declared here", member);
  return std::nullopt;
}

std::optional<datum>
data_table::search::by_tag (const std::vector<tree> &members) const
{
  if (members.size () == 1)
    return conclude (tag_of (m_wanted), members.front ());
  refuse ("parameter %qE matches several data: %qT has %d members of type %qT",
          m_label, m_table.m_element, int (members.size ()), m_wanted);
  if (m_complain)
    for (tree member : members)
      inform (DECL_SOURCE_LOCATION (member), "candidate: %qD", member);
  return std::nullopt;
}

void
data_table::search::explain_no_match () const
{
  if (m_name)
    inform (m_loc,
            "looked for an enumerator %qE or %qE, and a member %qE of %qT",
            data_spellings (m_name).first, data_spellings (m_name).second,
            m_name, m_table.m_element);
  if (tree tag = tag_of (m_wanted))
    inform (m_loc,
            "looked for an enumerator %qE or %qE, and a member of type %qT",
            data_spellings (tag).first, data_spellings (tag).second, m_wanted);
}

std::optional<datum>
data_table::search::run ()
{
  tree type = TREE_TYPE (m_parameter);
  if (type == error_mark_node)
    return std::nullopt;
  if (!POINTER_TYPE_P (type))
    return refuse (
        "parameter %qE cannot be fetched from the context: its type "
        "%qT is not a pointer",
        m_label, type);
  if (!table_usable_p ())
    return std::nullopt;
  m_wanted = TYPE_MAIN_VARIANT (TREE_TYPE (type));

  auto named = m_table.m_by_name.find (m_name);
  if (named != m_table.m_by_name.end () && has_enumerator_p (m_name))
    return by_name (named->second);

  auto typed = m_table.m_by_type.find (m_wanted);
  if (typed != m_table.m_by_type.end () && tag_of (m_wanted)
      && has_enumerator_p (tag_of (m_wanted)))
    return by_tag (typed->second);

  refuse ("parameter %qE matches no data in the context", m_label);
  if (m_complain)
    explain_no_match ();
  return std::nullopt;
}

data_table::data_table (const program &unit, tree context_type)
    : m_unit (unit), m_context_type (context_type)
{
  for (tree field = TYPE_FIELDS (context_type); field;
       field = DECL_CHAIN (field))
    if (DECL_NAME (field) == get_identifier ("data")
        && element_of (TREE_TYPE (field)))
      {
        m_table = field;
        m_element = element_of (TREE_TYPE (field));
        add_members (m_element);
      }
}

void
data_table::add_members (tree type)
{
  for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
    {
      if (TREE_TYPE (field) == error_mark_node)
        continue;
      tree member_type = TYPE_MAIN_VARIANT (TREE_TYPE (field));
      if (DECL_NAME (field))
        {
          m_by_name[DECL_NAME (field)] = field;
          m_by_type[member_type].push_back (field);
        }
      else if (RECORD_OR_UNION_TYPE_P (member_type))
        {
          m_anonymous[member_type] = field;
          add_members (member_type);
        }
    }
}

std::optional<std::vector<datum>>
data_table::find_all (tree segment, bool complain) const
{
  std::vector<datum> data;
  std::unordered_map<tree, tree> takers; /* From enumerator to parameter.  */
  bool complete = true;
  for (tree p = DECL_CHAIN (DECL_ARGUMENTS (segment)); p; p = DECL_CHAIN (p))
    {
      auto_diagnostic_group group;
      std::optional<datum> found = search (*this, p, complain).run ();
      if (found && takers.emplace (found->enumerator, p).second)
        data.push_back (*found);
      else
        {
          complete = false;
          if (found && complain)
            report_shared (takers[found->enumerator], p, found->enumerator);
        }
    }
  return complete ? std::optional (data) : std::nullopt;
}

/* OBJECT.MEMBER, through any anonymous members between them.  */
tree
data_table::select (tree object, tree member, location_t loc) const
{
  auto outer = m_anonymous.find (DECL_CONTEXT (member));
  if (outer != m_anonymous.end ())
    object = select (object, outer->second, loc);
  int qualifiers = TYPE_QUALS (TREE_TYPE (object))
                   | TYPE_QUALS (strip_array_types (TREE_TYPE (member)));
  tree reference
      = build3_loc (loc, COMPONENT_REF,
                    c_build_qualified_type (TREE_TYPE (member), qualifiers),
                    object, member, NULL_TREE);
  TREE_THIS_VOLATILE (reference) = (qualifiers & TYPE_QUAL_VOLATILE) != 0;
  return reference;
}

tree
data_table::fetch (const datum &which, tree context, location_t loc) const
{
  tree table
      = select (build_indirect_ref (loc, context, RO_ARROW), m_table, loc);
  tree pointer = build_array_ref (loc, table, DECL_INITIAL (which.enumerator));
  if (pointer == error_mark_node)
    return pointer;
  tree object = select (build_indirect_ref (loc, pointer, RO_ARROW),
                        which.member, loc);
  return c_fully_fold (build_unary_op (loc, ADDR_EXPR, object, false), false,
                       nullptr);
}

} // namespace cbc
