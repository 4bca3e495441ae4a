# The fix-it for C functions that go to one another makes segments of them.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

cat >half.c <<'END'
static const char *odd (long n);
static const char *
even (long n)
{
  if (!n) return "even";
  goto odd (n - 1);
}
/* One line.  */ static inline const char *odd (long n) { goto even (n - 1); }
int main (void) { return *even (1000000) != 'e'; }
END
cbc -fdiagnostics-generate-patch -c half.c 2>messages && die 'no error'
sed -n '/^--- /,$p' messages | patch -s half.c
grep -q '^static __code const char \*$' half.c
cbc half.c -o half
run ./half
