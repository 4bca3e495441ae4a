# shellcheck shell=bash disable=SC2154
# Run the benchmark here, with no peers or packages but those that a test makes.
require_native
export CBC_TOOLCHAINS=$PWD/toolchains CBC_SOURCES=$PWD/sources

bench() {
  python3 -B "$top/bench/run.py" --cc "$CBC_CC" --plugin "$plugin" --build . \
    --repetitions 1 --json results.json "$@"
}

# peer PATH FLAGS...: the compiler under test stands in for a peer.
peer() {
  mkdir -p "$(dirname "$1")"
  printf '#!/bin/sh\nexec %s "$@"\n' "$CBC_CC ${*:2}" >"$1"
  chmod +x "$1"
}
