# Segments that are fused into one function are still there for the debugger.
# shellcheck source=testsuite/debug/parts/gdb.sh
. "$CBC_TESTSUITE/debug/parts/gdb.sh"

prints 'fused second into first' cbc "${fusing[@]}" -g -fopt-info "$ring" -o ring
debug ring <<END
break second
ignore 1 1000
run
backtrace
delete
$(printf 'step\n%.0s' {1..10})
END
said '^#0 .*second ' '^#[12] .*triangle \(n=(n@entry=)?100000\)' '^#[23] .*main ' \
  '^third \(.*n=9899[89]' 'in first'

# gdb stops at a segment's lowest address, which scheduling can put before the
# point where its arguments are known.
cbc "${fusing[@]}" -g -fno-schedule-insns2 "$ring" -o ring
debug ring <<END
break second
ignore 1 1000
run
info args
END
said '^(n = 99000|sum = 99599500)$' '^(n = 99000|sum = 99599500)$'
