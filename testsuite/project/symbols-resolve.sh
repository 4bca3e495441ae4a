# The plugin refers to GCC weakly, so nothing else notices a missing symbol.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

names() { nm -D --format=just-symbols "$@" | sort -u; }

# Those that a library provides carry its version.  Every shared object has
# weak references to the profiler and to transactional memory.
names --undefined-only "$plugin" | grep -vE '@|^_ITM_|^__gmon_start__$' >needed
names --defined-only "$(stock -print-prog-name=cc1)" >provided
grep -qx register_callback needed
equal '' "$(comm -23 needed provided | c++filt)"
