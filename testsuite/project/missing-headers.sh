# make names the package that is missing.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native

# The compiler under test, as it answers without its plugin headers.
cat >gcc <<END
#!/bin/sh
[ "\$1" != -print-file-name=plugin ] || exec echo plugin
exec $CBC_CC "\$@"
END
chmod +x gcc
fails 'gcc-[0-9]+-plugin-dev' project_make CC="$PWD/gcc" BUILD="$PWD/build"
fails 'package g\+\+' project_make CXX="$PWD/absent" BUILD="$PWD/build"
fails 'is not a GCC' project_make CC="$PWD/absent" BUILD="$PWD/build"
