# Each transformation shows in the code, and no longer when its parameter is 0.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"
require_native
[[ $($CBC_CC -dumpmachine) = x86_64* ]] || skip 'reads x86-64 assembly'
kernels=$top/bench/kernels

# compile NAME ARGUMENT...: NAME.txt gets the remarks and the assembly.
compile() {
  cbc -O2 -w -I"$kernels/common" -fopt-info-optimized -S -o "$1.s" "${@:2}" 2>"$1.txt"
  cat "$1.s" >>"$1.txt"
}

# changes PARAMETER ARGUMENT...: the code differs without it.
changes() {
  compile on "${@:2}"
  compile off "${@:2}" "-fplugin-arg-cbc-param=$1=0"
  ! cmp -s on.s off.s || die "$1 changes nothing"
}

count() { grep -cE "$1" "$2.txt" || :; }

# adds PATTERN PARAMETER ARGUMENT..., and removes likewise.
adds() {
  changes "${@:2}"
  (($(count "$1" on) > $(count "$1" off))) || die "$2 adds no $1"
}
removes() {
  changes "${@:2}"
  (($(count "$1" on) < $(count "$1" off))) || die "$2 removes no $1"
}

cat >tails.c <<'END'
extern __code (*table[]) (char *, long *);
extern long limit, steps;
static __code enter (char *pc, long *sp)
{
  sp[0] = sp[1] + sp[2], sp[3] = sp[4] * sp[5], sp[6] = steps++, sp[7] = limit;
  goto table[*pc] (pc + 1, sp);
}
__code one (char *pc, long *sp) { goto enter (pc + 1, sp + 1); }
__code two (char *pc, long *sp) { goto enter (pc + 2, sp + 2); }
END
cat >started.c <<'END'
void visit (int);
static __code ping (int n) { visit (n); if (n) goto pong (n - 1); }
static __code pong (int n) { visit (-n); if (n & 4) goto pong (n - 2); goto ping (n); }
void run (int n) { goto ping (n); }
END
cat >invariant.c <<'END'
volatile long seen;
__code lap (long n, __rectype *const *next, int side)
{
  seen = n;
  if (side) seen = 3 * n;
  seen = n + 1;
  if (n) goto (*next) (n - 1, next, side);
}
void *kept = lap;
END
conv1=("$kernels/first/conv1.c" -DMODE=1)

removes '%rbp' plain-return "$kernels/first/environment.c"
adds forwarded forward-rounds "${conv1[@]}"
adds forwarded unroll-percent "$kernels/first/fib.c"
changes split-size "$kernels/second/particle.c"
adds guarded guard-targets "$kernels/first/gears.c"
adds fused fuse-size "$kernels/first/automaton.c"
adds 'fused .* into run' absorb-size started.c -fno-inline-{small-,}functions \
  -fno-inline-functions-called-once -fno-early-inlining
adds 'jmp\s+\*' tail-size tails.c -fno-inline-{small-,}functions -fno-early-inlining
adds xor binding-tests "${conv1[@]}" -fPIC -DLINKAGE=extern
changes exit-discount "$kernels/second/tree.c"
adds '^\sj' copy-percent "$kernels/second/lexer.c"
adds '^\sj' unswitch-size invariant.c
removes '%rsp' convention-registers "$CBC_TESTSUITE/optimize/convention-code.c"
changes slow-path-blocks "$CBC_TESTSUITE/optimize/handlers.c"
changes slow-path-tail "$kernels/first/stack-machine.c" -DLINKAGE=extern
adds 'align 64' align-bytes "$kernels/first/automaton.c"

fails "unrecognized parameter .fuse.\$" cbc -fplugin-arg-cbc-param=fuse=1 -c tails.c
fails 'takes a number' cbc -fplugin-arg-cbc-param=fuse-size=many -c tails.c
