# Every ```c sample in the docs compiles cleanly.  One with a main also runs,
# and prints what the ```text output block after it says, if there is one.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

shopt -s nullglob
awk '
  /^```c$/ {
    sample = "sample" ++count
    file = sample ".c"
    printf "#line %d \"%s\"\n", FNR + 1, FILENAME > file
    next
  }
  /^```text output$/ { file = sample ".expected"; next }
  /^```/ { file = "" }
  file { print > file }
' "$top"/*.md "$top"/docs/*.md

samples=(sample*.c)
((${#samples[@]})) || die 'no samples'
for sample in "${samples[@]}"; do
  for level in -O0 -O2; do
    cbc -std=gnu17 -I"$top/include" $level -I"$top/include" -Wall -Wno-unused -Werror \
      -c "$sample" -o sample.o
    [[ $(nm sample.o) =~ ' T main'($'\n'|$) ]] || continue
    cbc sample.o -o program
    run ./program >output || die "failed: $(head -n 1 "$sample")"
    [ ! -e "${sample%.c}.expected" ] || diff "${sample%.c}.expected" output
  done
done
