"""The two ways to write one program: as CbC, and as C with a trampoline."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from values import Signature, Type


class Dialect(ABC):
    """Spells whatever differs between the two versions."""

    needs_prototypes: bool

    @abstractmethod
    def returning(self, signature: Signature) -> str:
        """The specifiers of a segment's declaration."""

    @abstractmethod
    def pointer(self, to: Signature, inside: Signature | None) -> str:
        """The type of a pointer to a segment, in the parameters of INSIDE."""

    @abstractmethod
    def support(self, signature: Signature) -> str:
        """The definitions that the gotos so far to this type need."""

    @abstractmethod
    def goto(self, signature: Signature, target: str,
             arguments: list[str]) -> str:
        """A statement that leaves a segment for TARGET."""

    @abstractmethod
    def give(self, result: Type, value: str) -> str:
        """A statement that ends a chain with VALUE."""

    @abstractmethod
    def call(self, signature: Signature, target: str, arguments: list[str]) -> str:
        """An expression that runs a chain to its end, and has its result."""

    @abstractmethod
    def entry(self, name: str, result: str, setup: list[str], chain: str,
              returns: bool) -> str:
        """A C function that goes to the call CHAIN, and may use __return.  The
        chain has a result if it RETURNS."""

    def spell(self, type_: Type, inside: Signature | None = None) -> str:
        if isinstance(type_, Signature):
            return self.pointer(type_, inside)
        return type_.spelling

    def parameters(self, signature: Signature, qualifiers: Sequence[str] = ()) -> str:
        fixed = len(signature.parameters) - signature.variadic
        declarations = list(signature.state.values()) + [
            f"{self.spell(type_, signature)} {qualifiers[i] if qualifiers else ''} a{i}"
            for i, type_ in enumerate(signature.parameters[:fixed])]
        if signature.variadic:
            declarations.append("...")
        return ", ".join(declarations) or "void"


def function(head: str, body: list[str]) -> str:
    return "\n".join([head, "{", *(f"  {line}" for line in body), "}", ""])


class CbC(Dialect):
    needs_prototypes = False

    def returning(self, signature: Signature) -> str:
        result = self.spell(signature.result) if signature.result else ""
        return f"{signature.convention} __code {result}"

    def pointer(self, to: Signature, inside: Signature | None) -> str:
        return "__rectype *" if to is inside else f"{to.name} *"

    def support(self, signature: Signature) -> str:
        return ""

    def goto(self, signature: Signature, target: str,
             arguments: list[str]) -> str:
        return f"goto {self.call(signature, target, arguments)};"

    def give(self, result: Type, value: str) -> str:
        return f"return {value};"

    def call(self, signature: Signature, target: str, arguments: list[str]) -> str:
        return f"{target} ({', '.join(arguments)})"

    def entry(self, name: str, result: str, setup: list[str], chain: str,
              returns: bool) -> str:
        return function(f"{result} {name} (unsigned x)", [*setup, f"goto {chain};"])


class Trampoline(Dialect):
    """A goto stores its target and arguments, and returns to a loop.  A result
    waits in `outcome'."""

    needs_prototypes = True

    def __init__(self) -> None:
        self.used: set[Signature] = set()

    def returning(self, signature: Signature) -> str:
        return "void"

    def pointer(self, to: Signature, inside: Signature | None) -> str:
        return "void *"

    def support(self, signature: Signature) -> str:
        if signature not in self.used:
            return ""
        name = signature.name
        members = dict(signature.state) | {
            f"a{i}": f"{self.spell(type_)} a{i}"
            for i, type_ in enumerate(signature.parameters)}
        fields = "".join(f" {member};" for member in members.values())
        arguments = ", ".join(f"{name}_next.{member}" for member in members)
        return (f"static struct {{ {name} *target;{fields} }} {name}_next;\n"
                + function(f"static void {name}_resume (void)",
                           [f"{name}_next.target ({arguments});"]))

    def goto(self, signature: Signature, target: str,
             arguments: list[str]) -> str:
        self.used.add(signature)
        name = signature.name
        members = ["target", *signature.state,
                   *(f"a{i}" for i in range(len(signature.parameters)))]
        stores = "".join(f" {name}_next.{member} = {value};"
                         for member, value in zip(members, [target, *arguments]))
        return f"{{{stores} pending = {name}_resume; return; }}"

    def give(self, result: Type, value: str) -> str:
        return f"{{ *({self.spell(result)} *) outcome = {value}; return; }}"

    def call(self, signature: Signature, target: str, arguments: list[str]) -> str:
        result = (f", *({self.spell(signature.result)} *) outcome"
                  if signature.result else "")
        return f"({target} ({', '.join(arguments)}), trampoline (){result})"

    def entry(self, name: str, result: str, setup: list[str], chain: str,
              returns: bool) -> str:
        head = f"{result} {name} (unsigned x)"
        ending = ([f"return {chain};"] if returns
                  else [f"{chain};", f"return ({result}) {{ 0 }};"])
        if not any("__return" in line for line in setup):
            return function(head, [*setup, *ending])
        return (
            f"static {result} {name}_result;\n"
            + function(f"static void {name}_return ({result} r, void *env)", [
                f"{name}_result = r;", "longjmp (*(jmp_buf *) env, 1);"])
            + function(head, [
                "jmp_buf here;",
                f"void *__return = {name}_return, *__environment = &here;",
                *setup, f"if (setjmp (here)) return {name}_result;", *ending]))
