# The graph after optimisation tells what became of each segment.
# shellcheck source=testsuite/graph/parts/graph.sh
. "$CBC_TESTSUITE/graph/parts/graph.sh"

cbc_graph "${conv1[@]}" --optimized -o conv1.dot
prints '^loop guarded loop$' edges conv1.dot
for segment in f g h f_after_g g_after_h; do
  prints "(inlined|forwarded|fused):.* ${segment}[,\\]" attribute conv1.dot loop label
done

cat >cycle.c <<END
void visit (int);
#define WORK visit (n); visit (n + 1); visit (n + 2); visit (n + 3); visit (n + 4);
static __code ping (int n) { WORK WORK WORK if (n & 8) goto pong (n / 2); WORK if (n) goto pong (n - 1); }
static __code pong (int n) { WORK WORK WORK if (n & 4) goto pong (n - 2); goto ping (n); }
void start (int n) { goto ping (n); }
END
cbc_graph cycle.c -fno-inline-functions{,-called-once} --optimized -o fused.dot \
  -fplugin-arg-cbc-param=absorb-size=0
has_edges fused.dot <<END
start direct ping
ping loop ping
END
prints 'fused: pong' attribute fused.dot ping label

cbc_graph cycle.c -O0 --optimized -o plain.dot
has_edges plain.dot <<END
start direct ping
ping direct pong
pong direct pong
pong direct ping
END

# Known targets have a hexagon of their own, and "any pointer" has the rest.
cat >tables.c <<END
typedef __code state (int);
void visit (int), keep (state *);
#define STATE(name) static __code name (int n) { visit (n + __LINE__); }
STATE (a)
STATE (b)
STATE (escapes)
static state *const table[] = { a, b };
__code known (int n) { goto table[n] (n); }
__code unknown (state *p) { keep (escapes); goto p (1); }
int starts (int n) { table[n] (n); return 1; }
int starts_any (state *p) { p (1); return 1; }
int plain (int (*p) (void)) { return p (); }
END
cbc_graph tables.c --optimized -o tables.dot
has_edges tables.dot <<END
known indirect *table
starts call *table
*table indirect a
*table indirect b
unknown indirect *any pointer
starts_any call *any pointer
*any pointer indirect escapes
END
