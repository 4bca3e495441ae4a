# The project installs from its tarball, and from a clone.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native
require_slow
require_program git

project_make dist BUILD="$PWD"
tar -xf cbc-*.tar.gz
mv cbc-*/ 'unpacked tarball'
git init -q origin
cp -r 'unpacked tarball/.' origin
git -C origin add .
git -C origin -c user.name=test -c user.email=test commit -q -m 'Add everything'
git clone -q "file://$PWD/origin" clone

for tree in 'unpacked tarball' clone; do
  prefix=$(mktemp -d -p "$PWD")
  top=$tree project_make install installcheck BUILD=build CXXFLAGS=-O0 prefix="$prefix"
  rm -rf "$tree"
  "$prefix/bin/cbc-gcc" "$parts"/*.cbc -o triangle
  equal 5000050000 "$(run ./triangle)"
done
