/* Which functions each pointer may hold, in the program as written.  */

#ifndef CBC_INSPECT_FLOW_H
#define CBC_INSPECT_FLOW_H

#include "chains/pools.h"

namespace cbc
{

/* A name for the parameters of the function that TYPE leads to through
   pointers and arrays.  It is the same in every unit.  */
std::string signature_name (tree type);

class written_flow
{
public:
  /* Follow every function pointer in the unit, which has just been parsed. */
  written_flow ();

  /* The expression that CALL was written to go to.  */
  tree target_of (tree call) const;

  /* The pool that the target of CALL, which is indirect, is drawn from.  */
  pool_set::handle
  pool_of (tree call)
  {
    return m_pools.find (callee (call));
  }

  /* The names by which other units know each pool that they can reach.  */
  std::map<pool_set::handle, std::set<std::string>> names () const;

  const pool_set &
  pools () const
  {
    return m_pools;
  }

  /* The functions whose address is used other than to call them.  */
  const std::vector<tree> &
  addressed () const
  {
    return m_addressed;
  }

private:
  using handle = pool_set::handle;

  void scan (tree node);
  void scan_call (tree call);
  void scan_variable (tree variable);
  void scan_members (tree constructor);
  tree resolve (tree expr) const;
  handle value (tree expr);
  handle elements (tree constructor);
  handle variable (tree decl);
  handle member (tree field);
  handle address (tree fndecl);
  handle callee (tree call);
  handle untyped (tree type);
  handle named (const std::string &name);
  handle operand (handle code, unsigned position);

  pool_set m_pools;
  std::map<std::string, handle> m_named;
  std::unordered_map<tree, handle> m_known; /* By declaration or call.  */
  std::unordered_map<tree, tree> m_temporaries;
  std::vector<tree> m_addressed;
};

/* The function that EXPR is the address of, or null.  */
tree function_at (tree expr);

/* The functions that the unit defines, in the order of their definitions.  */
std::vector<tree> parsed_functions ();

} // namespace cbc

#endif
