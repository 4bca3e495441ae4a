# Under -flto, a cycle that spans files is fused.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_flags -flto
prints 'fused (ping into pong|pong into ping)' cbc -std=gnu17 -O2 -flto \
  -fopt-info "$parts/ping.c" "$parts/pong.c" -o program
run ./program
