/* Where pointers may flow.  */

#ifndef CBC_CHAINS_FLOW_H
#define CBC_CHAINS_FLOW_H

#include "chains/access.h"
#include "chains/bodies.h"
#include "chains/pools.h"

namespace cbc
{

class pointer_flow
{
public:
  using handle = pool_set::handle;

  /* Follow the pointers in the bodies of FUNCTIONS and in all variables.  */
  explicit pointer_flow (const node_list &functions);

  const pool_set &
  pools () const
  {
    return m_pools;
  }

  /* The pool that the target of CALL is drawn from.  */
  handle targets_of (const gcall *call) const;

  /* The frame of NODE, one of the functions, or of CALL.  A call has the same
     frame as everything that it may reach.  */
  handle frame_of (const cgraph_node *node) const;
  handle frame_of (const gcall *call) const;

private:
  handle pool_for (tree key);
  handle base_address (tree base);
  handle address (tree reference);
  handle contents (const extent &where);
  handle value (tree operand);
  handle moved (handle pointer, HOST_WIDE_INT bytes);
  handle computed (gassign *stmt);
  void expose (tree operand);
  void assign (tree to, handle from);
  void read_call (gcall *call);
  void read_statement (gimple *stmt, handle frame);
  void read_function (cgraph_node *node);
  void read_variable (varpool_node *variable);

  pool_set m_pools;
  std::unordered_set<const symtab_node *> m_read;

  /* The value of an SSA name, the address of a variable, or the frame of a
     function.  */
  std::unordered_map<tree, handle> m_known;

  /* The targets and the frame of each call.  */
  std::unordered_map<const gcall *, std::pair<handle, handle>> m_calls;
};

} // namespace cbc

#endif
