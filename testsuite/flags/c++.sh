# The plugin does no harm to C++.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

cat >program.cc <<'END'
template <typename T> struct box { T __code; T get () { goto out; out: return __code; } };
int f (box<int> b) { try { return b.get (); } catch (...) { return 0; } }
END
[ -x "$(stock -print-prog-name=cc1plus)" ] || skip 'needs the C++ compiler'
stock -O2 -S program.cc -o without.s
silent cbc -O2 -S program.cc -o with.s
cmp without.s with.s
