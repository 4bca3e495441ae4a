/* Which values live across a function's calls.  */

#ifndef CBC_OPTIMIZE_LIVENESS_H
#define CBC_OPTIMIZE_LIVENESS_H

namespace cbc
{

/* Whether CALL comes back, having overwritten the caller-saved registers.  */
bool real_call_p (gcall *call);

/* The versions of the SSA names that are live at each point of the current
   function.  */
class liveness
{
public:
  liveness ();

  /* Just after STMT, or at the start of BB if STMT is null.  */
  std::set<unsigned> after (basic_block bb, gimple *stmt) const;

private:
  std::vector<std::set<unsigned>> m_entering;
};

} // namespace cbc

#endif
