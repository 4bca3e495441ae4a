/* GCC's headers, in the order that they need, and what the plugin uses of GCC
   that no installed header declares.

   The build makes every reference to GCC weak.  So the plugin loads into lto1
   and cc1plus, which lack the C front end, and into the wrong GCC, where it
   can then explain itself.  */

#ifndef CBC_GCC_GCC_H
#define CBC_GCC_GCC_H

/* These come first, as system.h poisons names that they use.  */
#include <algorithm>
#include <functional>
#include <libintl.h>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "gcc-plugin.h"

#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "c-tree.h"
#include "c-family/c-pragma.h"
#include "gimple.h"
#include "cfghooks.h"
#include "df.h"
#include "tree-pass.h"
#include "memmodel.h"
#include "tm_p.h"
#include "stringpool.h"
#include "ssa.h"
#include "insn-config.h"
#include "regs.h"
#include "emit-rtl.h"
#include "ira.h"
#include "recog.h"
#include "cgraph.h"
#include "diagnostic.h"

#include "alias.h"
#include "attribs.h"
#include "asan.h"
#include "builtins.h"
#include "calls.h"
#include "cfganal.h"
#include "cfgexpand.h"
#include "cfgloop.h"
#include "cfgloopmanip.h"
#include "cfgrtl.h"
#include "context.h"
#include "explow.h"
#include "expr.h"
#include "fold-const.h"
#include "function-abi.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "gimple-walk.h"
#include "gimplify.h"
#include "gimplify-me.h"
#include "graphds.h"
#include "ipa-utils.h"
#include "langhooks.h"
#include "opts.h"
#include "output.h"
#include "spellcheck-tree.h"
#include "sreal.h"
#include "stor-layout.h"
#include "toplev.h"
#include "tree-cfg.h"
#include "tree-cfgcleanup.h"
#include "tree-dfa.h"
#include "tree-eh.h"
#include "tree-inline.h"
#include "tree-into-ssa.h"
#include "tree-iterator.h"
#include "tree-ssa.h"
#include "value-prof.h"
#include "varasm.h"

/* Make COUNT tokens at FIRST the next that the preprocessor reads.  */
extern "C" void _cpp_push_token_context (cpp_reader *, cpp_hashnode *macro,
                                         const cpp_token *first,
                                         unsigned count);

/* Ask the C front end to consult c_binding_oracle about NAME again.  */
inline void
rearm_binding_oracle (tree name)
{
  TREE_LANG_FLAG_4 (name) = 0;
}

#include "gcc/releases.h"

#endif
