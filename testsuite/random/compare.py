"""Compare random CbC programs with their trampoline versions.

`make check-random` runs this, and passes the compiler, the plugin, the flags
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
from functools import partial
from pathlib import Path

from dialect import CbC, Dialect, Trampoline
from program import write_program

HERE = Path(__file__).resolve().parent
RUN = str(HERE.parent / "lib" / "run-program")
# Programs share a compiler run, which costs more than a program does.
BATCH_SIZE = 50
HANG_SECONDS = 600


class Failure(Exception):
    pass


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
                  seeds: Sequence[int]) -> list[str]:
    texts = zip(*(write_program(seed, dialect) for seed in seeds))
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


def compare(directory: Path, seeds: Sequence[int]) -> None:
    """Raise Failure unless every level agrees with the trampoline."""
    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir(parents=True)
    run = partial(execute, directory)
    cc = shlex.split(os.environ["CBC_CC"])
    flags = ["-Wno-psabi", *shlex.split(os.environ["CBC_FLAGS"])]
    plugin = f"-fplugin={os.environ['CBC_BUILD']}/cbc.so"

    write_runtime(directory, seeds)
    # The size of a frame, and so the depth of a stack, depends on the target.
    target = [flag for flag in flags if flag.startswith("-m")]
    run(*cc, *target, "-w", "runtime.c", "-o", "trampoline",
        *write_sources(directory, "trampoline", Trampoline(), seeds))
    expected = run(RUN, "./trampoline").splitlines()
    if len(expected) != len(seeds):
        raise Failure("the trampoline version did not run every program")

    sources = write_sources(directory, "cbc", CbC(), seeds)
    run(*cc, plugin, *flags, "-fno-lto", "-O1", "-c", "runtime.c")
    for level in os.environ["CBC_LEVELS"].split():
        run(*cc, plugin, "-Werror=incompatible-pointer-types", *flags,
            *level.split(","), *sources, "runtime.o", "-o", "cbc")
        actual = run(RUN, "./cbc").splitlines()
        if actual != expected:
            wrong = [line for line in expected if line not in actual]
            raise Failure(f"at {level}, no output {wrong[:5]}")
    shutil.rmtree(directory)


def check(root: Path, seeds: range) -> str | None:
    """Describe a failure among SEEDS, narrowed to as few as still fail."""
    directory = root / f"seeds-{seeds[0]}-{seeds[-1]}"
    try:
        compare(directory, seeds)
    except Failure as failure:
        middle = len(seeds) // 2
        for half in (seeds[:middle], seeds[middle:]) if middle else ():
            if narrower := check(root, half):
                shutil.rmtree(directory)
                return narrower
        return f"FAILED: {directory}: {failure}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path, help="where failures are kept")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=BATCH_SIZE)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.seed < 0 or min(arguments.count, arguments.jobs) < 1:
        parser.error("--seed, --count or --jobs is too small")
    if not os.environ["CBC_LEVELS"].split():
        parser.error("no optimisation level")

    seeds = range(arguments.seed, arguments.seed + arguments.count)
    batches = [seeds[i:i + BATCH_SIZE] for i in range(0, len(seeds), BATCH_SIZE)]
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
