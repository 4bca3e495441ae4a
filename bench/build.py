"""Build programs, each in its own directory, and keep them between runs."""

import hashlib
import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from measure import Command

ROOT = Path(__file__).resolve().parent.parent


@cache
def version_of(driver: tuple[str, ...]) -> str:
    banner = subprocess.check_output([*driver, "--version"], text=True)
    name = "clang" if "clang version" in banner else "GCC"
    number = subprocess.check_output(
        [*driver, "-dumpversion" if name == "clang" else "-dumpfullversion"],
        text=True)
    return f"{name} {number.strip()}"


@dataclass(frozen=True)
class Compiler:
    """A compiler with its flags, and the plugin that it loads, if any."""

    driver: tuple[str, ...]
    plugin: Path | None = None
    flags: tuple[str, ...] = ()

    def with_flags(self, *flags: str) -> "Compiler":
        return replace(self, flags=self.flags + flags)

    @property
    def command(self) -> list[str]:
        load = [f"-fplugin={self.plugin}"] if self.plugin else []
        return [*self.driver, *load, "-std=gnu17", *self.flags]

    @property
    def version(self) -> str:
        return version_of(self.driver)


@dataclass(frozen=True)
class Recipe:
    """What a program is made from."""

    sources: Sequence[Path]
    # Other files that it depends on.
    included: Sequence[Path] = ()
    # Objects and libraries for the link.
    linked: Command = ()
    # The arguments of the runs that train a profile, if it is to have one.
    training: Sequence[Command] = ()


def run_cached(directory: Path, commands: Sequence[Command],
               inputs: Sequence[Path], identity: str = "") -> bool:
    """Run COMMANDS in an emptied DIRECTORY, and say whether they all succeed.

    Nothing runs if they, IDENTITY and the contents of INPUTS are as they were
    last time.  What they print is in build.log.
    """
    lines = [" ".join(map(str, command)) for command in commands]
    digest = hashlib.sha256(
        repr((identity, lines)).replace(str(ROOT), "").encode())
    for path in inputs:
        digest.update(path.read_bytes())
    stamp = directory / "fingerprint"
    outcomes = {f"{digest.hexdigest()} {ok}": ok for ok in (True, False)}
    if stamp.exists() and stamp.read_text() in outcomes:
        return outcomes[stamp.read_text()]

    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir(parents=True)
    with open(directory / "build.log", "w", buffering=1) as log:
        for command, line in zip(commands, lines):
            print(line, file=log)
            status = subprocess.call(command, cwd=directory, stdout=log,
                                     stderr=log, stdin=subprocess.DEVNULL)
            if status:
                print(f"error: {Path(command[0]).name} gave exit status "
                      f"{status}", file=log)
                break
    stamp.write_text(f"{digest.hexdigest()} {not status}")
    return not status


def first_error(directory: Path) -> str:
    """Why the commands that ran in DIRECTORY failed."""
    log = (directory / "build.log").read_text(errors="replace")
    return str(re.findall(r"error: (.*)", log)[0])


def build(compiler: Compiler, recipe: Recipe, program: Path) -> bool:
    """Make PROGRAM unless it is up to date, and say whether that worked.

    Its objects stay beside it.
    """
    def make(*flags: str) -> list[Command]:
        command = [*compiler.command, *flags]
        objects = [f"{source.stem}.o" for source in recipe.sources]
        return [[*command, "-c", *recipe.sources],
                [*command, *objects, *recipe.linked, "-o", program.name]]

    runs = [[program, *arguments] for arguments in recipe.training]
    if not runs:
        commands = make()
    elif compiler.version.startswith("clang"):
        profdata = Path(compiler.driver[0]).with_name("llvm-profdata")
        commands = [*make("-fprofile-generate=raw"), *runs,
                    [profdata, "merge", "raw", "-o", "default.profdata"],
                    *make("-fprofile-use")]
    else:
        commands = [*make("-fprofile-generate"), *runs, *make("-fprofile-use")]
    inputs = [*recipe.sources, *recipe.included, compiler.plugin,
              *recipe.linked]
    return run_cached(program.parent, commands,
                      [path for path in inputs if isinstance(path, Path)],
                      compiler.version)
