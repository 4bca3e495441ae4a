"""What the benchmark needs to know about a real interpreter."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from build import ROOT
from measure import Command

PROGRAMS = ROOT / "bench/programs"
HALVES = ("held-back", "tuning")


@dataclass(frozen=True)
class Test:
    """A run of the interpreter, which must succeed."""

    arguments: Command
    directory: Path
    # What it must print, if that is not just what the untouched build prints.
    reference: Path | None = None


@dataclass(frozen=True)
class Program:
    """An interpreter.  Each function takes its prepared source tree."""

    # Its folder in bench/programs, which has `segments.h', the workloads, and
    # perhaps a script `prepare' that is run once in a copy of the tree.
    name: str
    package: str
    sources: Callable[[Path], Sequence[Path]]
    # The one of those that is ported, relative to the tree, and its new text.
    interpreter: str
    port: Callable[[Path], str]
    # Its authors' flags, apart from -O2 and warnings.
    flags: tuple[str, ...]
    # The arguments that run a workload.
    arguments: Callable[[Path, Path], Command]
    tests: Callable[[Path], Sequence[Test]]
    # Other forms of the port: the suffix of their builds, and their flag.
    forms: Mapping[str, str] = field(default_factory=dict)

    def workloads(self, half: str) -> list[Path]:
        return sorted((PROGRAMS / self.name / half).iterdir())


class PortError(Exception):
    """The source does not have the shape that its port expects."""


def parts(pattern: str, text: str) -> tuple[str, ...]:
    """The groups of PATTERN in TEXT.  A dot matches a newline too."""
    match = re.search(pattern, text, re.M | re.S)
    if not match:
        raise PortError(f"nothing matches {pattern}")
    return match.groups()


def rewrite(pattern: str, replacement: str, text: str) -> str:
    """Replace each match of PATTERN, of which there must be some."""
    parts(pattern, text)
    return re.sub(pattern, replacement, text, flags=re.M | re.S)


def list_macro(name: str, items: Iterable[str]) -> str:
    """Define NAME (X) as X of each of ITEMS."""
    return f"#define {name}(X) {' '.join(f'X ({item})' for item in items)}\n"
