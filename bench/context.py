"""What the sections of one benchmark run have in common."""

import re
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from build import ROOT, Compiler, Recipe, build, first_error
from measure import Command, Sample, race

OPTIMIZER_OFF = "-fplugin-arg-cbc-no-optimize"
PEER_COMPILERS = ("gcc-12", "gcc-16", "clang")
MUSTTAIL_COMPILERS = ("gcc-16", "clang")
# The newest clang comes without the tools for profiles.
PROFILING_COMPILERS = {"clang": "clang-22"}


def is_peer(variant: str) -> bool:
    return variant.startswith(PEER_COMPILERS)


@dataclass
class Context:
    """The compilers, the directory, and the problems met so far."""

    cbc: Compiler
    directory: Path
    repetitions: int | None
    # Shell patterns for the names of the builds to make.
    variants: Sequence[str] = ("*",)
    # Faults of the plugin's builds, which fail the run.
    failures: list[str] = field(default_factory=list)
    # Missing and faulty peers, which do not.
    notes: list[str] = field(default_factory=list)
    # The peer compilers that were asked for.
    toolchains: dict[str, Compiler | None] = field(default_factory=dict)

    def peer(self, name: str, profiling: bool = False) -> Compiler | None:
        """One of PEER_COMPILERS, if it is installed."""
        if profiling:
            name = PROFILING_COMPILERS.get(name, name)
        if name not in self.toolchains:
            lookup = subprocess.run([ROOT / "scripts/toolchain", name],
                                    capture_output=True, text=True)
            if lookup.returncode:
                self.notes.append(f"{name} is missing; fetch it with "
                                  f"`scripts/toolchain --install {name}`")
            self.toolchains[name] = (None if lookup.returncode
                                     else Compiler((lookup.stdout.strip(),)))
        return self.toolchains[name]

    def wants(self, variant: str) -> bool:
        return any(fnmatchcase(variant, pattern) for pattern in self.variants)

    def fault(self, subject: str, variant: str, symptom: str) -> None:
        """Record that a VARIANT of SUBJECT is left out of the results."""
        problems = self.notes if is_peer(variant) else self.failures
        problems.append(f"{subject}, {variant}: {symptom}")

    def build(self, subject: str, variant: str, compiler: Compiler,
              recipe: Recipe, program: Path) -> Path | None:
        """Make and return PROGRAM, or record the fault."""
        if recipe.training and re.match(r"gcc-\d+-(musttail|preserve_none)", variant):
            # GCC miscounts the edges around musttail, and refuses its own profile.
            compiler = compiler.with_flags("-fprofile-correction")
        if build(compiler, recipe, program):
            return program
        self.fault(subject, variant,
                   f"does not build: {first_error(program.parent)}")
        return None

    def race(self, subject: str, commands: Mapping[str, Command],
             default_repetitions: int = 5) -> dict[str, Sample]:
        """Return the fastest run of each correct command."""
        fastest, faults = race(commands,
                               self.repetitions or default_repetitions)
        for variant, symptom in faults.items():
            self.fault(subject, variant, symptom)
        return fastest

    def milliseconds(self, subject: str, commands: Mapping[str, Command],
                     default_repetitions: int = 5) -> dict[str, float]:
        """Return the least time of each correct command."""
        return {variant: 1000 * run.seconds for variant, run
                in self.race(subject, commands, default_repetitions).items()}
