/* Where the calling convention puts arguments.  */

#ifndef CBC_JUMP_LAYOUT_H
#define CBC_JUMP_LAYOUT_H

namespace cbc
{

struct argument_place
{
  bool by_reference = false; /* As the address of the caller's copy.  */
  HOST_WIDE_INT offset = 0;  /* On the stack, in bytes.  */
  HOST_WIDE_INT size = 0;    /* Likewise; 0 in registers.  */
};

struct argument_layout
{
  std::vector<argument_place> places;
  HOST_WIDE_INT size = 0; /* Of all that is on the stack.  */
  unsigned alignment = 0; /* Of the same, in bits.  */
  HOST_WIDE_INT room
      = 0; /* The bytes that the callee may use: SIZE or more.  */
  HOST_WIDE_INT popped = 0; /* By the callee, when it returns.  */
  bool any_split = false;   /* Between registers and the stack.  */

  bool any_by_reference_p () const;
};

/* Whether a caller tells a function of FNTYPE where to put its result.  */
bool result_in_memory_p (tree fntype);

/* The layout of the arguments that CALL passes.  */
argument_layout layout_of_call (gcall *call);

/* The layout of the named parameters of FNDECL.  */
argument_layout layout_of_parameters (tree fndecl);

/* The memory of TYPE at OFFSET among the current function's stack
   arguments.  */
tree incoming_slot (tree type, HOST_WIDE_INT offset);

/* A statement's view of where the current function's stack arguments begin:
   the address that the stack pointer had at the call.  */
tree emit_incoming_address (gimple *before);

} // namespace cbc

#endif
