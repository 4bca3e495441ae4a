"""Large generated programs, for measuring compile time."""

from collections.abc import Callable

PARAMETERS = "unsigned long x, long n, struct frame *sp"
PRELUDE = f"""\
struct frame {{ __code (*resume) ({PARAMETERS}); unsigned long saved; }};
void report (unsigned long);
"""


def plain_c(functions: int) -> str:
    """C with no CbC in it, but with loops, switches and many gotos."""
    return "int emit (int);\n" + "".join(f"""
int
scan{i} (const unsigned char *p, int n)
{{
  int sum = {i}, depth = 0;
again:
  if (n-- <= 0)
    goto out;
  switch (*p++)
    {{
    case '(': depth++; goto again;
    case ')': if (--depth < 0) goto fail; goto again;
    case {48 + i % 64}: goto escape;
    default: sum = sum * {3 + i % 29} + p[-1]; goto again;
    }}
escape:
  for (int k = 0; k < depth; k++)
    if (emit (sum + k) < 0)
      goto fail;
  goto again;
fail:
  sum = emit (-{i});
out:
  return sum;
}}
""" for i in range(functions))


def segments(count: int, body: Callable[[int], str], entries: range,
             declarations: str = "") -> str:
    """COUNT static segments, and a C function to enter each of ENTRIES."""
    return "".join([
        PRELUDE,
        *(f"static __code s{i} ({PARAMETERS});\n" for i in range(count)),
        declarations,
        *(f"static __code s{i} ({PARAMETERS}) {{ "
          f"x = x * {3 + 2 * (i % 50)} + (x >> 7) + {i}; {body(i)} }}\n"
          for i in range(count)),
        *(f"void enter{i} ({PARAMETERS}) {{ goto s{i} (x, n, sp); }}\n"
          for i in entries)])


def branch(taken: int, otherwise: int) -> str:
    """A body that counts down and goes to one of two segments."""
    return ("if (n == 0) { report (x); return; } "
            f"if (x & 16) goto s{taken} (x, n - 1, sp); "
            f"goto s{otherwise} (x, n - 1, sp);")


def one_cycle(count: int) -> str:
    """An automaton in which every state can reach every other."""
    return segments(
        count, lambda i: branch((i * 7 + 3) % count, (i + 1) % count),
        range(1))


def small_cycles(count: int) -> str:
    """Separate automata of five states each."""
    return segments(
        count, lambda i: branch(i - i % 5 + (i + 2) % 5,
                                i - i % 5 + (i + 1) % 5),
        range(0, count, 5))


def stored_continuations(count: int) -> str:
    """Procedures that call one another, on an explicit stack.

    Each even segment pushes the next one as its continuation.
    """
    def body(i: int) -> str:
        if i % 2:
            return "x += sp->saved; sp--; goto sp->resume (x, n, sp);"
        return ("if (n == 0) goto sp->resume (x, n, sp); "
                f"sp++; sp->resume = s{i + 1}; sp->saved = x; "
                f"goto s{(i + 2) % count} (x, n - 1, sp);")

    return segments(count, body, range(1))


def table(count: int) -> str:
    """An interpreter: every segment dispatches through one constant table."""
    names = ", ".join(f"s{i}" for i in range(count))
    return segments(
        count, lambda _: ("if (n == 0) { report (x); return; } "
                          "goto table[code[n]] (x, n - 1, sp);"),
        range(1),
        "extern const unsigned short code[];\n"
        f"static __code (*const table[]) ({PARAMETERS}) = {{ {names} }};\n")


RELEASE = "void release (int *);\n"
GUARD = "__attribute__ ((cleanup (release)))"


def switch(count: int, target: str, arguments: str, prologue: str = "") -> str:
    """One segment with COUNT gotos to TARGET, each with a number of its own."""
    cases = "".join(f"case {i}: goto target ({arguments}n * {i});\n"
                    for i in range(count))
    return (f"{RELEASE}__code target ({target});\n"
            f"__code segment (int n) {{ {prologue} switch (n) {{\n{cases}}} }}\n")


def cleanup_gotos(count: int) -> str:
    """Many gotos in the scope of one cleanup."""
    return switch(count, "int", "", f"int guard {GUARD} = n;")


def widening_gotos(count: int) -> str:
    """Many gotos that pass more on the stack than their segment received."""
    return switch(count, ", ".join(["long"] * 8), "1, 2, 3, 4, 5, 6, n, ")


def nested_cleanups(count: int) -> str:
    """Scopes within scopes, each with a cleanup and a goto."""
    scopes = "".join(f"{{ int guard{i} {GUARD} = n; if (n == {i}) goto target ({i});\n"
                     for i in range(count))
    return (f"{RELEASE}__code target (int);\n"
            f"__code segment (int n) {{\n{scopes}{'}' * count} }}\n")


# Each takes a multiple of ten: the number of segments, or of gotos in just one.
SHAPES = {
    "one-cycle": one_cycle,
    "small-cycles": small_cycles,
    "stored": stored_continuations,
    "table": table,
    "cleanup-gotos": cleanup_gotos,
    "widening-gotos": widening_gotos,
    "nested-cleanups": nested_cleanups,
}
