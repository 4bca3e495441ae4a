/* What every stage asks: is this function a segment, and is this call a goto?
   The answers survive inlining, cloning, precompiled headers and LTO.  */

#ifndef CBC_SEGMENT_H
#define CBC_SEGMENT_H

namespace cbc
{

/* False while the unit is known to be plain C, which the plugin leaves be. */
extern bool unit_has_cbc;

/* What the plugin records about a function.  */
enum class role
{
  segment,     /* Declared with __code.  */
  uses_cbc,    /* Its body holds a goto with arguments or an environment.  */
  environment, /* It has an environment; also marks that variable.  */
  unwinder,    /* The segment through which __return leaves its chain.  */
  fused,       /* The optimiser has made loops of its gotos.  */
  link_guard   /* It stops an LTO link that lacks the plugin.  */
};

bool has_role_p (const_tree fndecl, role which);
void add_role (tree fndecl, role which);

inline bool
segment_p (const_tree fndecl)
{
  return has_role_p (fndecl, role::segment);
}

/* Give DECL the attribute NAME, unless it has it.  */
void add_attribute (tree decl, const char *name, tree value = NULL_TREE);

/* What a call statement stands for.  */
enum class transfer
{
  call,
  jump,             /* A goto in a segment.  */
  start,            /* A goto in a C function, whose frame stays.  */
  environment_start /* The same, in a function with an environment.  */
};

transfer transfer_of (const gimple *stmt);
void set_transfer (gcall *call, transfer kind);

/* Flag the CALL_EXPR CALL as a goto.  */
void flag_goto (tree call);
bool flagged_goto_p (const_tree node);

/* The pass that turns such flags into transfers, after gimplification.  */
unsigned classify_gotos (function *fun);

/* Report that the goto at LOC cannot be a jump, and WHY.  */
void refuse_jump (location_t loc, const char *why);

/* Keep transfers true from now on, whatever GCC inlines.  */
void follow_inlining ();

/* The calls of FUN that are WANTED.  */
std::vector<gcall *> calls_in (function *fun,
                               const std::function<bool (gcall *)> &wanted);

/* The calls of FUN that are transfers of KIND.  */
std::vector<gcall *> transfers_in (function *fun, transfer kind);

} // namespace cbc

#endif
