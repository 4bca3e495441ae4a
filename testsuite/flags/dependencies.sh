# -MD lists the same files with and without the plugin.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

cbc -MD -MF with -c "$workout"
stock -M -MT workout.o "$workout" >without
grep -q check.h with
diff without with
