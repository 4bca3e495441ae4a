"""The automaton of the kernel `keywords', which is too large to write out."""

from string import ascii_lowercase

from program import list_macro

KEYWORDS = """auto break case char const continue default do double else enum
extern float for goto if inline int long register restrict return short signed
sizeof static struct switch typedef union unsigned void volatile while""".split()
NUMBERS = {keyword: number for number, keyword in enumerate(KEYWORDS, 1)}
PREFIXES = sorted({keyword[:length] for keyword in KEYWORDS
                   for length in range(len(keyword) + 1)})
# The row of the table for a word that is no keyword.
IDENTIFIER = len(PREFIXES)


def letters_after(prefix: str) -> list[str]:
    return [letter for letter in ascii_lowercase if prefix + letter in PREFIXES]


def step(prefix: str) -> str:
    cases = "".join(f"case '{letter}': SHIFT (prefix_{prefix}{letter}); "
                    for letter in letters_after(prefix))
    return (f"STEP (prefix_{prefix}) {{ switch (*p) {{ {cases}}} "
            f"OTHERWISE ({NUMBERS.get(prefix, 0)}); }}")


def row(prefix: str) -> str:
    cases = "".join(f", ['{letter}'] = {{ {PREFIXES.index(prefix + letter)} }}"
                    for letter in letters_after(prefix))
    return (f"{{ [0 ... 127] = {{ 0, {NUMBERS.get(prefix, 0)} }}, "
            f"['a' ... 'z'] = {{ {IDENTIFIER} }}{cases} }}")


def header() -> str:
    rows = [*map(row, PREFIXES), row("?")]
    return (list_macro("PREFIXES", (f"prefix_{prefix}" for prefix in PREFIXES))
            + f"#define PREFIX_STEPS {' '.join(map(step, PREFIXES))}\n"
            + f"#define TRANSITIONS {{ {', '.join(rows)} }}\n")
