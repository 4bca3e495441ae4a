# The trace holds the last 64 gotos as written, whatever was done to them.
# shellcheck source=testsuite/debug/parts/gdb.sh
. "$CBC_TESTSUITE/debug/parts/gdb.sh"

cycle=$'first -> second\nsecond -> third\nthird -> first'
expected=$(for _ in {1..21}; do echo "$cycle"; done; echo 'first -> last')

for flags in -O0 -O2 "${fusing[*]}" '-O2 -flto' '-Os -fPIC'; do
  # shellcheck disable=SC2086
  cbc $flags $trace "$ring" -o ring
  run ./ring
  debug ring <<<$'run crash\ncbc-trace'
  equal "$expected" "$(gotos)"
  said SIGSEGV "^#300000 +second -> third at $ring:$(line_of 'to third')$" \
    "^#300002 +first -> last at $ring:$(line_of 'to last')$"
done

cbc -O2 $trace "$ring" -o ring
debug ring <<END
break main
catch syscall exit_group
run
cbc-trace
continue
cbc-trace 1
END
said '^No gotos' 'last -> __return'
equal 'last -> __return' "$(gotos)"

fails 'not being run' debug ring <<<cbc-trace
fails 'must be a positive number' debug ring <<<'cbc-trace some'
cbc -O2 "$ring" -o untraced
fails "compile with $trace" debug untraced <<<$'run crash\ncbc-trace'
equal '' "$(nm untraced | sed -n /cbc_trace/p)"
