"""Random statements and expressions for the functions of one machine."""

from collections.abc import Callable, Iterator

from dialect import Dialect
from machine import Machine, Segment, Table
from values import Scalar, Signature, Struct, Type


def parts(expression: str, type_: Type) -> Iterator[tuple[str, Type]]:
    """The value itself, and its members; of an array, both ends."""
    yield expression, type_
    if isinstance(type_, Struct):
        for i, (member, length) in enumerate(type_.members):
            for index in ("[0]", f"[{length - 1}]") if length else ("",):
                yield from parts(f"{expression}.m{i}{index}", member)


class Body:
    """Writes one function.  NAMED gathers the segments that need a prototype.

    Expressions have no side effects, so their order never matters.
    """

    def __init__(self, machine: Machine, dialect: Dialect,
                 named: set[Segment], h: str) -> None:
        self.machine = machine
        self.random = machine.random
        self.dialect = dialect
        self.named = named
        self.h = h
        self.values: list[tuple[str, Type]] = []

    def number(self) -> str:
        return self.random.choice((
            self.h, f"{self.h} >> {self.random.randint(1, 20)}",
            f"{self.h} + {self.random.randint(1, 99)}",
            f"{self.random.randint(0, 999)}u"))

    def condition(self) -> str:
        mask = self.random.choice((1, 1, 3, 15))
        return f"{self.h} >> {self.random.randint(4, 24)} & {mask}"

    def address(self, signature: Signature) -> str:
        segment = self.random.choice(
            [s for s in self.machine.ordinary if s.signature is signature])
        self.named.add(segment)
        return segment.name

    def slot(self, table: Table) -> str:
        index = (f"({self.h} >> {self.random.randint(3, 20)}) % {table.size}"
                 if self.random.random() < 0.8
                 else self.random.randrange(table.size))
        owner = "c->" if table.kind == "context" else ""
        return f"{owner}{table.name}[{index}]"

    def value(self, type_: Type) -> str:
        """A value in scope, which permutes the parameters, or a new one."""
        known = [name for name, other in self.values if other == type_]
        if known and self.random.random() < 0.7:
            return self.random.choice(known)
        if isinstance(type_, Scalar):
            return type_.make.format(self.number())
        if isinstance(type_, Signature):
            if self.random.random() < 0.7:
                return self.address(type_)
            return (f"({self.condition()} ? {self.address(type_)}"
                    f" : {self.address(type_)})")
        members = ", ".join(
            f"{{ {self.value(member)}, [{length - 1}] = {self.value(member)} }}"
            if length else self.value(member)
            for member, length in type_.members)
        return f"(({type_.spelling}) {{ {members} }})"

    def fold(self, values: list[tuple[str, Type]]) -> str:
        """An unsigned number that depends on all of VALUES."""
        terms = ["1"]
        for name, type_ in values:
            if isinstance(type_, Scalar):
                terms.append(f"{2 * len(terms) + 1} * {type_.fold.format(name)}")
            elif isinstance(type_, Signature) and self.random.random() < 0.4:
                terms.append(f"({name} == {self.address(type_)})")
        return " + ".join(terms)

    def arguments(self, signature: Signature) -> list[str]:
        return [*signature.state, *map(self.value, signature.parameters)]

    def goto(self, signature: Signature, target: str) -> str:
        return self.dialect.goto(signature, target, self.arguments(signature))

    def push(self, continuation: Segment) -> str:
        machine = self.machine
        sp, frame = machine.place("sp"), machine.frame_type(continuation)
        self.named.add(continuation)
        if machine.stack == "char":
            move, top = f"{sp} -= sizeof ({frame});", f"(({frame} *) {sp})"
        else:
            move, top = f"{sp}--;", sp
        return " ".join([
            move, f"{top}->head.next = {continuation.name};",
            *(f"{top}->{continuation.name}_{i} = {self.value(type_)};"
              for i, type_ in enumerate(continuation.frame or ()))])


