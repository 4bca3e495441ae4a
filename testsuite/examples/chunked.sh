# The chunked decoder gives the same result wherever its input is cut.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

# decode PIECE-SIZE MESSAGE
decode() {
  printf %b "$2" >message
  run ./chunked "$1" <message
}

message='3\r\nCon\r\n9;x=y\r\ntinuation\r\n00A\r\n\r\nbased C.\r\n'
message+='0\r\nExpires: never\r\n\r\nnext message'
many=$(printf '1\\r\\nx\\r\\n%.0s' {1..20000})

for level in -O0 -O2; do
  silent cbc -Wall -Wextra $level "$top/examples/chunked.c" -o chunked
  for size in 1 2 3 4 5 7 11 4096; do
    body=$(decode $size "$message")
    equal $'Continuation\r\nbased C.' "$body"
    fails 'byte 0: expected a chunk size' decode $size 'g\r\n'
    fails 'byte 2: expected a line feed' decode $size '1\rx'
    fails 'byte 5: expected a carriage return' decode $size '2\r\nabc\r\n'
    fails 'chunk too large' decode $size '10000000000000000\r\n'
    fails 'byte 9: the message is cut short' decode $size '1\r\na\r\n0\r\n'
  done
  body=$(decode 4096 "$many"'0\r\n\r\n')
  equal 20000 ${#body}
done
