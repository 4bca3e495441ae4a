# Under -flto, dispatch through a meta in another file is guarded and fused.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

kernels=$top/bench/kernels
build() { cbc -O2 -I"$kernels/common" "$kernels/common/driver.c" "$@"; }

build -flto -fopt-info "$kernels"/second/gears-short/*.c -o short 2>notes
grep -qE 'meta.c:.*guarded goto for target consumed_stub' notes
grep -qE '(job|ring).c:.*fused ' notes

build "$kernels/second/gears-queue.c" -o full
run ./full 100000 1 >expected
run ./short 100000 1 | cmp expected
