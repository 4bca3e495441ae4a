# An indirect goto leads to the segments that can reach its pointer.
# shellcheck source=testsuite/graph/parts/graph.sh
. "$CBC_TESTSUITE/graph/parts/graph.sh"

cbc -fsyntax-only "$parts/pointers.c" -fplugin-arg-cbc-graph=graph.dot
has_edges graph.dot <<END
use_table indirect *table
*table indirect in_table
*table indirect stored_in_table
use_member indirect *resume
*resume indirect in_member
*resume indirect in_other_frame
use_argument indirect *next
*next indirect passed
use_result indirect *pick()
*pick() indirect returned
use_choice indirect *?:
*?: indirect left
*?: indirect right
use_void indirect *code
*code indirect through_void
use_unknown indirect *unknown
*unknown guess *same type
start direct use_member
start direct use_void
start indirect *indirectly
*indirectly indirect use_argument
END
