# make check fails on each kind of broken test, and on an empty selection.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_native

# The project, with a testsuite that holds only our samples.
mkdir -p project/testsuite/sample
cp -r "$CBC_TESTSUITE"/{lib,cbc.driver,check.mk} project/testsuite
cp -r "$top"/{Makefile,plugin,scripts} project
top=$PWD/project
results=$PWD/results
main='int main (void) { return 0; }'

# -o all: test the plugin that is already built.
check() { project_make -o all check RESULTS="$results" LEVELS=-O0 "$@"; }

# sample FILE LINE...: make FILE the only test.
sample() {
  rm -f project/testsuite/sample/*
  printf '%s\n' "${@:2}" >"project/testsuite/sample/$1"
}

# rejected PATTERN LINE...: a C test of these lines fails the run.
rejected() {
  sample test.c "${@:2}"
  fails "$1" check
}

sample test.c "$main"
equal '2 passed, 0 failed' "$(check -j2 | tail -n 1)"
fails 'no test matches absent' check TESTS='sample absent'

rejected '^1 passed, 1 failed$' 'int main (void) { return 1; }'
rejected 'FAIL: .*execution' \
  'int main (void) { volatile char big[300000]; return big[0] = 0; }'
rejected 'FAIL: .*excess errors' 'int main (void) { int unused; return 0; }'
rejected 'FAIL: .*test for errors' '/* { dg-do compile } */' \
  'static int unused; /* { dg-error "unused" } */'
rejected 'ERROR: .*dg-optoins' '/* { dg-optoins "-g" } */' "$main"
rejected 'ERROR: .*malformed' '/* {dg-do run} */' "$main"
rejected 'ERROR: .*dg-final' '/* { dg-final { scan-asembler main } } */' "$main"
rejected 'FAIL: .*scan-assembler' '/* { dg-final { scan-assembler absent } } */' "$main"
rejected 'ERROR: .*nothing matches' \
  '/* { dg-final { scan-assembler-not call absent } } */' "$main"
rejected 'FAIL: .*same-without-plugin' '/* { dg-final { same-without-plugin } } */' \
  "$main" '#ifdef __CbC__' 'int only_with_plugin;' '#endif'
rejected 'no test ran' '/* { dg-do run { target absent-*-* } } */' "$main"

# A compiler that gives the right error, and then gives up or is stopped.
for ending in 'echo "test.c:1: confused by earlier errors" >&2; exit 1' 'exit 124'; do
  cat >broken-gcc <<END
#!/bin/sh
case "\$*" in *test.c*) ;; *) exec $CBC_CC "\$@" ;; esac
echo 'test.c:1:1: error: wrong' >&2
$ending
END
  chmod +x broken-gcc
  sample test.c '/* { dg-error "wrong" } */' '/* { dg-do compile } */'
  fails 'FAIL: .*crashed or hung' check CC="$PWD/broken-gcc"
  # shellcheck disable=SC2016 # The sample expands it.
  sample test.sh '. "$CBC_TESTSUITE/lib/test.sh"' 'cbc test.c 2>/dev/null || :'
  fails 'FAIL: .*crashed or hung' check CC="$PWD/broken-gcc"
done

sample test.sh false
fails 'FAIL: sample/test.sh' check
sample test.exp 'absent-procedure'
fails 'ERROR: sample/test.exp' check
sample test.exp 'pass early' 'exit 0'
fails 'did not finish' check
