# shellcheck shell=bash disable=SC2119,SC2120
# Sourced by the tests that read the dump of the graph.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

# Print the graph of the C on standard input, which follows parts/prelude.h.
graph() {
  cbc -O2 -fchecking -fno-inline -fno-ipa-{cp,sra,icf} -w -S -xc - -o unit.s \
    -include "$parts/prelude.h" -fdump-ipa-all -dumpbase unit "$@"
  cat unit.*.cbc_chains
  rm unit.*
}

# closed 'MEMBERS|MEMBERS...' SOURCE: those are the closed sets.
closed() {
  local sets
  sets=$(graph <<<"$2" | sed -n 's/^closed: \(.*\);.*/\1/p' | paste -sd'|')
  [ "$1" = "$sets" ] || die "expected '$1', got '$sets' for: $2"
}
