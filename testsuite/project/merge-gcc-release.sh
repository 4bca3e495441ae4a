# merge-gcc-release changes nothing when a release fails, and says what broke.
# The documented releases are the supported ones.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native
equal "$("$top/scripts/releases")" \
  "$(sed -n 's/^| \([0-9]*\) |.*/\1/p' "$top/docs/support.md")"

cp -r "$top"/{scripts,docs} .
fails 'has no plugin headers' scripts/merge-gcc-release "$parts/gcc-without-headers"
fails 'Not merged: absent is no major release' scripts/merge-gcc-release absent
diff -r "$top/scripts" scripts
diff -r "$top/docs" docs
