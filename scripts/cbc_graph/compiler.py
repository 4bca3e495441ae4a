"""Having the compiler describe a program, before and after optimisation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import graphviz
from .link import link
from .machine import Machine, decoded
from .tools import run


# What a dump has that would hide the statements: debug statements, progress
# messages, attributes and the declarations of temporaries.
CLUTTER = re.compile(r"""^\ *\#\ DEBUG\ .*\n | ^Removing\ basic\ block.*\n
    | ^__attribute__.*\n | (?<=^\{\n)(?:\ \ .*;\n)+\n""", re.MULTILINE | re.VERBOSE)


def functions_in(dump: Path) -> dict[str, str]:
    """The GIMPLE of each symbol.  A unit without functions has no dump."""
    text = dump.read_text("utf-8", "replace") if dump.exists() else ""
    _, *parts = re.split(r"(?m)^;; Function .* \((\S+), funcdef_no=.*\n", text)
    return {symbol: CLUTTER.sub("", body).strip()
            for symbol, body in zip(parts[::2], parts[1::2])}


@dataclass(frozen=True)
class Program:
    compiler: Sequence[str]
    sources: Sequence[str]
    flags: Sequence[str]
    scratch: Path

    def compile(self, *arguments: str) -> None:
        # Debug information keeps the scopes that tell what was inlined.
        run([*self.compiler, "-O2", "-o", str(self.scratch / "output"),
             *arguments, *self.flags, "-g"])

    def as_written(self) -> Machine:
        graph = self.scratch / "written.dot"
        units = []
        for source in self.sources:
            # -fsyntax-only would stop short of some errors.
            self.compile(f"-fplugin-arg-cbc-graph={graph}", "-S", source)
            units.append(graphviz.read(graph))
        return link(units)

    def optimize(self, *arguments: str) -> Machine:
        """What one run of the compiler with ARGUMENTS makes."""
        graph, dump = self.scratch / "optimized.dot", self.scratch / "gimple"
        dump.unlink(missing_ok=True)
        self.compile(f"-fplugin-arg-cbc-optimized-graph={graph}",
                     f"-fdump-tree-optimized={dump}", "-w", *arguments)
        machine, gimple = graphviz.read(graph), functions_in(dump)
        for node in machine.nodes:
            if "symbol" in node.attributes:
                node.gimple = gimple[decoded(node.attributes["symbol"])]
        return machine

    def as_optimized(self) -> Machine:
        lto = [flag for flag in self.flags
               if re.fullmatch("-flto(=.*)?|-fno-lto", flag)]
        if lto and lto[-1] != "-fno-lto":
            return link([self.optimize("-flto-partition=one", *self.sources)])
        return link([self.optimize("-c", source) for source in self.sources])
