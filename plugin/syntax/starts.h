/* The error for C functions that go to one another.  */

#ifndef CBC_SYNTAX_STARTS_H
#define CBC_SYNTAX_STARTS_H

namespace cbc
{

class chain_starts
{
public:
  /* CALL is a goto in the current function, a C function.  */
  void note (tree call);

  /* Call when every goto has been noted.  */
  void check_cycles () const;

private:
  struct start
  {
    tree from, to;
    location_t loc;
  };

  std::vector<start> m_direct;
};

} // namespace cbc

#endif
