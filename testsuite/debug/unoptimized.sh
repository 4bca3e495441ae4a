# At -O0: breakpoints, arguments, stepping and backtraces.
# shellcheck source=testsuite/debug/parts/gdb.sh
. "$CBC_TESTSUITE/debug/parts/gdb.sh"

cbc -g "$ring" -o ring
debug ring <<END
break second if n == 99000
run
backtrace
delete
step
step
step
print n
END
said '^#0 +second \(n=99000, sum=99599500,' \
  "^#1 .* triangle \(n=100000\) at .*:$(line_of start)$" '^#2 .* main ' \
  'to third' '^third ' 'in third' '= 98999$'
# Neither the closing brace nor the goto is visited on the way.
equal 1 "$(grep -c 'to third\|}$' said)"

# The argument area costs one frame.
debug ring <<END
break last
run
print w.part[11]
backtrace
END
said '= 5000050000$' '^#0 +last ' '^#2 .* triangle '
