"""What the sections of one benchmark run have in common."""

import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from build import ROOT, Compiler, build
from kernels import PEER_COMPILERS
from measure import Command, Sample, race

OPTIMIZER_OFF = "-fplugin-arg-cbc-no-optimize"


@dataclass
class Context:
    """The compilers, the directory, and the problems met so far."""

    cbc: Compiler
    directory: Path
    repetitions: int | None
    # Faults of the plugin's builds, which fail the run.
    failures: list[str] = field(default_factory=list)
    # Missing and faulty peers, which do not.
    notes: list[str] = field(default_factory=list)

    @cached_property
    def peers(self) -> dict[str, Compiler]:
        """The peer compilers that are installed."""
        found = {}
        for name in PEER_COMPILERS:
            lookup = subprocess.run([ROOT / "scripts/toolchain", name],
                                    capture_output=True, text=True)
            if lookup.returncode:
                self.notes.append(f"{name} is missing; fetch it with "
                                  f"`scripts/toolchain --install {name}`")
            else:
                found[name] = Compiler((lookup.stdout.strip(),))
        return found

    def fault(self, subject: str, variant: str, symptom: str) -> None:
        """Record that a VARIANT of SUBJECT is left out of the results."""
        is_peer = variant.startswith(PEER_COMPILERS)
        problems = self.notes if is_peer else self.failures
        problems.append(f"{subject}, {variant}: {symptom}")

    def build(self, subject: str, variant: str, compiler: Compiler,
              sources: Sequence[Path], program: Path,
              included: Sequence[Path]) -> bool:
        """Make PROGRAM, or record the fault."""
        built = build(compiler, sources, program, included)
        if not built:
            self.fault(subject, variant,
                       f"does not build; see {program.parent / 'build.log'}")
        return built

    def race(self, subject: str, commands: Mapping[str, Command],
             default_repetitions: int = 5) -> dict[str, Sample]:
        """Return the fastest run of each correct command."""
        fastest, faults = race(commands,
                               self.repetitions or default_repetitions)
        for variant, symptom in faults.items():
            self.fault(subject, variant, symptom)
        return fastest

    def milliseconds(self, subject: str,
                     commands: Mapping[str, Command]) -> dict[str, float]:
        """Return the least time of each correct command."""
        return {variant: 1000 * run.seconds
                for variant, run in self.race(subject, commands).items()}
