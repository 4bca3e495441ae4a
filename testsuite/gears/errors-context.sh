# A missing or misshapen struct Context is explained, and without the option or
# the pragma there is no short form.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

# refuses MESSAGE DECLARATIONS
refuses() {
  printf '%s\n%s\n' "$2" '__code push (int *size) { *size = 0; }' >gear.c
  fails "^gear.c:2:.*error: .*$1" cbc -fplugin-arg-cbc-gears -c gear.c
}

refuses "'struct Context' must be declared before" ''
refuses "'size' needs the definition of 'struct Context'" 'struct Context;'
refuses "needs a member 'data' in 'struct Context'" 'struct Context { int x; };'
refuses "needs a member 'data'" 'struct Context { int **data; };'
refuses "needs the definition of 'union Data'" \
  'struct Context { union Data **data; };'

echo 'struct Context; __code push (void) { (void) context; }' >gear.c
silent cbc -fplugin-arg-cbc-gears -c gear.c
fails "'context' undeclared" cbc -c gear.c
