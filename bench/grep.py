"""The section that times examples/grep against its twin in C, and GNU grep."""

import itertools
import random
import subprocess
from pathlib import Path

from build import ROOT, Recipe
from context import PEER_COMPILERS, Context, is_peer
from measure import Command
from report import Table, fastest, ratio

EXAMPLE = ROOT / "examples/grep"
PATTERNS = {
    "word": "Sherlock",
    "common-letters": "station",
    "alternatives": "Holmes|Watson|Lestrade",
    "suffix": "[a-z]+ing[.,]",
    "address": r"[a-z]+@[a-z]+\.(com|org)",
    "number": r"[0-9]+\.[0-9]+",
    "anchored": "^[A-Z].*s$",
    "classes-only": "[a-m][n-z][a-m][n-z] [a-m][n-z][a-m][n-z][a-m]",
}
LETTERS = "eeeeeetttttaaaaoooiiiinnnnsssshhhrrrddllccuummwfgypbvk"
RARE_WORDS = ("Sherlock", "Holmes", "Watson", "Lestrade", "station", "3.14",
              "1887", "holmes@example.org", "me@home", "morning,", "thing.")
TEXT_BYTES = 128 << 20


def write_text(path: Path) -> None:
    """Write lines of made-up words, with English letter and word frequencies.

    Lines repeat, but from a stock too large for a branch predictor to learn.
    """
    rng = random.Random(0)
    words = ["".join(rng.choices(LETTERS, k=rng.randint(2, 8)))
             for _ in range(5000)]
    words[20::20] = [word.title() for word in words[20::20]]
    words[15::20] = [word + rng.choice(".,") for word in words[15::20]]
    words[200:200] = RARE_WORDS
    weights = list(itertools.accumulate(
        1 / rank for rank in range(1, len(words) + 1)))
    lines = [" ".join(rng.choices(words, cum_weights=weights,
                                  k=rng.randint(4, 16))) + "\n"
             for _ in range(100_000)]
    partial = path.with_suffix(".partial")
    with open(partial, "w") as text:
        while text.tell() < TEXT_BYTES:
            text.write("".join(rng.choices(lines, k=1000)))
    partial.rename(path)


def searches(context: Context, name: str, translator: Path) -> dict[str, Command]:
    """Build the example for one pattern: as CbC, and as plain C by each peer."""
    compilers = {f"{peer}-labels": compiler for peer in PEER_COMPILERS
                 if context.wants(f"{peer}-labels")
                 and (compiler := context.peer(peer))}
    directory = context.directory / "grep" / name
    commands: dict[str, Command] = {}
    for variant, compiler in {**compilers, "cbc": context.cbc}.items():
        options = [] if compiler.plugin else ["--labels"]
        automaton = directory / f"{variant}-include/automaton.h"
        automaton.parent.mkdir(parents=True, exist_ok=True)
        automaton.write_bytes(
            subprocess.check_output([translator, *options, PATTERNS[name]]))
        if program := context.build(
                f"grep {name}", variant,
                compiler.with_flags("-O2", f"-I{automaton.parent}"),
                Recipe([EXAMPLE / "grep.c"], [automaton]),
                directory / variant / "grep"):
            commands[variant] = [program]
    return commands


def grep_table(context: Context) -> Table:
    """Search one large file for each pattern.  Compiling is not timed."""
    table = Table("The grep example", "Pattern", {
        "ms": "CbC ms", "speed": "Plain C / CbC", "speed_over_gnu": "GNU grep / CbC",
        "peer": "Plain C"})
    directory = context.directory / "grep"
    translator = context.build(
        "grep", "compile", context.cbc.with_flags("-O2"),
        Recipe([EXAMPLE / f"{name}.c" for name in ("compile", "filter", "regex")],
               [EXAMPLE / "regex.h"]), directory / "compile/compile")
    if not translator:
        return table
    text = directory / "text"
    if not text.exists():
        write_text(text)

    for name, pattern in PATTERNS.items():
        commands: dict[str, Command] = {
            "gnu-grep": ["grep", "-aE", pattern], **searches(context, name, translator)}
        times = context.milliseconds(f"grep {name}", {
            variant: ["env", "LC_ALL=C", *command, text]
            for variant, command in commands.items()})
        ours, peer = times.get("cbc"), fastest(times, filter(is_peer, times))
        table.add(name, {"ms": ours, "speed": ratio(times.get(peer), ours),
                         "speed_over_gnu": ratio(times.get("gnu-grep"), ours),
                         "peer": peer}, pattern=pattern, variants_ms=times)
    table.add_mean("speed", "speed_over_gnu")
    return table
