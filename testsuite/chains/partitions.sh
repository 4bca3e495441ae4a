# Under -flto, cycles fuse and sets close however the rest is partitioned.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

require_flags -flto

# unrelated PREFIX: many functions that have nothing to do with chains.
unrelated() {
  for i in {1..4}; do
    echo "__attribute__ ((used)) int $1$i (int n) { return n / $i % (n + $i); }"
  done
}

cat >shared.h <<END
#define APART __attribute__ ((noinline, noclone))
typedef __code handler (const char *, long *);
handler add, twice, halt;
extern handler *const table[];
void run (handler *const *, const char *, long *);
__code ping (long, long *), pong (long, long *);
END
cat >first.c <<END
APART __code add (const char *pc, long *n) { ++*n; goto table[*pc - '0'] (pc + 1, n); }
$(unrelated a)
APART __code halt (const char *pc, long *n) { *n += *pc; }
$(unrelated b)
__code ping (long n, long *sum) { *sum += n; if (n) goto pong (n - 1, sum); }
END
cat >second.c <<END
APART __code twice (const char *pc, long *n) { *n *= 2; goto table[*pc - '0'] (pc + 1, n); }
$(unrelated c)
APART void run (handler *const *t, const char *pc, long *n) { goto t[*pc - '0'] (pc + 1, n); }
__code pong (long n, long *sum) { *sum ^= 1; if (n) goto ping (n - 1, sum); }
END
cat >main.c <<END
handler *const table[] = { add, twice, halt };
$(unrelated d)
int main (int argc, char **argv)
{
  long n = 0, sum = 0;
  run (table, argv[1], &n);
  ping (argc * 5, &sum);
  return n != 5 || sum != 31;
}
END
cbc -O2 -flto -fno-inline-functions{,-called-once} -fno-inline-small-functions \
  -fno-ipa-icf -include shared.h -c first.c second.c main.c

# link FLAG...: print the closed sets and the optimiser's remarks.
link() {
  rm -f program*
  cbc -O2 -flto -fchecking --param=lto-min-partition=20 -fdump-ipa-all \
    -fopt-info first.o second.o main.o -o program "$@"
  run ./program 00102
  cat program*.cbc_chains
}

closed='^closed:( add| twice| halt){3};'
for method in max 1to1 balanced; do
  link -flto-partition=$method >said 2>&1
  prints 'fused p.ng into' cat said
  prints "$closed" cat said
  partitions=(program*.cbc_chains)
  ((${#partitions[@]} > 1)) || die "$method made one partition"
done

# A machine that is split is open, and still right.
link -flto-partition=max -fplugin-arg-cbc-param=machine-symbols=0 >said 2>&1
equal 0 "$(grep -cE "^closed|fused" said || true)"
