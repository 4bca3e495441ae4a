# gcc -v shows the plugin's version.  --help -v and the man page list the
# same options.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

version=$(sed -n 's/.*CBC_VERSION "\(.*\)"/\1/p' "$top/plugin/version.h")
prints "^ cbc: $version\$" cbc -v -S -xc /dev/null

options() { grep -oE -- '-fplugin-arg-cbc-[a-z-]+' | sort -u; }
cbc --help -v 2>&1 | options >helped
sed 's/\\-/-/g' "$top/docs/cbc-gcc.1" | options >documented
grep -qx -- -fplugin-arg-cbc-no-optimize helped
diff helped documented
