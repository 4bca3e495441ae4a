# make names the package that is missing.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native

fails 'gcc-[0-9]+-plugin-dev' project_make CC="$parts/gcc-without-headers" BUILD="$PWD/build"
fails 'package g\+\+' project_make CXX="$PWD/absent" BUILD="$PWD/build"
fails 'is not a GCC' project_make CC="$PWD/absent" BUILD="$PWD/build"
