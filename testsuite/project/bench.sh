# The benchmark names missing peers, and leaves out one that prints the wrong
# result, however fast it is.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"
require_native

export CBC_TOOLCHAINS=$PWD/toolchains
bench() {
  python3 -B "$top/bench/run.py" --cc "$CBC_CC" --plugin "$plugin" --build . \
    --kernels environment --repetitions 1 --json results.json "$@"
}

# peer PATH FLAGS...: the compiler under test stands in for a peer.
peer() {
  mkdir -p "$(dirname "$1")"
  printf '#!/bin/sh\nexec %s "$@"\n' "$CBC_CC ${*:2}" >"$1"
  chmod +x "$1"
}

prints 'scripts/toolchain --install clang' bench
grep -q '"speed": null' results.json

printf '#include <stdlib.h>\n#define atol(text) 1\n' >one-round.h
peer toolchains/clang/bin/clang -include "$PWD/one-round.h"
peer toolchains/gcc-16/bin/x86_64-conda-linux-gnu-gcc
prints 'Left out: environment, clang-longjmp: printed' bench
grep -q '"peer": "gcc-16-longjmp' results.json

fails 'FAILED: environment, cbc: does not build' bench --plugin one-round.h
fails "'nothing' is not one of" bench --kernels nothing
