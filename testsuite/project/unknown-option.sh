# An unknown -fplugin-arg-cbc- key is an error.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

fails "unrecognized option '-fplugin-arg-cbc-optimise'" \
  cbc -fplugin-arg-cbc-optimise -c "$workout"
