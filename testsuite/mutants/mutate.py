"""Damage the tokens of the testsuite's programs, and see the compiler survive.

`make check-mutants` runs this, and passes the compiler, the plugin and the
flags in the environment.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random

TESTSUITE = Path(__file__).resolve().parent.parent
ORIGINALS = sorted(
    path for directory in ("errors", "gears", "jumps", "language", "plain")
    for path in (TESTSUITE / directory).glob("*.c"))
CRASH = re.compile((TESTSUITE / "lib" / "crash-messages").read_text().strip())
HANG_SECONDS = 60

# A comment, or else a token with the space before it.  #include is one token.
TOKEN = re.compile(r"""/\*.*?\*/ | ([ \t]* (?: \#\ *include[^\n]* | \n | \w+
    | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' | -> | \.\.\. | \#\#
    | [-+*<>=!&|]=  | && | \|\| | \+\+ | -- | << | >> | (?!/\*)\S ))""",
                   re.DOTALL | re.VERBOSE)
CBC_WORDS = ("goto", "__code", "__rectype", "__return", "__environment")
WORDS = (*CBC_WORDS, *"(){}[];,*&?:=.0", "->", "...", "({", "})", "void", "int",
         "struct", "typedef", "static", "extern", "inline", "const", "return",
         "sizeof", "__typeof__", "__auto_type", "__attribute__", "undeclared",
         "(undeclared)", "[undeclared]", '_Pragma ("GCC diagnostic push")',
         '_Pragma ("cbc gears")')
# The same text as plain C, or near enough.
WITHOUT_CBC = ("-D__code=void", "-D__rectype=void", "-D__return=0",
               "-D__environment=0", "-Dgoto=")


@cache
def tokens_of(path: Path) -> tuple[str, ...]:
    return tuple(filter(None, TOKEN.findall(path.read_text())))


def choose_place(random: Random, tokens: list[str]) -> int:
    """Any token, but more often one near a word of CbC."""
    near = [i for i, token in enumerate(tokens) if token.strip() in CBC_WORDS]
    if near and random.random() < 0.7:
        place = random.choice(near) + random.randint(-2, 10)
        return max(0, min(place, len(tokens) - 1))
    return random.randrange(len(tokens) + 1)


def damage(random: Random, tokens: list[str]) -> None:
    at = choose_place(random, tokens)
    length = random.choice((1, 1, 1, 2, 5))
    source = choose_place(random, tokens)
    new = random.choice(([f" {random.choice(WORDS)} "],
                         [" ", *tokens[source:source + length], " "]))
    kind = random.random()
    if kind < 0.25:
        del tokens[at:at + length]
    elif kind < 0.55:
        tokens[at:at] = new
    elif kind < 0.85:
        tokens[at:at + 1] = new
    elif kind < 0.95:
        tokens[at:at + 2] = [" ", *reversed(tokens[at:at + 2]), " "]
    else:
        del tokens[at:]


def crash_of(command: list[str]) -> str | None:
    """How COMMAND crashed, if it did."""
    process = subprocess.run(["timeout", str(HANG_SECONDS), *command],
                             text=True, errors="replace", capture_output=True)
    lines = [line for line in process.stderr.splitlines() if CRASH.search(line)]
    if lines or process.returncode not in (0, 1):
        return lines[0] if lines else f"status {process.returncode}"
    return None


def check(directory: Path, seed: int) -> str | None:
    """Describe the crash on the mutant of SEED, and then keep its file."""
    random = Random(seed)
    original = random.choice(ORIGINALS)
    tokens = list(tokens_of(original))
    for _ in range(random.choice((1, 1, 2, 3))):
        damage(random, tokens)
    mutant = directory / f"{seed}-{original.name}"
    mutant.write_text("".join(tokens))

    stock = [*shlex.split(os.environ["CBC_CC"]), "-fdiagnostics-plain-output",
             *shlex.split(os.environ["CBC_FLAGS"]), "-S", "-o", os.devnull,
             f"-I{TESTSUITE / 'lib'}", f"-I{original.parent}", str(mutant),
             *random.choice(("", "", "-Wall -g", "-O2")).split()]
    command = [*stock, f"-fplugin={os.environ['CBC_BUILD']}/cbc.so"]
    crash = crash_of(command)
    if crash and not crash_of([*stock, *WITHOUT_CBC]):
        return f"CRASHED: {crash}\n  {shlex.join(command)}"
    mutant.unlink()
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path, help="where crashes are kept")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, required=True)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    if min(arguments.count, arguments.jobs) < 1:
        parser.error("--count or --jobs is too small")

    arguments.directory.mkdir(parents=True, exist_ok=True)
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    crashed = 0
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for report in pool.map(partial(check, arguments.directory), seeds):
            if report:
                print(report, flush=True)
                crashed += 1
    print(f"{len(seeds)} mutants, {crashed} crashed")
    return 1 if crashed else 0


if __name__ == "__main__":
    sys.exit(main())
