"""The plan of a random machine: a C entry function and its segments.

A machine keeps a hash `h` of all that it sees, and stops when `fuel` runs
out.  A segment that does not check the fuel only goes to, or pushes, segments
later in the list, or pops the stack, so every machine stops.
"""

from dataclasses import dataclass
from random import Random

from values import SCALARS, UNSIGNED, Scalar, Signature, Struct, Type


@dataclass(eq=False)
class Segment:
    """One with a FRAME is a continuation: only a pop goes to it."""
    name: str
    signature: Signature
    prefix: str
    file: int
    checks_fuel: bool
    frame: list[Type] | None = None


@dataclass
class Table:
    """KIND is const, mutable, filled (at run time) or context (a member)."""
    name: str
    signature: Signature
    size: int
    kind: str


class Machine:
    def __init__(self, random: Random, name: str,
                 outer: "Machine | None" = None) -> None:
        self.random = random
        self.name = name
        self.outer = outer
        self.split = not outer and random.random() < 0.2
        self.file: int = outer.file if outer else random.randrange(2)
        self.stack = random.choice((None, None, "char", "typed"))
        self.ending = random.choice(("environment", "return", "function"))
        self.fuel = random.choice((1, 3, 6) if outer else (40, 300, 20000))

        self._plan_state()
        self._plan_types()
        self._plan_segments()
        self.tables = [
            Table(f"{name}_table{i}", random.choice(self.signatures),
                  random.choice((1, 2, 2, 3, 4, 8)),
                  random.choice(("const", "const", "const", "mutable",
                                 "filled", "context")))
            for i in range(random.choice((0, 1, 1, 1, 2)))]
        self.has_context = "context" in (
            *self.home.values(), *(table.kind for table in self.tables))
        if self.has_context:
            self.leading["c"] = f"struct {name}_context *c"

        self.inner = None
        if not outer and random.random() < 0.2:
            self.inner = Machine(random, name + "i", self)

    def _plan_state(self) -> None:
        """Choose whether each variable is a parameter, global or member."""
        self.variables = {"h": "unsigned", "fuel": "int"}
        if self.stack:
            self.variables["sp"] = ("char *" if self.stack == "char"
                                    else f"struct {self.name}_frame *")
        if self.ending == "environment":
            self.variables |= {"done": f"{self.name}_exit *", "env": "void *"}
        homes = self.random.choice((
            ("parameter",), ("parameter",), ("global",), ("context",),
            ("parameter", "global", "context")))
        self.home = {name: self.random.choice(homes)
                     for name in self.variables}
        self.leading = {name: f"{type_} {name}"
                        for name, type_ in self.variables.items()
                        if self.home[name] == "parameter"}

    def _plan_types(self) -> None:
        random = self.random
        self.signatures = [Signature(f"{self.name}_type{i}", self.leading)
                           for i in range(random.choice((1, 1, 2, 2, 3)))]
        self.structs: list[Struct] = []
        for i in range(random.choice((0, 0, 1, 1, 2))):
            struct = Struct(f"struct {self.name}_struct{i}")
            for _ in range(random.randint(1, 4)):
                type_ = self._value_type(self.signatures)
                lengths = (0, 0, 0, 2, 9) if type_ in SCALARS else (0,)
                struct.members.append((type_, random.choice(lengths)))
            self.structs.append(struct)

        for i, signature in enumerate(self.signatures):
            self._plan_parameters(signature, self.signatures[:i + 1])
        self.resume = Signature(f"{self.name}_resume", self.leading)
        self._plan_parameters(self.resume, self.signatures)
        # A chain that ends otherwise returns zero, and a null pointer has no
        # number to fold into.
        self.result = (self._value_type([]) if self.ending == "environment"
                       else UNSIGNED)
        self.exit = Signature(f"{self.name}_exit", {},
                              [self.result, Scalar("void *")])
        self.report = Signature(f"{self.name}_report", {}, [UNSIGNED])

    def _value_type(self, pointees: list[Signature]) -> Type:
        roll = self.random.random()
        if roll < 0.25 and self.structs:
            return self.random.choice(self.structs)
        if roll > 0.8 and pointees:
            return self.random.choice(pointees)
        return self.random.choice(SCALARS)

    def _plan_parameters(self, signature: Signature,
                         pointees: list[Signature]) -> None:
        count = self.random.choice((0, 0, 1, 1, 1, 2, 2, 3, 4, 9))
        signature.parameters = [self._value_type(pointees)
                                for _ in range(count)]
        if self.random.random() < 0.06:
            rest = [type_ for type_ in (self._value_type([]) for _ in range(3))
                    if not isinstance(type_, Scalar) or type_.promoted]
            signature.parameters += [UNSIGNED, *rest]
            signature.variadic = len(rest)

    def _plan_segments(self) -> None:
        random = self.random
        signatures = self.signatures + random.choices(
            self.signatures, k=random.randint(0, 1 if self.outer else 4))
        if self.stack:
            signatures += [self.resume] * random.randint(1, 2)
        random.shuffle(signatures)
        if self.stack:
            # The continuation at the bottom of the stack.
            signatures.insert(0, self.resume)

        external = 1 if self.split else random.choice((0, 0, 0.5, 1))
        self.segments = [
            Segment(f"{self.name}_s{i}", signature,
                    self._prefix(random.random() < external),
                    random.randrange(2) if self.split else self.file,
                    i == 0 or random.random() < 0.6)
            for i, signature in enumerate(signatures)]
        for segment in self.segments:
            if segment.signature is self.resume:
                segment.frame = [self._value_type(self.signatures)
                                 for _ in range(random.randint(0, 2))]
        self.ordinary = [s for s in self.segments if s.frame is None]
        self.continuations = [s for s in self.segments if s.frame is not None]
        self.ordinary[-1].checks_fuel |= not self.stack

    def _prefix(self, external: bool) -> str:
        prefix = "" if external else "static "
        if self.random.random() < 0.85:
            return prefix
        return prefix + self.random.choice((
            "__attribute__ ((noinline)) ", "__attribute__ ((noipa)) ",
            "__attribute__ ((cold)) ",
            "__attribute__ ((weak)) " if external else "inline "))

    def place(self, variable: str) -> str:
        """The lvalue of a state variable."""
        return {"parameter": variable, "context": f"c->{variable}",
                "global": f"{self.name}_{variable}"}[self.home[variable]]

    def frame_type(self, continuation: Segment) -> str:
        """A typed stack has one type of frame; a char stack one for each."""
        owner = continuation.name if self.stack == "char" else self.name
        return f"struct {owner}_frame"
