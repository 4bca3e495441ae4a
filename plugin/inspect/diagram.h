/* A state machine, as it is to be drawn.  It holds no trees, so it may outlive
   them.  */

#ifndef CBC_INSPECT_DIAGRAM_H
#define CBC_INSPECT_DIAGRAM_H

namespace cbc
{

/* A function's name and, if the unit defines it, where.  */
struct origin
{
  origin () = default;
  explicit origin (const_tree fndecl);

  bool
  operator<(const origin &other) const
  {
    return std::tie (file, line, name)
           < std::tie (other.file, other.line, other.name);
  }

  std::string name;
  std::string file;
  int line = 0;
};

class diagram
{
public:
  using index = size_t;

  enum class shape
  {
    segment,
    function, /* A C function.  */
    landing,  /* The __return of one.  */
    pointer   /* Where indirect gotos meet their possible targets.  */
  };

  enum class route
  {
    direct,
    indirect,
    guess, /* Only the type of the pointer speaks for it.  */
    transition,
    call,
    guarded,
    loop
  };

  struct node
  {
    shape kind = shape::segment;
    std::string id; /* Unique in the diagram.  */
    std::string label;
    origin source;
    int last_line = 0;
    bool shared = false; /* It has external linkage.  */
    bool ends = false;   /* A chain may end in it.  */
    std::string symbol;  /* Set once it has been compiled.  */

    /* The segments that it has absorbed, by how that came about.  */
    std::map<std::string, std::set<origin>> absorbed;
  };

  /* Pointers and targets that belong with those of any group in another unit
     that has one of the same PLACES.  */
  struct group
  {
    std::set<std::string> places;
    std::set<index> members;
  };

  /* The node for FNDECL, which is added if need be.  */
  index function (tree fndecl);

  /* The node for the segment NAME, which the unit need not declare.  */
  index segment (const char *name);

  index add_pointer (const std::string &label);
  void connect (index from, index to, route kind);

  std::vector<node> nodes;
  std::set<std::tuple<index, index, route>> edges;
  std::vector<group> groups;

private:
  index add (node added, const std::string &name);

  std::unordered_map<unsigned, index> m_by_uid;
  std::unordered_map<std::string, index> m_by_id;
  std::unordered_map<std::string, int> m_uses;
};

} // namespace cbc

#endif
