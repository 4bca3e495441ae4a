/* Roles are attributes of a function, with names that users cannot spell.
   A transfer is two spare bits of a call statement, which GCC copies and
   streams along with its own flags.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "gcc/loans.h"
#include "segment.h"

namespace cbc
{

bool unit_has_cbc;

namespace
{

const char *
attribute_of (role which)
{
  static const char *const names[]
      = { "cbc segment",  "cbc body",  "cbc environment",
          "cbc unwinder", "cbc fused", "cbc link guard" };
  return names[static_cast<int> (which)];
}

/* Called when the call of ORIGINAL is copied to that of COPY.  A jump in an
   inlined body leaves the enclosing function only if the inlined call did, so
   it becomes whatever that call was.  */
void
inherit_transfer (cgraph_edge *original, cgraph_edge *copy, void *)
{
  if (original->caller->inlined_to && copy->call_stmt
      && copy->call_stmt != original->call_stmt
      && transfer_of (original->call_stmt) == transfer::jump)
    set_transfer (copy->call_stmt,
                  transfer_of (original->caller->callers->call_stmt));
}

} // namespace

bool
has_role_p (const_tree fndecl, role which)
{
  return lookup_attribute (attribute_of (which), DECL_ATTRIBUTES (fndecl));
}

void
add_role (tree fndecl, role which)
{
  unit_has_cbc = true;
  add_attribute (fndecl, attribute_of (which));
}

void
add_attribute (tree decl, const char *name, tree value)
{
  if (!lookup_attribute (name, DECL_ATTRIBUTES (decl)))
    DECL_ATTRIBUTES (decl)
        = tree_cons (get_identifier (name), value, DECL_ATTRIBUTES (decl));
}

transfer
transfer_of (const gimple *stmt)
{
  auto *call = dyn_cast<const gcall *> (stmt);
  return call ? transfer (spare_call_bits (call)) : transfer::call;
}

void
set_transfer (gcall *call, transfer kind)
{
  set_spare_call_bits (call, unsigned (kind));
}

void
flag_goto (tree call)
{
  set_spare_call_flag (call);
}

bool
flagged_goto_p (const_tree node)
{
  return TREE_CODE (node) == CALL_EXPR && spare_call_flag_p (node);
}

unsigned
classify_gotos (function *fun)
{
  if (!has_role_p (fun->decl, role::uses_cbc))
    return 0;

  transfer kind = transfer::start;
  if (segment_p (fun->decl))
    kind = transfer::jump;
  else if (has_role_p (fun->decl, role::environment))
    kind = transfer::environment_start;

  for (gcall *call : calls_in (fun, take_spare_call_flag))
    set_transfer (call, kind);
  return 0;
}

void
refuse_jump (location_t loc, const char *why)
{
  error_at (loc, "%<goto%> cannot be a jump: %s", why);
}

void
follow_inlining ()
{
  symtab->add_edge_duplication_hook (inherit_transfer, nullptr);
}

std::vector<gcall *>
calls_in (function *fun, const std::function<bool (gcall *)> &wanted)
{
  std::vector<gcall *> calls;
  for_each_statement (fun, [&] (gimple *stmt) {
    if (auto *call = dyn_cast<gcall *> (stmt); call && wanted (call))
      calls.push_back (call);
  });
  return calls;
}

std::vector<gcall *>
transfers_in (function *fun, transfer kind)
{
  return calls_in (fun,
                   [=] (gcall *call) { return transfer_of (call) == kind; });
}

} // namespace cbc
