# The short form compiles to the same instructions as the written-out one.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

# The instructions and directives, without the numbers of local labels and
# the symbols that find written stubs in archives.
instructions() {
  cbc -S -o - "$@" "$parts/pair.c" | sed -E 's/(\.L[A-Z]*)[0-9]+/\1/g; /_stub\.written/d'
}

for flags in -O0 -O1 -O2 -Os '-O2 -fPIC' '-O2 -fPIC -fvisibility=hidden'; do
  read -ra options <<<"$flags"
  instructions "${options[@]}" >short.s
  instructions "${options[@]}" -DWRITTEN_OUT >full.s
  instructions "${options[@]}" -DWRITTEN_OUT -fplugin-arg-cbc-gears >both.s
  grep -q '^push_stub:' short.s
  diff full.s short.s
  diff full.s both.s
done
