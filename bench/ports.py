"""Fetch, port and build the real programs."""

import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, replace
from os.path import samefile
from pathlib import Path

from build import ROOT, Compiler, Recipe, first_error, run_cached
from context import MUSTTAIL_COMPILERS, OPTIMIZER_OFF, PEER_COMPILERS, Context
from measure import Command
from program import PROGRAMS, PortError, Program

C_CONVENTION = "-DC_CONVENTION"
PROFILE = "-profile"


@dataclass(frozen=True)
class Variant:
    """One way to build a program."""

    name: str
    # One of PEER_COMPILERS, or "cbc".
    compiler: str
    # Flags for the ported file, or None to leave that file untouched.
    flags: tuple[str, ...] | None = ()
    profiled: bool = False

    def with_profile(self) -> "Variant":
        return replace(self, name=self.name + PROFILE, profiled=True)


def variants(program: Program) -> Iterator[Variant]:
    """Every build that is timed.  The untouched ones come first."""
    usual = [Variant(f"{name}-untouched", name, None) for name in PEER_COMPILERS]
    usual += [Variant(f"{name}-musttail", name, (C_CONVENTION,))
              for name in MUSTTAIL_COMPILERS]
    for suffix, flags in [("", ()), *((suffix, (flag,)) for suffix, flag
                                      in program.forms.items())]:
        usual += [Variant(f"{name}-preserve_none{suffix}", name, flags)
                  for name in MUSTTAIL_COMPILERS]
        usual.append(Variant(f"cbc{suffix}", "cbc", flags))
    for variant in usual:
        yield from (variant, variant.with_profile())
    yield Variant("cbc-off", "cbc", (OPTIMIZER_OFF,))
    yield Variant("cbc-bare", "cbc", (C_CONVENTION,))
    yield Variant("cbc-bare-off", "cbc", (C_CONVENTION, OPTIMIZER_OFF))


class Port:
    """A program's prepared tree and its builds, in programs/NAME."""

    def __init__(self, context: Context, program: Program) -> None:
        self.context = context
        self.program = program
        self.directory = context.directory / "programs" / program.name
        self.tree = self.directory / "source"
        self.original = self.tree / program.interpreter
        self.ported = self.directory / f"{self.original.stem}-ported.c"
        self._prepare()
        self.ported.write_text(program.port(self.tree))

    def _prepare(self) -> None:
        fetch = subprocess.run([ROOT / "scripts/debian-source", self.program.package],
                               stdout=subprocess.PIPE, text=True)
        if fetch.returncode:
            raise PortError(f"cannot fetch the package {self.program.package}")
        scripts = list((PROGRAMS / self.program.name).glob("prepare"))
        commands: list[Command] = [["cp", "-a", f"{fetch.stdout.strip()}/.", "."]]
        # The package's own make must not inherit the variables of ours.
        commands += [["env", "-u", "MAKEFLAGS", "-u", "CC", script]
                     for script in scripts]
        if not run_cached(self.tree, commands, scripts):
            raise PortError(first_error(self.tree))

    def arguments(self, workload: Path) -> Command:
        return self.program.arguments(self.tree, workload)

    def build(self, variant: Variant) -> Path | None:
        """Make VARIANT, or record the fault.

        Only the ported file is compiled.  The other objects are those of the
        untouched build with the same compiler.
        """
        is_cbc = variant.compiler == "cbc"
        compiler = (self.context.cbc if is_cbc
                    else self.context.peer(variant.compiler, variant.profiled))
        if not compiler:
            return None
        name, stock = self._without_plugin() if is_cbc else (variant.compiler, compiler)
        sources = self.program.sources(self.tree)
        untouched = self._make(f"{name}-untouched{PROFILE * variant.profiled}",
                               stock, Recipe(sources), variant)
        if variant.flags is None or not untouched:
            return untouched

        folder = PROGRAMS / self.program.name
        return self._make(
            variant.name,
            compiler.with_flags(f"-I{ROOT}/include", f"-I{folder}",
                                f"-I{self.original.parent}", *variant.flags),
            Recipe([self.ported],
                   [ROOT / "include/cbc.h", PROGRAMS / "port.h", folder / "segments.h"],
                   [untouched.with_name(f"{source.stem}.o")
                    for source in sources if source != self.original]), variant)

    def _without_plugin(self) -> tuple[str, Compiler]:
        """The plugin's own GCC, under a peer's name if it is that peer."""
        cbc = self.context.cbc
        name = f"gcc-{cbc.version.split()[1].partition('.')[0]}"
        peer = self.context.peer(name) if name in PEER_COMPILERS else None
        if peer and len(cbc.driver) == 1 and samefile(cbc.driver[0], peer.driver[0]):
            return name, peer
        return "cbc", replace(cbc, plugin=None)

    def _make(self, name: str, compiler: Compiler, recipe: Recipe,
              variant: Variant) -> Path | None:
        training = self.program.workloads("tuning") if variant.profiled else []
        return self.context.build(
            self.program.name, variant.name,
            replace(compiler, flags=("-O2", "-fPIE", *self.program.flags,
                                     *compiler.flags)),
            Recipe(recipe.sources, [*recipe.included, *training],
                   [*recipe.linked, "-pie", "-lm"],
                   [self.arguments(workload) for workload in training]),
            self.directory / name / self.program.name)


def fetch_port(context: Context, program: Program) -> Port | None:
    """The port of PROGRAM, unless there is a fault to record."""
    try:
        return Port(context, program)
    except PortError as error:
        context.fault(program.name, "port", str(error))
        return None
