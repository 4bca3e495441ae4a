# install, installcheck and uninstall honour DESTDIR.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

stage="$PWD/staging area"
staged() { project_make -o all DESTDIR="$stage" "$@"; }

fails 'No such file' staged installcheck
staged install
test -f "$stage/usr/local/share/man/man1/cbc-gcc.1"
test -f "$stage/usr/local/include/cbc.h"
test -x "$stage/usr/local/bin/cbc-gcc"
cmp "$plugin" "$stage$(realpath -s "$($CBC_CC -print-file-name=plugin)")/cbc.so"
prints '-fplugin=cbc$' staged installcheck
if [ "$CBC_CC" = gcc ]; then prints '-fplugin=cbc.so$' staged installcheck; fi

staged uninstall
equal '' "$(find "$stage" ! -type d)"
