"""Compare random CbC programs with their trampoline versions.

`make check-random` runs this, and passes the compilers, the plugin, the flags
and the levels in the environment.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from dialect import CbC, Dialect, Trampoline
from machine import FEATURES
from program import write_program

HERE = Path(__file__).resolve().parent
RUN = str(HERE.parent / "lib" / "run-program")
# Programs share a compiler run, which costs more than a program does.
BATCH_SIZE = 100
HANG_SECONDS = 600
# These save a third of the time that the trampoline version takes to build.
QUICK = ("-fno-asynchronous-unwind-tables", "-fno-pie", "-no-pie")


class Failure(Exception):
    pass


@dataclass(frozen=True)
class Batch:
    """The programs of SEEDS, WITHOUT some features, to be built at LEVELS."""
    seeds: range
    without: frozenset[str]
    levels: Sequence[str]


def execute(directory: Path, *command: str) -> str:
    """Run COMMAND, keep it in the file `commands`, and return its output."""
    with (directory / "commands").open("a") as log:
        print(shlex.join(command), file=log)
    process = subprocess.run(["timeout", str(HANG_SECONDS), *command],
                             cwd=directory, text=True, capture_output=True)
    if process.returncode:
        raise Failure(f"status {process.returncode}: {shlex.join(command)}\n"
                      f"{process.stderr[:2000]}")
    return process.stdout


def write_sources(directory: Path, stem: str, dialect: Dialect,
                  batch: Batch) -> list[str]:
    texts = zip(*(write_program(seed, batch.without, dialect)
                  for seed in batch.seeds))
    names = [f"{stem}-1.c", f"{stem}-2.c"]
    for name, text in zip(names, texts):
        (directory / name).write_text('#include "runtime.h"\n' + "".join(text))
    return names


def write_runtime(directory: Path, seeds: Sequence[int]) -> None:
    shutil.copy(HERE / "parts" / "runtime.h", directory)
    (directory / "runtime.c").write_text(
        (HERE / "parts" / "runtime.c").read_text()
        + "".join(f"unsigned p{seed}_run (unsigned);\n" for seed in seeds)
        + "const struct program programs[] = {\n"
        + "".join(f"  {{ {seed}, p{seed}_run }},\n" for seed in seeds)
        + "  { 0, 0 }\n};\n")


def compare(directory: Path, batch: Batch) -> None:
    """Raise Failure unless every level agrees with the trampoline."""
    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir(parents=True)
    run = partial(execute, directory)
    cc = shlex.split(os.environ["CBC_CC"])
    flags = ["-Wno-psabi", *shlex.split(os.environ["CBC_FLAGS"])]
    plugin = f"-fplugin={os.environ['CBC_BUILD']}/cbc.so"

    write_runtime(directory, batch.seeds)
    # The hashes are the same on every target.
    run(*shlex.split(os.environ["CBC_REFERENCE"]), "-w", "-Wno-psabi", "-DTRAMPOLINE",
        *QUICK, "runtime.c", "-o", "trampoline",
        *write_sources(directory, "trampoline", Trampoline(), batch))
    expected = run("./trampoline").splitlines()
    if len(expected) != len(batch.seeds):
        raise Failure("the trampoline version did not run every program")

    sources = write_sources(directory, "cbc", CbC(), batch)
    run(*cc, plugin, *flags, "-fno-lto", "-O0", "-c", "runtime.c")
    for level in batch.levels:
        run(*cc, plugin, "-Werror=incompatible-pointer-types", *flags,
            *level.split(","), *sources, "runtime.o", "-o", "cbc")
        actual = run(RUN, "./cbc").splitlines()
        if actual != expected:
            wrong = [line for line in expected if line not in actual]
            raise Failure(f"at {level}, no output {wrong[:5]}")
    shutil.rmtree(directory)


def check(root: Path, batch: Batch) -> str | None:
    """Describe a failure in BATCH, narrowed to as few programs as still fail."""
    seeds = batch.seeds
    directory = root / f"seeds-{seeds[0]}-{seeds[-1]}"
    try:
        compare(directory, batch)
    except Failure as failure:
        middle = len(seeds) // 2
        for half in (seeds[:middle], seeds[middle:]) if middle else ():
            if narrower := check(root, replace(batch, seeds=half)):
                shutil.rmtree(directory)
                return narrower
        return f"FAILED: {directory}: {failure}"
    return None


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("directory", type=Path, help="where failures are kept")
    add("--seed", type=int, default=0, help="the first seed")
    add("--count", type=int, default=BATCH_SIZE)
    add("--jobs", type=int, default=1)
    add("--without", nargs="*", choices=FEATURES, default=[],
        help="features to leave out")
    add("--rotate", action="store_true", help="give each batch one level only")
    arguments = parser.parse_args()
    if arguments.seed < 0 or min(arguments.count, arguments.jobs) < 1:
        parser.error("--seed, --count or --jobs is too small")
    if not os.environ["CBC_LEVELS"].split():
        parser.error("no optimisation level")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    levels = os.environ["CBC_LEVELS"].split()
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    batches = [
        Batch(seeds[i:i + BATCH_SIZE], frozenset(arguments.without),
              [levels[seeds[i] // BATCH_SIZE % len(levels)]] if arguments.rotate
              else levels)
        for i in range(0, len(seeds), BATCH_SIZE)]
    failed = 0
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for report in pool.map(partial(check, arguments.directory), batches):
            if report:
                print(report, flush=True)
                failed += 1
    print(f"{len(seeds)} programs in {len(batches)} batches, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
