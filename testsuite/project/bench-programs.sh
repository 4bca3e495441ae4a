# The benchmark ports a real program, tests the port, and rebuilds only what has
# changed.  A miniature stands in for Lua's package.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"
# shellcheck source=testsuite/project/parts/bench.sh
. "$parts/bench.sh"

mkdir -p sources/lua5.4/src
cp "$parts/miniature-lua.c" sources/lua5.4/src/lvm.c
{
  sed '/^void luaV_execute/,$d' "$parts/miniature-lua.c"
  cat <<'END'
  void luaV_execute (lua_State *, CallInfo *);
  int main (int argc, char **argv) {
    const Instruction code[] = { OP_ADD, OP_COUNT, OP_STOP };
    long stack[] = { 0, strlen (argv[argc - 1]), 1000000 };
    luaV_execute (&(lua_State){ stack }, &(CallInfo){ code });
    printf ("%ld\n", stack[0]);
  }
END
} >sources/lua5.4/src/lua.c
lua() { bench --programs lua "$@"; }

prints '^\| lua-8 +\| +7 \| +7 \| +7 \|' lua --sections ports

peer toolchains/clang/bin/clang
timed() { lua --halves tuning --variants 'clang-untouched,cbc,cbc-profile' "$@"; }
prints '^\| lua .* clang-untouched \|' timed
test -s programs/lua/cbc-profile/lvm-ported.gcda
if grep -q held-back programs/lua/cbc-profile/build.log; then
  die 'trained on a held-back workload'
fi

# Another plugin means new CbC objects, and no others.
{ cat "$plugin" && echo; } >cbc.so
touch before
timed --plugin cbc.so
equal 'programs/lua/cbc-profile/lvm-ported.o programs/lua/cbc/lvm-ported.o' \
  "$(find programs -name '*.o' -newer before | LC_ALL=C sort | xargs)"

fails 'FAILED: lua, cbc-O0: fails .*opcodes.lua' \
  lua --sections ports --cc "$CBC_CC -DMISCOUNT"

rm -r programs
sed -i s/startfunc/start/ sources/lua5.4/src/lvm.c
fails 'FAILED: lua, port: nothing matches' timed
