"""The plan of a random machine: a C entry function and its segments.

A machine keeps a hash `h` of all that it sees, and stops when `fuel` runs
out.  A segment that does not check the fuel only goes to, or pushes, segments
later in the list, or pops the stack, so every machine stops.
"""

from dataclasses import dataclass, field
from random import Random

from values import (BIT_FIELDS, CELLS, INTEGERS, POINTER, RARE, SCALARS, UNSIGNED,
                    Scalar, Signature, Struct, Type)

# What a machine may use, and how likely it is to.
FEATURES = {"results": 0.35, "restrict": 0.2, "qualifiers": 0.25,
            "attributes": 0.35, "conventions": 0.15, "preserve_none": 0.12,
            "registers": 0.1, "large": 0.2}
ATTRIBUTES = ("NOINLINE", "NOIPA", "COLD", "HOT", "REALIGN", "USED", "FLATTEN")
# Under these, a callee may pop its arguments.
POPPING = ("STDCALL", "FASTCALL")


@dataclass(eq=False)
class Segment:
    """One with a FRAME is a continuation: only a pop goes to it.  Only a goto
    that names it reaches a HIDDEN one.  QUALIFIERS go with the parameters."""
    name: str
    signature: Signature
    storage: str
    attributes: str
    file: int
    checks_fuel: bool
    frame: list[Type] | None = None
    hidden: bool = False
    qualifiers: list[str] = field(default_factory=list)


@dataclass
class Table:
    """KIND is const, mutable, filled (at run time) or context (a member)."""
    name: str
    signature: Signature
    size: int
    kind: str


