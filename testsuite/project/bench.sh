# The benchmark names missing peers, and leaves out one that does not build or
# prints the wrong result, however fast it is.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"
# shellcheck source=testsuite/project/parts/bench.sh
. "$parts/bench.sh"

kernel() { bench --kernels environment --variants 'cbc*,*-return' "$@"; }

prints 'scripts/toolchain --install clang' kernel --variants 'cbc,clang-*'
grep -q '"speed": null' results.json

printf '#include <stdlib.h>\n#define atol(text) 1\n' >one-round.h
peer toolchains/clang/bin/clang -include "$PWD/one-round.h"
peer toolchains/gcc-16/bin/x86_64-conda-linux-gnu-gcc
prints 'Left out: environment, clang-return: printed' kernel
grep -qE '"peer": "gcc-1[26]-return' results.json

echo '#error no such luck' >one-round.h
rm -r environment/clang-return
prints 'Left out: environment, clang-return: does not build: .*no such luck' kernel

prints 'with a profile on both sides' kernel --sections profiled-kernels
test -s environment/cbc-profile/environment.gcda

fails 'FAILED: environment, cbc: does not build' kernel --plugin one-round.h
fails "'nothing' is not one of" bench --kernels nothing

# Every shape is valid CbC.
prints 'nested-cleanups 20 +\| +[0-9]' bench --sections scaling --segments 10,20
