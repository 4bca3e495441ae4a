"""Build programs, each in its own directory, and keep them between runs."""

import hashlib
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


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
        return subprocess.check_output([*self.driver, "--version"],
                                       text=True).splitlines()[0]


def fingerprint(compiler: Compiler, inputs: Sequence[Path]) -> str:
    """Digest everything that decides what COMPILER makes of INPUTS."""
    digest = hashlib.sha256(repr((compiler, compiler.version)).encode())
    for path in [*inputs, *filter(None, [compiler.plugin])]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def build(compiler: Compiler, sources: Sequence[Path], program: Path,
          included: Sequence[Path] = ()) -> bool:
    """Make PROGRAM unless it is up to date, and say whether that worked.

    Its directory gets the objects, those of -flto too, and build.log.
    """
    directory = program.parent
    stamp = directory / "fingerprint"
    current = fingerprint(compiler, [*sources, *included])
    if stamp.exists() and stamp.read_text() == current:
        return program.exists()
    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir(parents=True)
    objects = [f"{source.stem}.o" for source in sources]
    with open(directory / "build.log", "w", buffering=1) as log:
        for arguments in (["-c", *map(str, sources)],
                          ["-save-temps", *objects, "-o", program.name]):
            command = compiler.command + arguments
            print(*command, file=log)
            if subprocess.call(command, cwd=directory, stderr=log):
                break
    stamp.write_text(current)
    return program.exists()


def text_bytes(objects: Sequence[Path]) -> int:
    """The size of the machine code in OBJECTS."""
    listing = subprocess.check_output(["size", "-A", *objects], text=True)
    return sum(int(line.split()[1]) for line in listing.splitlines()
               if line.startswith(".text"))
