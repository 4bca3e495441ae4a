"""The two ways to write one program: as CbC, and as C with a trampoline."""

from abc import ABC, abstractmethod

from values import Signature, Type


class Dialect(ABC):
    """Spells whatever differs between the two versions."""

    code: str
    needs_prototypes: bool

    @abstractmethod
    def pointer(self, to: Signature, inside: Signature | None) -> str:
        """The type of a pointer to a segment, in the parameters of INSIDE."""

    @abstractmethod
    def support(self, signature: Signature) -> str:
        """The definitions that gotos to segments of this type need."""

    @abstractmethod
    def goto(self, signature: Signature, target: str,
             arguments: list[str]) -> str:
        """A statement that leaves a segment for TARGET."""

    @abstractmethod
    def call(self, target: str, arguments: list[str]) -> str:
        """A statement that runs a chain to its end."""

    @abstractmethod
    def entry(self, name: str, result: str, setup: list[str], target: str,
              arguments: list[str]) -> str:
        """A C function that starts a chain, and may use __return."""

    def spell(self, type_: Type, inside: Signature | None = None) -> str:
        if isinstance(type_, Signature):
            return self.pointer(type_, inside)
        return type_.spelling

    def parameters(self, signature: Signature) -> str:
        fixed = len(signature.parameters) - signature.variadic
        declarations = list(signature.state.values()) + [
            f"{self.spell(type_, signature)} a{i}"
            for i, type_ in enumerate(signature.parameters[:fixed])]
        if signature.variadic:
            declarations.append("...")
        return ", ".join(declarations) or "void"


def function(head: str, body: list[str]) -> str:
    return "\n".join([head, "{", *(f"  {line}" for line in body), "}", ""])


class CbC(Dialect):
    code = "__code"
    needs_prototypes = False

    def pointer(self, to: Signature, inside: Signature | None) -> str:
        return "__rectype *" if to is inside else f"{to.name} *"

    def support(self, signature: Signature) -> str:
        return ""

    def goto(self, signature: Signature, target: str,
             arguments: list[str]) -> str:
        return f"goto {target} ({', '.join(arguments)});"

    def call(self, target: str, arguments: list[str]) -> str:
        return f"{target} ({', '.join(arguments)});"

    def entry(self, name: str, result: str, setup: list[str], target: str,
              arguments: list[str]) -> str:
        return function(f"{result} {name} (unsigned x)",
                        [*setup, "goto " + self.call(target, arguments)])


class Trampoline(Dialect):
    """A goto stores its target and arguments, and returns to a loop."""

    code = "void"
    needs_prototypes = True

    def pointer(self, to: Signature, inside: Signature | None) -> str:
        return "void *"

    def support(self, signature: Signature) -> str:
        name = signature.name
        members = dict(signature.state) | {
            f"a{i}": f"{self.spell(type_)} a{i}"
            for i, type_ in enumerate(signature.parameters)}
        fields = "".join(f" {member};" for member in members.values())
        arguments = ", ".join(f"{name}_next.{member}" for member in members)
        return (f"static struct {name}_call {{ {name} *target;{fields} }}"
                f" {name}_next;\n"
                + function(f"static void {name}_resume (void)",
                           [f"{name}_next.target ({arguments});"]))

    def goto(self, signature: Signature, target: str,
             arguments: list[str]) -> str:
        name = signature.name
        values = ", ".join([f"({name} *) {target}", *arguments])
        return (f"{{ {name}_next = (struct {name}_call) {{ {values} }};"
                f" pending = {name}_resume; return; }}")

    def call(self, target: str, arguments: list[str]) -> str:
        return f"{{ {target} ({', '.join(arguments)}); trampoline (); }}"

    def entry(self, name: str, result: str, setup: list[str], target: str,
              arguments: list[str]) -> str:
        return (
            f"static {result} {name}_result;\n"
            + function(f"static void {name}_return ({result} r, void *env)", [
                f"{name}_result = r;", "longjmp (*(jmp_buf *) env, 1);"])
            + function(f"{result} {name} (unsigned x)", [
                "jmp_buf here;",
                f"void *__return = {name}_return, *__environment = &here;",
                *setup,
                f"if (setjmp (here)) return {name}_result;",
                self.call(target, arguments),
                f"return ({result}) {{ 0 }};"]))
