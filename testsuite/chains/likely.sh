# The likely targets of a goto are those that can be traced to it.
# shellcheck source=testsuite/chains/parts/dump.sh
. "$CBC_TESTSUITE/chains/parts/dump.sh"

frames='struct frame { handler *first, *second; struct frame *up; };
  void fill (struct frame *f) { f->first = a; f->second = b; }'
prints '^goto run#0: \(unknown\); likely b$' graph <<<"$frames
  __code run (struct frame *f) { goto f->second (1); }"

# A guess is never an impossible target.
prints '^goto run#0: targets 0; likely a b$' graph <<<'TABLE;
  handler *others[] = { c, c };
  __code run (int n) { goto table[n] (n); }'

prints '^goto run#0: targets 0$' graph -fplugin-arg-cbc-param=guard-targets=1 \
  <<<'TABLE; __code run (int n) { goto table[n] (n); }'

# A continuation that has run and dropped its object is not expected again,
# however the objects are linked.
linked='struct link { __code (*next) (struct link *); struct link *up; };
  struct link *fresh (void);
  static __code stop (struct link *l) { take (l); }
  void fill (struct link *l) { l->next = stop; }
  static inline __attribute__ ((always_inline)) __code
  pop (struct link *l) { goto l->up->next (KEPT); }
  __code push (struct link *up)
  { struct link *l = fresh (); l->next = pop; l->up = up; goto pop (l); }'
prints '^goto push#1: \(unknown\); likely stop$' graph -g -DKEPT='l->up' <<<"$linked"
prints '^goto push#1: \(unknown\); likely stop pop$' graph -g -DKEPT=l <<<"$linked"

# A unit may start chains and define no segment.
echo 'void start (__code (*k) (int)) { goto k (1); }' >start.c
silent cbc -O2 -fchecking -c start.c
