# The grep example and its twin in plain C print what GNU grep prints, and they
# refuse what they cannot do.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

example=$top/examples/grep
silent cbc -Wall -Wextra -O1 "$example"/{compile,filter,regex}.c -o compile

# Several buffers of short lines, a line that is longer than a buffer, bytes
# that are not text, and no final newline.
{
  awk 'BEGIN {
    n = split("a b c a b c x @ . 1 com org Holmes Watson ] -", words)
    for (i = 0; i < 100000; i++)
      printf "%s", rand() < 0.15 ? "\n" : words[1 + int(rand() * n)]
    for (i = 0; i < 200000; i++)
      printf "b"
  }'
  printf 'c\na\0b\377c\nHolmes'
} >text

# agrees LEVEL PATTERN [OPTION COMPILER]
agrees() {
  run ./compile "${@:3:1}" "$2" >automaton.h
  silent "${4-cbc}" -Wall -Wextra "$1" -I. "$example/grep.c" -o search
  LC_ALL=C grep -aE -- "$2" text >expected
  run ./search text >found
  cmp expected found
}

agrees -O0 'ab+c'
agrees -O1 '(^|x)a|b$' --labels stock
agrees -O1 '[a-z]+@[a-z]+\.(com|org)' --labels stock
for pattern in '[a-z]+@[a-z]+\.(com|org)' '(a|b)*a(a|b)(a|b)c?x' \
  '^[^ab].*[]-]$' '(^|x)a|b$' '^$' 'x*' 'a.b.c' 'Holmes|Watson'; do
  agrees -O2 "$pattern"
done

equal Watson "$(printf 'Watso\nWatson' | run ./search)"
status=0
run ./search </dev/null || status=$?
equal 1 $status
fails 'missing: No such file' run ./search missing

fails 'unmatched \(' run ./compile '(a'
fails 'unmatched \)' run ./compile 'a)'
fails 'unmatched \[' run ./compile '[a'
fails 'backward range' run ./compile '[z-a]'
fails 'nothing before \*' run ./compile '*a'
fails 'unsupported escape' run ./compile '\w'
fails 'not supported' run ./compile 'a{2}'
fails 'more than 63 characters' run ./compile "$(printf 'a%.0s' {1..64})"
fails 'more than 2000 states' run ./compile 'a............b'
