# merge-gcc-release shows the changed declarations that the plugin uses.
# shellcheck source=testsuite/lib/test.sh
. "$CBC_TESTSUITE/lib/test.sh"

mkdir sources old new
echo 'void f () { changed (MACRO); same (); gone (); } /* unused */' >sources/a.cc
cat >old/a.h <<'END'
#define MACRO 1
extern void changed (int);
static inline int
same () { return 1; }
extern tree gone (void);
extern void unused (int);
END
cat >new/a.h <<'END'
#define MACRO \
  2
extern void changed (int,
                     bool /* New.  */);
inline int same () { return 1; }
extern void unused (long);
END

PYTHONPATH=$top/scripts/merge python3 -B - >actual <<'END'
from pathlib import Path
from interface import differences, used_declarations
old, new = (used_declarations(Path("sources"), Path(d)) for d in ("old", "new"))
print(*differences(old, new), sep="\n")
END
diff - actual <<'END'
- #define MACRO 1
+ #define MACRO 2
- void changed (int)
+ void changed (int, bool )
- tree gone (void)
END
