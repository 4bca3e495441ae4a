# Options that put a test after each call, or before each return.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"
require_flags -finstrument-functions-once -fharden-control-flow-redundancy

for flag in -finstrument-functions-once -fharden-control-flow-redundancy \
  -fharden-conditional-branches; do
  for level in -O0 -O2; do
    cbc $level $flag "$workout" -o workout
    run ./workout
  done
done
