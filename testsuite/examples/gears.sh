# The red-black tree agrees with its reference under both metas, and only the
# round-robin one lets short workers finish ahead of long ones.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

example=$top/examples/gears
order() { cut -d: -f1 "$1" | cut -d' ' -f2 | xargs; }

for flags in -O0 '-O2 -flto'; do
  read -ra options <<<"$flags"
  for meta in plain round-robin; do
    silent cbc -Wall -Wextra "${options[@]}" "$example"/*.c \
      "$example/meta/$meta.c" -o "$meta"
    run "./$meta" 20000 500 0 5000 >"$meta.out"
  done
  equal '1 2 3 4' "$(order plain.out)"
  equal '3 2 4 1' "$(order round-robin.out)"
  sort round-robin.out | cmp plain.out
  grep -qE '^worker 1: 20000 operations leave 1[0-9]{2} keys$' plain.out
done
