/* A marker is an asm statement whose text is never assembled.  A tag is the
   use of a constant, among the uses of a call.  */

#include "gcc/gcc.h"

#include "gcc/emit.h"
#include "jump/marker.h"

namespace cbc
{
namespace
{

std::string
marker_prefix (const char *name)
{
  return std::string ("cbc ") + name + " ";
}

constexpr int tag_bits = 20;
constexpr HOST_WIDE_INT first_tag = 0xcbc00;

} // namespace

gasm *
build_marker (const char *name, long number, tree output)
{
  return build_barrier (
      (marker_prefix (name) + std::to_string (number)).c_str (), output);
}

void
consume_markers (const char *name,
                 const std::function<void (rtx_insn *, long)> &visit)
{
  std::string prefix = marker_prefix (name);
  std::vector<std::pair<rtx_insn *, long>> markers;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (NONJUMP_INSN_P (insn))
      if (rtx operands = extract_asm_operands (PATTERN (insn)))
        if (const char *text = ASM_OPERANDS_TEMPLATE (operands);
            !prefix.compare (0, prefix.size (), text,
                             strnlen (text, prefix.size ())))
          markers.emplace_back (insn, atol (text + prefix.size ()));

  for (auto [marker, number] : markers)
    {
      visit (marker, number);
      delete_insn (marker);
    }
}

rtx
marker_output (rtx_insn *marker)
{
  return copy_rtx (SET_DEST (XVECEXP (PATTERN (marker), 0, 0)));
}

rtx_insn *
call_before (rtx_insn *marker)
{
  rtx_insn *insn = marker;
  while (!CALL_P (insn))
    {
      basic_block bb = BLOCK_FOR_INSN (insn);
      insn = insn == BB_HEAD (bb) ? BB_END (single_pred (bb))
                                  : PREV_INSN (insn);
    }
  return insn;
}

rtx_insn *
jump_after (rtx_insn *marker)
{
  for (basic_block bb :
       blocks_between (BLOCK_FOR_INSN (marker), EXIT_BLOCK_PTR_FOR_FN (cfun)))
    if (CALL_P (BB_END (bb)) && SIBLING_CALL_P (BB_END (bb)))
      return BB_END (bb);
  return nullptr;
}

void
tag_call (rtx_insn *call, tag kind, long number)
{
  rtx &usage = CALL_INSN_FUNCTION_USAGE (call);
  rtx value = GEN_INT (number << tag_bits | (first_tag + int (kind)));
  usage = gen_rtx_EXPR_LIST (VOIDmode, gen_rtx_USE (VOIDmode, value), usage);
}

void
for_each_tag (tag kind, const std::function<void (rtx_insn *, long)> &visit)
{
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (CALL_P (insn))
      for (rtx link = CALL_INSN_FUNCTION_USAGE (insn); link;
           link = XEXP (link, 1))
        if (rtx use = XEXP (link, 0);
            GET_CODE (use) == USE && CONST_INT_P (XEXP (use, 0))
            && zext_hwi (INTVAL (XEXP (use, 0)), tag_bits)
                   == unsigned (first_tag + int (kind)))
          visit (insn, INTVAL (XEXP (use, 0)) >> tag_bits);
}

} // namespace cbc
