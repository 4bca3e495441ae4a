# Any way in that is not fully seen leaves a set open.
# shellcheck disable=SC2119
# shellcheck source=testsuite/chains/parts/dump.sh
. "$CBC_TESTSUITE/chains/parts/dump.sh"

closed 'a b' 'TABLE; RUN'
while read -r leak; do
  closed '' "TABLE; RUN $leak"
done <<'END'
handler other __attribute__ ((alias ("a")));
extern handler *const other[2] __attribute__ ((alias ("table")));
static handler a __attribute__ ((used));
static handler a __attribute__ ((constructor));
static handler a __attribute__ ((section (".text.own")));
static handler *const table[2] __attribute__ ((section (".data.own")));
static handler *resolve (void) { return a; } handler other __attribute__ ((ifunc ("resolve")));
handler *global = a;
handler *const *global = table;
long global = (long)a;
static long hidden[] = { (long)a, 0 }; long f (int n) { return hidden[n]; }
struct s { handler *p; } *global = &(struct s){ a };
void f (void) { unknown = a; }
void f (handler **p, int n) { *p = table[n]; }
void f (void) { take (a); }
void f (void) { take (table + 1); }
void f (void) { asm ("" : : "r" (a)); }
void f (void) { asm ("" : : "m" (table)); }
void f (int n) { handler *p = table[n]; asm ("" : "+r" (p)); goto p (n); }
long f (int n) { return (long)table[n]; }
long f (int n) { return (char *)table[n] - (char *)a; }
char f (int n) { return ((const char *)table)[n]; }
long f (int n) { return ((const long *)table)[n]; }
void f (int n) { goto ((handler *)((char *)a + n * 8L)) (n); }
handler *f (int n) { return table[n]; }
void f (void *p, int n) { __builtin_memcpy (p, table, n); }
void f (int n) { goto (n ? a : \(unknown\)) (n); }
void f (int n) { goto (n ? a : use) (n); }
void f (int n) { goto (n ? a : (handler *)4096) (n); }
static void plain (int n) { use (n); } void f (int n) { goto (n ? a : plain) (n); }
void f (handler *p, int n) { goto (n ? a : p) (n); }
void f (void (*p) (handler *)) { p (a); }
static void g (int n, ...) { __builtin_va_list l; __builtin_va_start (l, n); take (l); } void f (void) { g (1, a); }
static void g (handler *p) { take (__builtin_apply_args ()); } void f (void) { g (a); }
static void g (handler *p) { take (&p); } void f (void) { g (a); }
static void g (handler *p) { p (1); } void f (void) { g (a); take (g); }
__attribute__ ((weak)) void g (handler *p) {} void f (void) { g (a); }
void f (int n) { handler *p = a; void g (void) { take (p); } if (n) p = b; g (); }
static struct s { handler *p[4]; } s = { { a } }; void f (struct s *to) { *to = s; }
static struct s { handler *p[4]; } s; void f (struct s *from, int n) { s = *from; s.p[n] = a; s.p[1] (1); }
static union { handler *p; long n; } u; void f (void) { u.p = a; } long g (void) { return u.n; }
static handler *p = a, **q = &p; void f (handler *r) { *q = r; q = 0; } void g (void) { p (1); }
END

prints '^goto run#0: \(unknown\)' graph <<<'__code run (int n) { goto unknown (n); }'
# The table still holds nothing else.
prints '^targets 0: a b$' graph <<<'TABLE; RUN handler *global = a;'
