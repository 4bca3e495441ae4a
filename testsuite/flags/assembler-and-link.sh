# The plugin does no harm to assembler and link steps.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

echo 'int main (void) { return 0; }' >main.c
stock -S main.c
cp main.s preprocessed.S
for source in main.s preprocessed.S; do
  stock -c "$source" -o without.o
  silent cbc -c "$source" -o with.o
  cmp without.o with.o
done
silent cbc with.o -o program
run ./program
