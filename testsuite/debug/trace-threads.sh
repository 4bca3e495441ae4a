# Each thread has one trace across files and libraries, also in a core file.
# shellcheck source=testsuite/debug/parts/gdb.sh
. "$CBC_TESTSUITE/debug/parts/gdb.sh"

expected='worker -> bounce
bounce -> hidden
hidden -> waits
main -> bounce
bounce -> hidden
hidden -> traps'

check() {
  cbc -O2 $trace -pthread "$parts/threads.c" "$@" -o threads
  debug threads <<<$'run\ngcore core\nthread apply all cbc-trace'
  equal "$expected" "$(gotos)"
  debug threads core <<<'thread apply all cbc-trace'
  equal "$expected" "$(gotos)"
}

library="$PWD/größe lib.so"
cbc -O2 $trace -fPIC -shared -flto "$parts/library.c" -o "$library"
check "$parts/library.c"
check "$parts/library.c" -flto
check "$library" -flto -fvisibility=hidden
check -DLOAD="\"$library\"" -rdynamic -ldl
