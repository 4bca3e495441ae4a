# ccache caches a CbC compilation, and the cached object runs.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_program ccache
unset CCACHE_DISABLE # DejaGnu sets it.
export CCACHE_DIR=$PWD/cache
CBC_CC="ccache $CBC_CC"

cbc -O2 -c "$workout"
rm workout.o
cbc -O2 -c "$workout"
prints '^direct_cache_hit\s+1$' ccache --print-stats
stock workout.o -o workout
run ./workout
