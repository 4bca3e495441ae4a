# The debugger sees `context', and finds a stub at the line of its segment.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"
require_native

cbc -g3 -c "$parts/pair.c" -o pair.o
line=$(grep -n '^push (struct Stack' "$parts/pair.c" | cut -d: -f1)

# Each function's name, followed by those of its parameters.
readelf --debug-dump=info pair.o | awk '
  /DW_TAG_/ { tag = $NF }
  /DW_AT_name/ && tag ~ /subprogram/ { printf "\n%s", $NF }
  /DW_AT_name/ && tag ~ /formal_parameter/ { printf " %s", $NF }' >functions
grep -qx 'push context stack size' functions
grep -qx 'push_stub context' functions

address=$(nm pair.o | awk '$3 == "push_stub" { print $1 }')
prints "pair.c:$line\$" addr2line -e pair.o "$address"
