# An installation under a private prefix stays inside it, and can be moved.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native
project_make -o all install DESTDIR="$PWD/stage" prefix=/private
equal private "$(ls stage)"

mv stage/private moved
moved/bin/cbc-gcc "$parts"/*.cbc -o triangle
equal 5000050000 "$(run ./triangle)"
