"""The C types that random programs pass around.

Every type can be made from an unsigned number and folded back into one, with
the same result on every target.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Scalar:
    """MAKE and FOLD are templates of C expressions."""
    spelling: str
    make: str = "{0}"
    fold: str = "(unsigned) {0}"
    promoted: bool = True


@dataclass(eq=False)
class Struct:
    """Members are named m0, m1, ...; each is an array if it has a length."""
    spelling: str
    members: list[tuple["Type", int]] = field(default_factory=list)


@dataclass(eq=False)
class Signature:
    """A segment type.  As the type of a value, a pointer to such a segment.

    STATE holds the declarations of the leading parameters, by name.  The last
    VARIADIC of the other PARAMETERS are passed through `...`.
    """
    name: str
    state: dict[str, str]
    parameters: list["Type"] = field(default_factory=list)
    variadic: int = 0


Type = Scalar | Struct | Signature

UNSIGNED = Scalar("unsigned")
SCALARS = (
    UNSIGNED,
    UNSIGNED,
    UNSIGNED,
    Scalar("signed char", "(signed char) ({0})", promoted=False),
    Scalar("unsigned short", "(unsigned short) ({0})", promoted=False),
    Scalar("unsigned long long", "({0}) * 0x100000003ULL",
           "(unsigned) ({0} ^ {0} >> 29)"),
    Scalar("float", "(float) (({0}) & 4095)", promoted=False),
    Scalar("double", "(({0}) & 65535) / 2.0", "(unsigned) ({0} * 2)"),
    Scalar("long double", "(long double) (({0}) & 65535)"),
    Scalar("const unsigned *", "&primes[({0}) & 7]", "*{0}"),
    Scalar("vector", "((vector) {{ {0}, 1, 2, ~({0}) }})",
           "({0}[0] + 3 * {0}[3])"),
)
