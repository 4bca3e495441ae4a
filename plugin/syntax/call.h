/* The call that a parsed goto stands for.  */

#ifndef CBC_SYNTAX_CALL_H
#define CBC_SYNTAX_CALL_H

namespace cbc
{

/* The target of the parsed goto NODE: a function, an identifier that was never
   declared, or some other expression.  */
tree goto_target (tree node);

/* Check and convert the arguments of the parsed goto NODE.  Return its call,
   or error_mark_node, or whatever a built-in function folded to.  */
tree build_goto_call (tree node);

/* Whether CALL, from there, may return.  */
bool returns_p (tree call);

/* Whether the current function returns what CALL does.  */
bool hands_on_result_p (tree call);

/* That value, converted as by a return statement at LOC.  */
tree converted_result (tree call, location_t loc);

/* A statement, or null, that has the target of the jump CALL return its result
   as the segment would.  */
tree pin_convention (tree call);

/* CALL, or a call to the same effect that can be made a jump.  */
tree make_jumpable (tree call);

} // namespace cbc

#endif
