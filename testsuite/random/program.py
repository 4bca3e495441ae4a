"""Write the random program of a seed, as the text of two C files."""

from random import Random

from body import Body, SegmentBody, parts
from dialect import Dialect, function
from machine import Machine, Segment, Table
from values import INTEGERS, Scalar, Struct


class Writer:
    """Writes one machine.  NAME_run (x) runs it and returns a number."""

    def __init__(self, machine: Machine, dialect: Dialect,
                 named: set[Segment]) -> None:
        self.machine = machine
        self.dialect = dialect
        self.named = named
        self.storage = "" if machine.split else machine.random.choice(
            ("static ", "static ", "static " * machine.private))

    def body(self, h: str) -> Body:
        return Body(self.machine, self.dialect, self.named, h)

    def types(self) -> list[str]:
        machine, dialect, name = self.machine, self.dialect, self.machine.name
        signatures = [machine.exit, machine.report, *machine.signatures, machine.resume]
        structs = [*machine.structs, machine.holder]
        lines = [f"struct {name}_context; struct {name}_frame;"]
        lines += [f"{struct.spelling};" for struct in structs]
        lines += [f"typedef {dialect.returning(s)} {s.name} ({dialect.parameters(s)});"
                  for s in signatures
                  if s is not machine.report or dialect.needs_prototypes]
        lines += map(self.define, structs)
        lines += self.frames()
        if machine.has_context:
            members = "".join(
                [f" {type_} {variable};"
                 for variable, type_ in machine.variables.items()]
                + [f" {self.declare(table)};" for table in machine.tables
                   if table.kind == "context"])
            lines.append(f"struct {name}_context {{{members} }};")
        return lines + [dialect.support(s) for s in signatures]

    def define(self, struct: Struct) -> str:
        members = ""
        for i, (type_, length) in enumerate(struct.members):
            qualifier = " RESTRICT" if type_ == self.machine.cell else ""
            suffix = f"[{length}]" if length else ""
            if isinstance(type_, Scalar) and type_.width:
                suffix = f" : {type_.width}"
            members += f" {self.dialect.spell(type_)}{qualifier} m{i}{suffix};"
        return f"{struct.spelling} {{{members} }};"

    def frames(self) -> list[str]:
        machine, dialect = self.machine, self.dialect
        members: dict[str, str] = {}
        for segment in machine.continuations:
            frame = machine.frame_type(segment)
            members[frame] = members.get(frame, "") + "".join(
                f" {dialect.spell(type_)} {segment.name}_{i};"
                for i, type_ in enumerate(segment.frame or ()))
        head = f"struct {machine.name}_head"
        return [f"{head} {{ {dialect.spell(machine.resume)} next; }} ALIGNED;",
                *(f"{frame} {{ {head} head;{text} }};"
                  for frame, text in members.items())]

    def declare(self, table: Table) -> str:
        const = "const " if table.kind == "const" else ""
        return (f"{self.dialect.spell(table.signature)}{const}"
                f"{table.name}[{table.size}]")

    def globals(self) -> dict[str, str]:
        """The declarations of the machine's globals, and their initialisers."""
        machine, name = self.machine, self.machine.name
        variables = {f"{type_} {machine.place(variable)}": ""
                     for variable, type_ in machine.variables.items()
                     if machine.home[variable] == "global"}
        for table in machine.tables:
            if table.kind == "filled":
                variables[self.declare(table)] = ""
            elif table.kind != "context":
                entries = ", ".join(self.body("").address(table.signature)
                                    for _ in range(table.size))
                variables[self.declare(table)] = f" = {{ {entries} }}"
        if machine.inner:
            variables[f"{name}_exit *{name}_escape"] = ""
            variables[f"void *{name}_escape_env"] = ""
        return variables

    def head(self, segment: Segment) -> str:
        dialect, signature = self.dialect, segment.signature
        parameters = dialect.parameters(signature, segment.qualifiers)
        return (f"{segment.storage} {segment.attributes} {dialect.returning(signature)}"
                f" {segment.name} ({parameters})")

    def last(self) -> str:
        """The C function that ends a chain.  A pure one must not record that."""
        machine, dialect = self.machine, self.dialect
        report, attributes = machine.report, machine.report_attributes
        assert report.result
        lines = [] if attributes in ("PURE", "CONST") else ["record (x);"]
        specifiers = dialect.returning(report).replace("__code", "")
        return function(
            f"static {attributes} {specifiers} {machine.name}_last (unsigned x)",
            [*lines, dialect.give(report.result, self.body("x").value(report.result))])

    def setup(self, body: Body) -> list[str]:
        """Statements that give the state its first values."""
        machine, name = self.machine, self.machine.name
        lines = [f"{declaration};" for declaration in machine.leading.values()]
        if machine.has_context:
            lines.append(f"struct {name}_context context; c = &context;")
        first = {"h": "x", "fuel": str(machine.fuel), "done": "__return",
                 "sp": f"(void *) stack_tops[{int(bool(machine.outer))}]",
                 "env": "__environment"}
        lines += [f"{machine.place(variable)} = {first[variable]};"
                  for variable in machine.variables]
        for table in machine.tables:
            if table.kind in ("filled", "context"):
                owner = "c->" if table.kind == "context" else ""
                lines += [f"{owner}{table.name}[{i}] ="
                          f" {body.address(table.signature)};"
                          for i in range(table.size)]
        if machine.stack:
            lines.append(body.push(machine.continuations[0]))
        if machine.inner and machine.ending == "environment":
            lines.append(f"{name}_escape = __return;"
                         f" {name}_escape_env = __environment;")
        return lines

    def entry(self) -> str:
        """NAME_run, which starts the chain with a goto or a plain call."""
        machine, dialect, name = self.machine, self.dialect, self.machine.name
        body = self.body("x")
        setup = self.setup(body)
        if machine.random.random() < 0.2:
            setup.append("NOTED unsigned noted = x;")
        start, returns = machine.start, bool(machine.start.signature.result)
        arguments = body.arguments(start.signature)
        chain = dialect.call(start.signature, start.name, arguments)
        head = f"unsigned {name}_run (unsigned x)"
        called = machine.ending != "environment" and machine.random.random() < 0.5
        if called:
            self.named.add(start)
        if called and not returns:
            return function(head, [*setup, f"{chain};", "return trace;"])

        # A goto converts its result.  Without one it gives zero, and a null
        # pointer has no number to fold into.
        type_ = machine.result
        if (type_ in INTEGERS if returns else machine.ending != "environment"):
            type_ = machine.random.choice(INTEGERS)
        result = dialect.spell(type_)
        finish = f"return trace + {body.fold(list(parts('r', type_)))};"
        if called:
            return function(head, [*setup, f"{result} r = {chain};", finish])
        return (dialect.entry(f"{name}_enter", result, setup, chain, returns)
                + function(head, [f"{result} r = {name}_enter (x);", finish]))

    def write(self) -> tuple[list[str], list[str]]:
        """The text for each of the two files."""
        machine, dialect = self.machine, self.dialect
        variables = self.globals()
        code: tuple[list[str], list[str]] = ([], [])
        code[machine.file].append(self.entry())
        for segment in machine.segments:
            lines = SegmentBody(machine, dialect, self.named, segment).lines()
            code[segment.file].append(function(self.head(segment), lines))
        if machine.inner:
            inner = Writer(machine.inner, dialect, self.named).write()
            code[machine.file].extend(inner[machine.file])

        last = [self.last()] if machine.ending == "function" else []
        shared = self.types() + [
            f"{self.head(segment)};" for segment in machine.segments
            if segment in self.named or machine.split
            or dialect.needs_prototypes] + last
        if machine.inner:
            shared.append(f"unsigned {machine.inner.name}_run (unsigned);")
        code[machine.file][:0] = shared + [
            f"{self.storage}{declaration}{initialiser};"
            for declaration, initialiser in variables.items()]
        if machine.split:
            code[1 - machine.file][:0] = shared + [
                f"extern {declaration};" for declaration in variables]
        return code


def write_program(seed: int, without: frozenset[str],
                  dialect: Dialect) -> tuple[str, str]:
    """The program's entry is pSEED_run."""
    machine = Machine(Random(seed), f"p{seed}", without)
    first, second = Writer(machine, dialect, set()).write()
    return "\n".join(first) + "\n", "\n".join(second) + "\n"
