# Each goto's guesses follow its own value profile.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

# train ARGUMENT...: profile a run, and use that with FLAGS.
train() {
  rm -f ./*.gcda ./*.cbc_chains
  cbc -O2 "${flags[@]}" -fprofile-generate "$parts/phases.c" -o program
  run ./program "$@"
  cbc -O2 "${flags[@]}" -fprofile-use -fchecking -fdump-ipa-all \
    -fopt-info-optimized=remarks "$parts/phases.c" -o program
  run ./program
  grep -h '^goto state0' ./*.cbc_chains >guess
}

flags=(-fplugin-arg-cbc-param=growth-percent=400)
train
prints 'likely state[12] 40% state[12] 40% state3 20%$' cat guess
prints 'guarded goto for target state3' cat remarks

train evenly spread
prints ': \(unknown\)$' cat guess

# GCC guards for the commonest target itself, if it can inline that.
flags=(--param=max-inline-insns-auto=200 --param=inline-unit-growth=1000)
train skewed
prints 'likely state2 67% state3 33%$' cat guess

require_flags -flto
flags=(-flto)
train
prints 'likely state[12] 40% state[12] 40% state3 20%$' cat guess
