# Spaces and UTF-8 in the paths of the plugin, the source and the output.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

directory="$PWD/a directory/größe"
mkdir -p "$directory"
cp "$plugin" "$directory/cbc.so"
cp "$workout" "$directory/my program.c"
plugin=$directory/cbc.so

for flags in -g -flto; do
  silent cbc -O2 "$flags" "$directory/my program.c" -o "$directory/my program"
  run "$directory/my program"
done

echo '__code f (void) { goto größe (); }' >"$directory/my error.c"
# A GCC built without translations escapes the name.
LC_ALL=C.UTF-8 fails 'größe/my error.c:1:.*gr(öß|.U000000f6.U000000df)e. undeclared' \
  cbc -c "$directory/my error.c"
