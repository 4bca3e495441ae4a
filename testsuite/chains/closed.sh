# Segments whose entries are all known fall into the smallest closed sets.
# shellcheck disable=SC2119
# shellcheck source=testsuite/chains/parts/dump.sh
. "$CBC_TESTSUITE/chains/parts/dump.sh"

closed 'a|b' 'void run (int n) { a (n); goto b (n); }'
closed 'a b|c' 'TABLE; RUN void other (void) { goto c (1); }'
closed 'a b' 'void run (int n) { goto (n ? a : b) (n); }'
closed 'a b' 'TABLE; RUN int is_a (handler *p, int n) { return p == a || p == table[n]; }'
closed 'a b' 'static handler *const table[] = { [0 ... 8] = a, [3] = b, [12] = 0 }; RUN'
closed 'a b' 'static handler *const table[2][2] = { { a, b }, { b, a } };
  void run (int n) { goto table[n & 1][n / 2] (n); }'
closed 'a b c' 'TABLE; RUN void other (int n) { goto (n ? b : c) (n); }'
closed 'a b' 'static handler *table[9]; RUN
  void fill (int n) { table[n] = a; table[2] = b; table[3] = 0; }'
closed 'a b' 'void run (int n) { handler *local[] = { a, b }; goto local[n] (n); }'
closed 'a b' 'static handler *pick (int n) { return n ? a : b; }
  void run (int n) { goto pick (n) (n); }'
closed 'a b|apply' 'static __code apply (handler *k) { goto k (1); }
  void run (int n) { apply (a); goto apply (b); }'
closed 'a b' 'TABLE; static void step (handler *const *t, int n) { goto t[n] (n); }
  void run (int n) { step (table, n); }'

structs='static const struct op { const char *name; int arity : 4; handler *run; }
  ops[] = { { "a", 1, a }, { "b", 2, b }, { 0 } };'
closed 'a b' "$structs"'
  void run (int n) { take (ops[n].name); goto ops[n].run (ops[n].arity); }'
closed 'a b' "$structs"'
  void run (void) { for (const struct op *o = ops; o->name; o++) take (o->name), o->run (o->arity); }'

graph >table.txt <<<'TABLE; RUN void direct (void) { use (0); a (1); }'
prints '^targets 0: a b$' cat table.txt
prints '^goto run#0: targets 0' cat table.txt
prints '^closed: a b; entered by run#0 direct#1$' cat table.txt

# Gotos through one table share one list of its targets.
graph >shared.txt <<<'TABLE; RUN __code other (int n) { goto table[n / 2] (n); }'
equal 1 "$(grep -c '^targets' shared.txt)"
equal 2 "$(grep -c '^goto .*: targets 0' shared.txt)"
