# Plugins for two GCCs are installed together, and removed one at a time.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native
require_slow
release=$("$top/scripts/releases" | grep -vx -m 1 "$($CBC_CC -dumpversion | cut -d. -f1)")
other=$("$top/scripts/toolchain" "gcc-$release") || skip "needs gcc-$release"

first() { project_make -o all DESTDIR="$PWD/stage" "$@"; }
second() { project_make CC="$other" BUILD="$PWD/build" DESTDIR="$PWD/stage" "$@"; }

first install
second install CXXFLAGS=-O0
first installcheck
second installcheck

second uninstall
first installcheck
test -f stage/usr/local/share/man/man1/cbc-gcc.1
test -x stage/usr/local/bin/cbc-gcc
first uninstall
equal '' "$(find stage ! -type d)"
