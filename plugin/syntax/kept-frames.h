/* The errors for gotos that would pile up frames.  */

#ifndef CBC_SYNTAX_KEPT_FRAMES_H
#define CBC_SYNTAX_KEPT_FRAMES_H

namespace cbc
{

class kept_frames
{
public:
  /* CALL is a goto in the current function, a C function.  */
  void note_start (tree call);

  /* Likewise in a segment.  It KEEPS a frame if that is how it drops its
     target's result.  */
  void note_jump (tree call, bool keeps);

  /* Call when every goto has been noted.  */
  void check_cycles () const;

private:
  struct direct_goto
  {
    tree from, to;
    location_t loc;
    bool keeps;
  };

  /* Those of GOTOS that keep a frame and lie on a cycle, one for each
     function.  */
  static std::vector<direct_goto>
  piling (const std::vector<direct_goto> &gotos);

  std::vector<direct_goto> m_starts, m_jumps;
};

} // namespace cbc

#endif
