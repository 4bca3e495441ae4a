# Loaded into another GCC, the plugin says what differs and how to rebuild.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

identity() { $1 -dumpmachine && $1 -dumpfullversion; }

tried=0
for name in $("$top/scripts/releases" | sed 's/^/gcc-/') aarch64; do
  other=$("$top/scripts/toolchain" "$name") || continue
  [ "$(identity "$other")" != "$(identity "$CBC_CC")" ] || continue
  fails 'make CC=' "$other" -fplugin="$plugin" -S -xc /dev/null
  fails "built for GCC .*, but loaded into" "$other" -fplugin="$plugin" -S -xc /dev/null
  tried=1
done
[ "$tried" = 1 ] || skip 'needs a second GCC'
