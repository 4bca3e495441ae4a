/* __return and __environment.  */

#ifndef CBC_SYNTAX_ENVIRONMENT_H
#define CBC_SYNTAX_ENVIRONMENT_H

namespace cbc
{

/* Declare NAME in the current function if it is a spelling of either.  */
void declare_environment_name (tree name);

/* Whether NODE is a variable so declared.  */
bool environment_name_p (const_tree node);

/* The environment of the current function, a C function.  */
class environment
{
public:
  /* Unless it UNWINDS, __return only stores the value and returns.  */
  explicit environment (bool unwinds);

  /* The local variable that holds it, for the caller to declare.  */
  tree
  variable () const
  {
    return m_variable;
  }

  /* Give the variable NAME its value.  */
  void define (tree name);

  /* The statements that begin the function.  */
  tree prologue () const;

  /* The statements for CALL, a goto.  If CLEANUPS, the function may have some
     in scope there.  */
  tree start_chain (tree call, bool cleanups) const;

private:
  tree set_landing (location_t loc) const;
  tree return_value (location_t loc) const;
  tree build_return_segment () const;

  bool m_unwinds;
  location_t m_loc;
  tree m_result_type;
  tree m_variable;
  tree m_return_segment = NULL_TREE;
};

} // namespace cbc

#endif
