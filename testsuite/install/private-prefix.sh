# An installation under a private prefix stays inside it, and can be moved.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native
project_make -o all install DESTDIR="$PWD/stage" prefix=/private
equal private "$(ls stage)"

mv stage/private moved
moved/bin/cbc-gcc "$parts"/*.cbc -o triangle
equal 5000050000 "$(run ./triangle)"

echo '#include <cbc.h>' >header.c
prints moved/lib/cbc/.*/cbc.h moved/bin/cbc-gcc -M header.c
require_program pkg-config
read -ra flags < <(PKG_CONFIG_PATH=moved/share/pkgconfig pkg-config --cflags cbc)
prints moved/.*include/cbc.h stock "${flags[@]}" -M header.c