class SegmentBody(Body):
    def __init__(self, machine: Machine, dialect: Dialect,
                 named: set[Segment], segment: Segment) -> None:
        super().__init__(machine, dialect, named, machine.place("h"))
        self.segment = segment
        self.reachable = machine.successors(segment)
        self.assignable: list[tuple[str, Type]] = []
        # Whether a restrict pointer is in scope.
        self.exclusive = ("RESTRICT" in segment.qualifiers
                          or machine.holder in segment.signature.parameters)

    def lines(self) -> list[str]:
        machine, h = self.machine, self.h
        lines = self.receive() + self.unwind()
        multiplier = self.random.randrange(1 << 20, 1 << 31) | 1
        lines.append(f"{h} = {h} * {multiplier}u + {self.fold(self.values)};")
        lines += self.touch_cells()
        for i in range(self.random.choice((0, 0, 0, 0, 1, 1, 2))):
            lines += self.work(f"t{i}")

        if self.segment.checks_fuel:
            lines.append(f"if (--{machine.place('fuel')} <= 0) {self.finish()}")
        shape = self.random.random()
        if shape < 0.05:
            lines += [f"switch ({h} >> 9 & 3) {{", f"case 0: {self.leave()}",
                      f"case 2: {self.leave()}", "}"]
        elif shape < 0.35:
            lines.append(f"if ({self.condition()}) {self.leave()}")
        return [*lines, self.leave()]

    def receive(self) -> list[str]:
        """Bring the parameters into scope."""
        signature = self.segment.signature
        fixed = len(signature.parameters) - signature.variadic
        lines = []
        for i, type_ in enumerate(signature.parameters):
            self.values += parts(f"a{i}", type_)
            if self.segment.qualifiers[i] != "const" and not self.exclusive:
                self.assignable += parts(f"a{i}", type_)
            if i >= fixed:
                spelling = self.dialect.spell(type_)
                lines.append(f"{spelling} a{i} = va_arg (rest, {spelling});")
        if not lines:
            return []
        return [f"va_list rest; va_start (rest, a{fixed - 1});", *lines,
                "va_end (rest);"]

    def unwind(self) -> list[str]:
        """In a continuation, read its frame and, unless last, remove it."""
        machine, segment = self.machine, self.segment
        if segment.frame is None:
            return []
        sp, frame = machine.place("sp"), machine.frame_type(segment)
        lines = []
        for i, type_ in enumerate(segment.frame):
            lines.append(f"{self.dialect.spell(type_)} f{i} ="
                         f" (({frame} *) {sp})->{segment.name}_{i};")
            self.values += parts(f"f{i}", type_)
            self.assignable += parts(f"f{i}", type_)
        if segment is not machine.continuations[0]:
            lines.append(f"{sp} += sizeof ({frame});"
                         if machine.stack == "char" else f"{sp}++;")
        return lines

    def touch_cells(self) -> list[str]:
        """Read and write cells; beside a restrict pointer, through one only."""
        pointers = [name for name, type_ in self.values if type_ == self.machine.cell]
        if not pointers:
            return []
        h, first = self.h, self.random.choice(pointers)
        second = first if self.exclusive else self.random.choice(
            [*pointers, self.machine.cell.make.format("0")])
        return [f"{h} += *{second}; *{first} = {h}; {h} += 3 * *{second};"]

    def work(self, local: str) -> list[str]:
        """Statements with an effect, which may declare the name LOCAL."""
        machine, h = self.machine, self.h
        choices: list[Callable[[], str]] = [
            lambda: f"{h} += mix ({h});",
            lambda: f"if (!({h} & 0x3000)) {h} ^= mix ({h});",
            lambda: f"unsigned {local} = {h}; stir (&{local}); {h} += {local};",
            lambda: f"for (unsigned i = {h} >> 8 & 3; i; i--) {h} += i * i;",
            lambda: f"{h} += trace;",
            lambda: f"NOTED unsigned {local} = {h};",
            lambda: self.random.choice((
                f"unsigned {local}[({h} & 7) + 1];",
                f"unsigned *{local} = __builtin_alloca (({h} & 63) + 4);"))
            + f" *{local} = {h}; stir ({local}); {h} += *{local};"]
        if self.assignable:
            choices += [self.assign] * 2
        if any(table.kind != "const" for table in machine.tables):
            choices += [self.change_table] * 4
        if machine.tables:
            choices.append(self.compare_slot)
        lines = [self.random.choice(choices)()]
        if machine.inner and self.random.random() < 0.7:
            lines.append(f"{h} += {machine.inner.name}_run ({h});")
        return lines

    def assign(self) -> str:
        name, type_ = self.random.choice(self.assignable)
        return f"{name} = {self.value(type_)};"

    def change_table(self) -> str:
        table = self.random.choice(
            [table for table in self.machine.tables if table.kind != "const"])
        slot, value = self.slot(table), self.value(table.signature)
        if self.random.random() < 0.7:
            return f"if ({self.condition()}) {slot} = {value};"
        return f"poke (&{slot}, (void (*) (void)) {value});"

    def compare_slot(self) -> str:
        table = self.random.choice(self.machine.tables)
        return (f"{self.h} += {self.slot(table)} =="
                f" {self.value(table.signature)};")

    def leave(self) -> str:
        """One statement that ends in a goto."""
        machine = self.machine
        choices: list[Callable[[], str]] = []
        if machine.stack:
            choices += [self.pop] * 2
        if self.segment.checks_fuel and self.segment.frame is None:
            choices.append(self.again)
        if any(segment.frame is None for segment in self.reachable):
            choices += [self.direct] * 2
            if self.pushable():
                choices += [self.push_and_go] * 3
        if self.segment.checks_fuel:
            choices.append(self.computed)
            if machine.tables:
                choices += [self.through_table] * 5
            if self.pointers():
                choices += [self.through_value] * 3
        return self.random.choice(choices)()

    def pushable(self) -> list[Segment]:
        return [segment for segment in self.machine.continuations[1:]
                if segment in self.reachable]

    def pointers(self) -> list[tuple[str, Signature]]:
        return [(name, type_) for name, type_ in self.values
                if isinstance(type_, Signature)]

    def direct(self) -> str:
        target = self.random.choice(
            [segment for segment in self.reachable if segment.frame is None])
        return self.goto(target.signature, target.name)

    def again(self) -> str:
        return self.goto(self.segment.signature, self.segment.name)

    def push_and_go(self) -> str:
        push = self.push(self.random.choice(self.pushable()))
        return f"{{ {push} {self.direct()} }}"

    def pop(self) -> str:
        machine = self.machine
        sp = machine.place("sp")
        return self.goto(machine.resume, (
            f"((struct {machine.name}_head *) {sp})->next"
            if machine.stack == "char" else f"{sp}->head.next"))

    def computed(self) -> str:
        signature = self.random.choice(self.machine.signatures)
        return self.goto(signature, f"({self.value(signature)})")

    def through_table(self) -> str:
        table = self.random.choice(self.machine.tables)
        return self.goto(table.signature, self.slot(table))

    def through_value(self) -> str:
        name, signature = self.random.choice(self.pointers())
        return self.goto(signature, name)

    def finish(self) -> str:
        """End the chain, or now and then the outer machine's as well."""
        machine, h, outer = self.machine, self.h, self.machine.outer
        if machine.ending == "environment":
            end = self.dialect.goto(machine.exit, machine.place("done"), [
                self.value(machine.result), machine.place("env")])
        elif machine.ending == "function":
            end = self.dialect.goto(machine.report, f"{machine.name}_last", [h])
        elif machine.returns:
            end = self.dialect.give(machine.result, self.value(machine.result))
        else:
            end = "return;"
        if (outer and outer.ending == "environment" and not outer.split
                and machine.may_escape):
            result = Body(outer, self.dialect, self.named, h).value(outer.result)
            escape = self.dialect.goto(outer.exit, f"{outer.name}_escape",
                                       [result, f"{outer.name}_escape_env"])
            end = f"if (!({h} >> 8 & 63)) {escape} {end}"
        return f"{{ trace += {h}; {end} }}"
