/* Pools of function pointers: places that exchange values are merged into one,
   as in Steensgaard's analysis, which takes almost linear time.  */

#ifndef CBC_INSPECT_POOLS_H
#define CBC_INSPECT_POOLS_H

namespace cbc
{

class written_pools
{
public:
  using handle = int;

  /* Stands for a value that is no function pointer, and merges with
     nothing.  */
  static constexpr handle none = -1;

  /* A pool of no function, or of FNDECL alone.  */
  handle add (tree fndecl = NULL_TREE);

  /* The pool that NAME stands for in every unit.  */
  handle named (const std::string &name);

  /* What the functions in OWNER return, for POSITION 0, or else receive as
     that argument.  */
  handle operand (handle owner, unsigned position);

  /* Have the functions of POOL share the operands that MODEL has.  */
  void share_operands (handle pool, handle model);

  handle merge (handle a, handle b);

  /* The one handle for all that were merged with POOL.  */
  handle find (handle pool);

  const std::vector<tree> &
  functions (handle pool)
  {
    return m_pools[find (pool)].functions;
  }

  /* The names by which other units know each pool that they can reach.  */
  std::map<handle, std::set<std::string>> names ();

private:
  struct entry
  {
    handle parent;
    std::vector<tree> functions;
    std::map<unsigned, handle> operands;
  };

  std::vector<entry> m_pools;
  std::map<std::string, handle> m_named;
};

} // namespace cbc

#endif
