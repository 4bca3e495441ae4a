/* What the plugin asks of the target machine.  Each machine that it knows has
   a file here.  The defaults promise nothing.  */

#ifndef CBC_MACHINE_MACHINE_H
#define CBC_MACHINE_MACHINE_H

namespace cbc
{

/* 32-bit words that execute as no operation.  After a call instruction they
   tell the callee what the caller has prepared.  Objects built by different
   releases of the plugin must agree on them.  */
struct area_signature
{
  const char *directive; /* Assembles a word as an instruction.  */
  uint32_t first;
  uint32_t second;  /* For the smallest area.  */
  uint32_t step;    /* Added to the second word for each larger size.  */
  uint32_t third;   /* Follows if the caller needs no register preserved.  */
  uint32_t trapped; /* The first word under a debugger's breakpoint.  */
};

using register_list = std::vector<unsigned>;

class machine
{
public:
  virtual ~machine () = default;

  /* Jumps.  */

  /* Null if the plugin does not know the stack well enough to rely on its
     layout.  */
  virtual const area_signature *
  signature () const
  {
    return nullptr;
  }

  /* Assembly that keeps the next call and its signature within one page.  */
  virtual const char *
  call_alignment () const
  {
    return "";
  }

  /* Why the current function cannot jump at all, or null.  */
  virtual const char *
  jump_obstacle () const
  {
    return nullptr;
  }

  /* Whether it may be entered with a stack that is too little aligned.  */
  virtual bool
  misaligned_entry_p () const
  {
    return false;
  }

  /* Whether FNDECL can be jumped to only through a pointer.  */
  virtual bool
  needs_indirect_jump_p (tree) const
  {
    return false;
  }

  /* Whether the arguments of a function of this type leave no register for
     that pointer.  */
  virtual bool
  lacks_jump_register_p (tree) const
  {
    return false;
  }

  /* For that case, the pattern of a jump like CALL to the address in SLOT.  */
  virtual rtx
  jump_through (rtx /* call */, rtx /* slot */) const
  {
    gcc_unreachable ();
  }

  /* Whether a caller must take a result of this type off a stack of
     registers.  */
  virtual bool
  pops_result_p (tree) const
  {
    return false;
  }

  /* Whether GCC changes the convention of a function that is only called
     directly.  */
  virtual bool
  varies_local_calls_p () const
  {
    return false;
  }

  /* Whether padding may be added after branches have been given their
     lengths.  */
  virtual bool
  pads_freely_p () const
  {
    return false;
  }

  /* Registers.  */

  /* Those that a function of FNTYPE preserves, by GCC's own conventions.  */
  virtual HARD_REG_SET preserved_by (const_tree fntype) const;

  /* Have the current function do so even if GCC thinks that it never
     returns.  */
  virtual void
  keep_preserving () const
  {
  }

  /* Those that __builtin_longjmp should restore but does not.  */
  virtual register_list
  forgotten_by_longjmp () const
  {
    return {};
  }

  /* Conventions of the plugin's own, which the machine has if these are not
     empty.  */

  /* The registers for integer arguments: of C, of preserve_none, and all that
     can be had, with those first that C functions preserve.  */
  virtual register_list
  c_arguments () const
  {
    return {};
  }
  virtual register_list
  preserve_none_arguments () const
  {
    return {};
  }
  virtual register_list
  usable_arguments () const
  {
    return {};
  }

  /* Whether FNTYPE asks for a convention other than C's or preserve_none.  */
  virtual bool
  other_convention_p (const_tree) const
  {
    return false;
  }

  /* Whether the machine made this count itself, to find out something.  */
  virtual bool
  trial_count_p (const CUMULATIVE_ARGS &) const
  {
    return false;
  }

  /* How many of c_arguments the arguments so far have taken.  */
  virtual int
  registers_taken (const CUMULATIVE_ARGS &) const
  {
    return 0;
  }
  virtual void
  set_registers_taken (CUMULATIVE_ARGS &, int) const
  {
  }

  /* One that holds no argument, to find the arguments on a realigned stack. */
  virtual unsigned
  spare_register () const
  {
    return INVALID_REGNUM;
  }
};

const machine &this_machine ();

/* The file of a machine makes one of these.  */
struct machine_registration
{
  explicit machine_registration (const machine *known);
};

} // namespace cbc

#endif
