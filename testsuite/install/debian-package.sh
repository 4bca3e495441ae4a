# make deb builds a package that holds a working installation.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native
require_program dpkg-deb
dpkg-query -S "$(realpath "$(command -v "$CBC_CC")")" || skip 'needs a GCC from Debian'

cp -a "$CBC_BUILD"/{cbc.so,cbc-gcc,cbc.specs} .
project_make deb BUILD="$PWD" -o all MAKE='make -o all'
prints "gcc-[0-9]+ \(>= $($CBC_CC -dumpfullversion)\)" dpkg-deb --field ./*.deb Depends
dpkg-deb --extract ./*.deb root
test -f root/usr/include/cbc.h
test -f root/usr/share/pkgconfig/cbc.pc
prints '-fplugin=cbc$' project_make installcheck prefix=/usr DESTDIR="$PWD/root"
