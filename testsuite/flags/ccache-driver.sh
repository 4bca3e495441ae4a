# ccache in front of cbc-gcc notices a new plugin, and never loses a graph.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native
require_program ccache
unset CCACHE_DISABLE # DejaGnu sets it.
export CCACHE_DIR=$PWD/cache CCACHE_SLOPPINESS=include_file_ctime,include_file_mtime
mkdir 'a copy'
cp -a "$CBC_BUILD"/{cbc.so,cbc-gcc,cbc.specs} 'a copy'
echo '__code spin (void) { goto spin (); }' >spin.c

compile() { silent ccache 'a copy/cbc-gcc' -c spin.c "$@"; }
hits() { ccache --print-stats | awk '/^(direct|preprocessed)_cache_hit/ { n += $2 } END { print n }'; }

compile
compile
equal 1 "$(hits)"
echo >>'a copy/cbc.so'
compile
equal 1 "$(hits)"
compile
equal 2 "$(hits)"

for option in graph optimized-graph graph optimized-graph; do
  compile -fplugin-arg-cbc-$option=spin.dot
  grep -q spin spin.dot
  rm spin.dot
done
prints spin 'a copy/cbc-gcc' -E spin.c -fplugin-arg-cbc-graph=spin.dot
