# An LTO link that omits the plugin gives a right program or says what to add.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

for level in -O0 -O2; do
  cbc "$level" -flto -c "$workout"
  if stock "$level" -flto workout.o -o workout 2>messages; then
    run ./workout
  else
    fails -fplugin stock "$level" -flto workout.o -o workout
  fi
done
