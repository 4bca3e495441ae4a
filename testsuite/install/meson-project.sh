# CC=cbc-gcc works with Meson, with LTO.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native
require_program meson
cp "$parts/triangle.cbc" triangle.c
cp "$parts/main.cbc" main.c
cat >meson.build <<'END'
project('triangle', 'c')
executable('main', 'main.c', 'triangle.c')
END

export PATH=$CBC_BUILD:$PATH
CC=cbc-gcc meson setup -Db_lto=true out
meson compile -C out
equal 5000050000 "$(run out/main)"
