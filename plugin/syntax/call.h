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

/* CALL, or a call to the same effect that can be made a jump.  */
tree make_jumpable (tree call);

} // namespace cbc

#endif
