# CbC needs no C library, no thread-local storage and no executable stack.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

for level in -O0 -O2; do
  cbc "$level" -ffreestanding -fno-stack-protector -c "$parts/kernel.c"
  stock -nostdlib -static kernel.o -o kernel
  readelf -lW kernel >segments
  if grep TLS segments; then die 'uses thread-local storage'; fi
  grep -E 'GNU_STACK.* RW +0x' segments
  status=0
  run ./kernel || status=$?
  equal 42 "$status"
done
