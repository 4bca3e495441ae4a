"""The C types that random programs pass around.

Every type can be made from an unsigned number and folded back into one, with
the same result on every target.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Scalar:
    """MAKE and FOLD are templates of C expressions.  One with a WIDTH is a
    bit-field.  runtime.h defines those that C does not."""
    spelling: str
    make: str = "{0}"
    fold: str = "(unsigned) {0}"
    promoted: bool = True
    width: int = 0


@dataclass(eq=False)
class Struct:
    """Members are named m0, m1, ...; each is an array if it has a length."""
    spelling: str
    members: list[tuple["Type", int]] = field(default_factory=list)


@dataclass(eq=False)
class Signature:
    """A segment type.  As the type of a value, a pointer to such a segment.

    STATE holds the declarations of the leading parameters, by name.  The last
    VARIADIC of the other PARAMETERS are passed through `...`.  CONVENTION is
    a macro of runtime.h.
    """
    name: str
    state: dict[str, str]
    parameters: list["Type"] = field(default_factory=list)
    variadic: int = 0
    result: "Type | None" = None
    convention: str = ""


Type = Scalar | Struct | Signature

UNSIGNED = Scalar("unsigned")
INTEGERS = (
    UNSIGNED,
    UNSIGNED,
    UNSIGNED,
    Scalar("signed char", "(signed char) ({0})", promoted=False),
    Scalar("unsigned short", "(unsigned short) ({0})", promoted=False),
    Scalar("unsigned long long", "({0}) * 0x100000003ULL",
           "(unsigned) ({0} ^ {0} >> 29)"),
)
POINTER = Scalar("const unsigned *", "&primes[({0}) & 7]", "*{0}")
FLOATS = (
    Scalar("float", "(float) (({0}) & 4095)", promoted=False),
    Scalar("double", "(({0}) & 65535) / 2.0", "(unsigned) ({0} * 2)"),
    Scalar("long double", "(long double) (({0}) & 65535)"),
)


def _pair(name: str, members: tuple[str, str] = (".a", ".b")) -> Scalar:
    """An aggregate or vector with a small number in each of two MEMBERS."""
    first, second = members
    return Scalar(name, f"(({name}) {{{{ ({{0}}) & 63, ({{0}}) >> 6 & 15 }}}})",
                  f"(unsigned) ({{0}}{first} + 67 * {{0}}{second})")


RARE = (
    Scalar("_Bool", "(_Bool) (({0}) & 4)", promoted=False),
    Scalar("wide", "(((wide) ({0}) << HALF) + 7)",
           "(unsigned) (({0} >> HALF) + {0})"),
    Scalar("vector", "((vector) {{ {0}, 1, 2, ~({0}) }})",
           "({0}[0] + 3 * {0}[3])"),
    *(_pair(name, ("[0]", "[1]")) for name in ("doubles", "long_vector")),
    *map(_pair, ("two_words", "two_floats", "word_and_double", "two_fields",
                 "long_doubles")),
    *(Scalar(f"{part} _Complex",
             f"__builtin_complex (({part}) (({{0}}) & 255), ({part}) 3)",
             "(unsigned) (__real__ {0} + 7 * __imag__ {0})")
      for part in ("float", "double", "long double")),
)
SCALARS = (*INTEGERS, *INTEGERS, POINTER, POINTER, *FLOATS, *FLOATS)
BIT_FIELDS = (
    Scalar("unsigned", "(({0}) & 7)", width=3),
    Scalar("int", "((int) (({0}) & 4095) - 2048)", width=13),
    Scalar("unsigned", "(({0}) >> 3)", width=29),
)

# Pointers that often alias, for the outer and for the inner machine.
CELLS = tuple(Scalar("unsigned *", f"&cells[{2 * depth} + (({{0}}) >> 4 & 1)]",
                     "(unsigned) ({0} - cells)") for depth in (0, 1))