class Machine:
    def __init__(self, random: Random, name: str, without: frozenset[str],
                 outer: "Machine | None" = None) -> None:
        self.random = random
        self.name = name
        self.outer = outer
        self.uses = {feature for feature, chance in FEATURES.items()
                     if random.random() < chance} - without
        self.large = "large" in self.uses and not outer
        self.cell = CELLS[bool(outer)]
        self.file: int = outer.file if outer else random.randrange(2)

        self._plan_shape()
        # The fuel is all that bounds an explicit stack.
        self.fuel = random.choice(
            (1, 3, 6) if outer else (40, 300, 3000 if self.stack else 20000))
        self._plan_state()
        self._plan_types()
        self._plan_ending()
        self._plan_segments()
        self._plan_tables()
        self.has_context = "context" in (
            *self.home.values(), *(table.kind for table in self.tables))
        if self.has_context:
            self.leading["c"] = f"struct {name}_context *c"

        self.inner = None
        if self.large and random.random() < 0.4:
            self.inner = Machine(random, name + "i", without, self)

    def _plan_shape(self) -> None:
        """Make the choices that the features limit."""
        random = self.random
        self.convention = ""
        if "conventions" in self.uses:
            self.convention = random.choice(("FOREIGN", "FOREIGN", *POPPING))
            self.uses -= {"preserve_none", "registers"}
        self.uniform = self.convention in POPPING
        self.private = "registers" in self.uses
        self.split = (not self.outer and not self.private
                      and random.random() < 0.2)
        self.stack = (None if self.uniform else
                      random.choice((None, None, None, "char", "typed")))
        # The way out through an environment is a C segment without a result.
        self.may_escape = not self.convention and "results" not in self.uses
        endings = ["return"] + ["function"] * (not self.uniform)
        self.ending = random.choice(
            endings + ["environment"] * 2 * self.may_escape)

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

    def _signature(self, name: str) -> Signature:
        fast = "preserve_none" in self.uses and self.random.random() < 0.6
        return Signature(f"{self.name}_{name}", self.leading,
                         convention="FAST" if fast else self.convention)

    def _plan_types(self) -> None:
        random = self.random
        count = 1 if self.uniform else random.choice(
            (1, 2, 3) if self.large else (1,) if self.stack else (1, 2))
        self.signatures = [self._signature(f"type{i}") for i in range(count)]
        self.structs: list[Struct] = []
        for i in range(random.choice((0, 0, 1, 1, 2))):
            self.structs.append(self._struct(f"struct {self.name}_struct{i}"))

        # A restrict member is sound only in a parameter.
        self.holder = Struct(f"struct {self.name}_holder",
                             [(self.cell, 0), (UNSIGNED, 0)])
        for i, signature in enumerate(self.signatures):
            self._plan_parameters(signature, self.signatures[:i + 1])
        self.resume = self._signature("resume")
        self._plan_parameters(self.resume, self.signatures)

    def _struct(self, spelling: str) -> Struct:
        random, struct = self.random, Struct(spelling)
        for _ in range(random.randint(1, 3)):
            type_ = self._value_type(self.signatures)
            lengths = (0, 0, 0, 0, 2, 9) if type_ in SCALARS else (0,)
            struct.members.append((random.choice(BIT_FIELDS), 0)
                                  if random.random() < 0.2
                                  else (type_, random.choice(lengths)))
        return struct

    def _plan_ending(self) -> None:
        """RESULT is what the entry gets, from an environment or the chain."""
        random = self.random
        self.returns = "results" in self.uses
        self.result: Type = UNSIGNED
        if self.returns or self.ending == "environment":
            self.result = (random.choice(RARE) if random.random() < 0.2
                           else self._value_type([]))
        if self.returns:
            for signature in (*self.signatures, self.resume):
                signature.result = self.result
        self.exit = Signature(f"{self.name}_exit", {},
                              [self.result, Scalar("void *")])
        # The C function that ends a chain.
        self.report = Signature(
            f"{self.name}_report", {}, [UNSIGNED], convention=self.convention,
            result=self.result if self.returns else self._scalar())
        self.report_attributes = (random.choice(("PURE", "CONST", "NOIPA", ""))
                                  if "attributes" in self.uses else "NOIPA")

    def _scalar(self) -> Scalar:
        return self.random.choice(RARE if self.random.random() < 0.2 else SCALARS)

    def _value_type(self, pointees: list[Signature]) -> Type:
        roll = self.random.random()
        if roll < 0.25 and self.structs:
            return self.random.choice(self.structs)
        if roll > 0.8 and pointees:
            return self.random.choice(pointees)
        return self._scalar()

    def _plan_parameters(self, signature: Signature,
                         pointees: list[Signature]) -> None:
        random = self.random
        count = random.choice((0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 4, 9))
        if self.private:
            signature.parameters += random.choices((*INTEGERS, POINTER),
                                                   k=random.randint(10, 14))
            count = random.randrange(2)
        signature.parameters += [self._value_type(pointees) for _ in range(count)]
        if "restrict" in self.uses:
            second: Type = self.cell if random.random() < 0.7 else self.holder
            signature.parameters += [self.cell, second]
        if not signature.convention and random.random() < 0.06:
            rest = [type_ for type_ in (self._value_type([]) for _ in range(3))
                    if not isinstance(type_, Scalar) or type_.promoted]
            signature.parameters += [UNSIGNED, *rest]
            signature.variadic = len(rest)

    def _plan_segments(self) -> None:
        random = self.random
        more = random.randint(1, 4) if self.large else int(
            len(self.signatures) == 1 and not self.stack and random.random() < 0.8)
        signatures = self.signatures + random.choices(self.signatures, k=more)
        if self.stack:
            signatures += [self.resume] * random.randint(self.large, 1 + self.large)
        random.shuffle(signatures)
        if self.stack:
            # The continuation at the bottom of the stack.
            signatures.insert(0, self.resume)

        self.external = (1 if self.split else 0 if self.private
                         else random.choice((0, 0, 0.5, 1)))
        self.segments = [self._segment(f"s{i}", signature)
                         for i, signature in enumerate(signatures)]
        self.segments[0].checks_fuel = True
        for segment in self.segments:
            if segment.signature is self.resume:
                segment.frame = [self._value_type(self.signatures)
                                 for _ in range(random.randint(0, 2))]
        self.ordinary = [s for s in self.segments if s.frame is None]
        self.continuations = [s for s in self.segments if s.frame is not None]
        self.ordinary[-1].checks_fuel |= not self.stack
        self._plan_hidden_segments()

    def _plan_hidden_segments(self) -> None:
        """Add one that is always inlined, and one to start without a result."""
        random = self.random
        signature = random.choice(self.signatures)
        if ("attributes" in self.uses and not self.split
                and not signature.variadic and random.random() < 0.3):
            relay = self._hidden_segment("relay", signature)
            relay.storage, relay.attributes = "static inline", "ALWAYS_INLINE"
            self.segments.insert(0, relay)

        self.start = random.choice(self.ordinary)
        # Dropping a result may move arguments, and so change what is popped.
        if self.returns and random.random() < 0.2 and not self.uniform:
            prelude = self._signature("prelude")
            prelude.parameters = signature.parameters
            prelude.variadic = signature.variadic
            prelude.convention = signature.convention
            self.start = self._hidden_segment("start", prelude)
            self.segments.append(self.start)

    def _hidden_segment(self, name: str, signature: Signature) -> Segment:
        segment = self._segment(name, signature)
        segment.hidden, segment.checks_fuel = True, False
        return segment

    def _segment(self, name: str, signature: Signature) -> Segment:
        random = self.random
        external = random.random() < self.external
        storage, attributes = "" if external else "static", ""
        if random.random() < 0.05:
            storage += " WEAK" if external else " inline"
        elif "attributes" in self.uses and random.random() < 0.5:
            attributes = random.choice(ATTRIBUTES)
        if attributes == "REALIGN" and signature.convention == "FAST":
            attributes = ""  # The plugin's preserve_none refuses it.
        if ("attributes" in self.uses and self.ending == "environment"
                and random.random() < 0.3):
            attributes += " NORETURN"
        return Segment(f"{self.name}_{name}", signature, storage, attributes,
                       random.randrange(2) if self.split else self.file,
                       random.random() < 0.6,
                       qualifiers=list(map(self._qualifier, signature.parameters)))

    def _qualifier(self, type_: Type) -> str:
        if type_ == self.cell and self.random.random() < 0.4:
            return "RESTRICT"
        if "qualifiers" not in self.uses:
            return ""
        return self.random.choice(("", "const", "const", "volatile"))

    def _plan_tables(self) -> None:
        random = self.random
        kinds = ["const"] * 3 + ["mutable", "filled", "context"] * (not self.private)
        self.tables = [
            Table(f"{self.name}_table{i}", random.choice(self.signatures),
                  random.choice((1, 2, 2, 3, 4, 8)), random.choice(kinds))
            for i in range(random.choice((self.private, 1, 1, 1, 2)))]

    def successors(self, segment: Segment) -> list[Segment]:
        """What SEGMENT may name in a goto, or push."""
        others = [s for s in self.segments if s is not self.start or not s.hidden]
        if segment.checks_fuel:
            return others
        if segment not in others:
            return [s for s in others if s.frame is None]
        return others[others.index(segment) + 1:]

    def place(self, variable: str) -> str:
        """The lvalue of a state variable."""
        return {"parameter": variable, "context": f"c->{variable}",
                "global": f"{self.name}_{variable}"}[self.home[variable]]

    def frame_type(self, continuation: Segment) -> str:
        """A typed stack has one type of frame; a char stack one for each."""
        owner = continuation.name if self.stack == "char" else self.name
        return f"struct {owner}_frame"
