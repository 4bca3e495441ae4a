# CC=cbc-gcc works with make's built-in rules.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native
cp "$parts/triangle.cbc" triangle.c
cp "$parts/main.cbc" main.c
echo 'main: triangle.o' >Makefile

PATH=$CBC_BUILD:$PATH make CC=cbc-gcc
equal 5000050000 "$(run ./main)"
