# The output of -E compiles later, whether or not -E had the plugin.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

for preprocessor in cbc stock; do
  for source in "$workout" "$CBC_TESTSUITE/language/goto-macros.c"; do
    "$preprocessor" -E "$source" -o program.i
    silent cbc -O2 -Wall program.i -o program
    run ./program
  done

  printf '\n\n__code f (void)\n{\n  goto xyzzy ();\n}\n' >wrong.c
  "$preprocessor" -E wrong.c -o wrong.i
  fails "^wrong.c:5:.*'xyzzy' undeclared" cbc -c wrong.i
done
