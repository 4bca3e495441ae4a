# make rebuilds when the compiler or a header changes, and only then.  make clean
# removes what it made, and only that.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native

# The project's build, around a plugin small enough to build many times.
mkdir -p plugin/gcc
cp -r "$top"/{Makefile,include,scripts,testsuite} .
cp "$top/plugin/version.h" plugin
echo '#pragma once' >plugin/gcc/gcc.h
touch plugin/part.h
printf '#include "gcc/gcc.h"\n#include "part.h"\n' >plugin/gcc/part.cc
cat >other-gcc <<END
#!/bin/sh
[ "\$1" != -v ] || echo 'another build' >&2
exec $CBC_CC "\$@"
END
chmod +x other-gcc

# compilations ARGUMENT...: how often make compiles the source.
compilations() {
  make CC="$CBC_CC" CXX="$CBC_CXX" BUILD="$PWD/any directory" "$@" >log
  grep -c 'part\.cc' log || :
}

equal 1 "$(compilations)"
test -f 'any directory/cbc.so'
equal 0 "$(compilations)"
equal 1 "$(compilations -W plugin/part.h)"
equal 1 "$(compilations -W plugin/gcc/gcc.h)"
equal 1 "$(compilations CC="$PWD/other-gcc")"

# A compiler cache looks at the driver alone.
cp 'any directory/cbc-gcc' old-driver
echo 'int added;' >plugin/part.h
equal 1 "$(compilations CC="$PWD/other-gcc")"
fails differ cmp old-driver 'any directory/cbc-gcc'

mkdir 'any directory/bench'
compilations claim-bench claim-random clean
equal bench "$(ls -A 'any directory')"

mkdir bench
before=$(find . | sort)
compilations BUILD=. all claim-bench
test -f cbc.so
fails 'holds other files' make CC="$CBC_CC" CXX="$CBC_CXX" BUILD=. check
compilations BUILD=. clean
equal "$before" "$(find . | sort)"
fails 'no place to build' make BUILD= clean
