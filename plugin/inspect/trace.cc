/* Each goto first writes itself into a ring that belongs to its thread:

                         n = ring.count++ % 64;
     goto p (x);   =>    ring.site[n] = "from\0" "to\0" "file\0" "line";
                         ring.target[n] = p;
                         goto p (x);

   A direct goto stores no target, and an indirect one has an empty "to".  This
   happens before inlining, so the optimisers carry the record along.

   Every unit defines the ring, as an array of words, and the linkers keep one.
   scripts/cbc_trace.py reads it.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "inspect/names.h"
#include "inspect/trace.h"
#include "options.h"
#include "segment.h"

namespace cbc
{
namespace
{

constexpr int ring_length = 64;
constexpr int first_site = 1, first_target = first_site + ring_length;

tree
define_ring ()
{
  tree ring = build_decl (BUILTINS_LOCATION, VAR_DECL,
                          get_identifier ("__cbc_trace"),
                          build_array_type_nelts (pointer_sized_int_node,
                                                  first_target + ring_length));
  TREE_STATIC (ring) = TREE_PUBLIC (ring) = TREE_USED (ring) = 1;
  DECL_ARTIFICIAL (ring) = DECL_IGNORED_P (ring) = 1;
  DECL_VISIBILITY (ring) = VISIBILITY_DEFAULT;
  DECL_VISIBILITY_SPECIFIED (ring) = 1;
  DECL_PRESERVE_P (ring) = 1;
  add_attribute (ring, "externally_visible");
  make_decl_one_only (ring, DECL_ASSEMBLER_NAME (ring));
  set_decl_tls_model (ring, decl_default_tls_model (ring));
  varpool_node::finalize_decl (ring);
  return ring;
}

tree
ring_word (tree index)
{
  /* The symbol table keeps it from the garbage collector.  */
  static tree ring = define_ring ();
  return build4 (ARRAY_REF, pointer_sized_int_node, ring, index, NULL_TREE,
                 NULL_TREE);
}

tree
word (int value)
{
  return build_int_cst (pointer_sized_int_node, value);
}

/* Before JUMP, compute CODE of A and B into a new word.  */
tree
compute (gcall *jump, tree_code code, tree a, tree b = NULL_TREE)
{
  tree result = create_tmp_reg (pointer_sized_int_node);
  emit_before (jump, gimple_build_assign (result, code, a, b));
  return result;
}

/* Before JUMP, store POINTER at POSITION in the part of the ring at FIRST.  */
void
store (gcall *jump, int first, tree position, tree pointer)
{
  tree index = compute (jump, PLUS_EXPR, position, word (first));
  tree value = compute (jump, NOP_EXPR, pointer);
  emit_before (jump, gimple_build_assign (ring_word (index), value));
}

tree
describe (gcall *jump, tree target)
{
  expanded_location where = expand_location (gimple_location (jump));
  std::string text = written_name (current_function_decl);
  for (const char *field :
       { target ? written_name (target) : "", where.file ? where.file : "" })
    text += '\0' + std::string (field);
  text += '\0' + std::to_string (where.line);
  return build_string_literal (text.size () + 1, text.c_str ());
}

void
record (gcall *jump)
{
  tree pointer = stand_in_p (gimple_call_fndecl (jump))
                     ? gimple_call_arg (jump, 0)
                     : gimple_call_fn (jump);
  tree target = gimple_call_addr_fndecl (pointer);
  if (target && has_role_p (target, role::unwinder))
    return;

  /* The barriers keep a faulting access on its own side of the record.  */
  emit_before (jump, build_barrier (""));
  tree count = compute (jump, ARRAY_REF, ring_word (word (0)));
  tree next = compute (jump, PLUS_EXPR, count, word (1));
  emit_before (jump, gimple_build_assign (ring_word (word (0)), next));
  tree position = compute (jump, BIT_AND_EXPR, count, word (ring_length - 1));
  store (jump, first_site, position, describe (jump, target));
  if (!target)
    store (jump, first_target, position, pointer);
  emit_before (jump, build_barrier (""));
}

} // namespace

unsigned
trace_gotos (function *fun)
{
  if (options.trace)
    for (gcall *jump : calls_in (fun, [] (gcall *call) {
           return transfer_of (call) != transfer::call;
         }))
      record (jump);
  return 0;
}

} // namespace cbc
