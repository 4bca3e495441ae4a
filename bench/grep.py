"""The section that times examples/grep against GNU grep."""

import itertools
import random
import subprocess
from pathlib import Path

from build import ROOT
from context import Context
from report import Table, ratio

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


def grep_table(context: Context) -> Table:
    """Search one large file for each pattern.  Compiling is not timed."""
    table = Table("The grep example", "Pattern", {
        "ms": "CbC ms", "peer_ms": "GNU grep ms", "speed": "GNU grep / CbC"})
    directory = context.directory / "grep"
    cbc = context.cbc.with_flags("-O2")
    translator = directory / "compile/compile"
    if not context.build(
            "grep", "compile", cbc,
            [EXAMPLE / f"{name}.c" for name in ("compile", "filter", "regex")],
            translator, [EXAMPLE / "regex.h"]):
        return table
    text = directory / "text"
    if not text.exists():
        write_text(text)

    for name, pattern in PATTERNS.items():
        automaton = directory / name / "automaton.h"
        automaton.parent.mkdir(exist_ok=True)
        automaton.write_bytes(subprocess.check_output([translator, pattern]))
        program = directory / name / "cbc/grep"
        times = {}
        if context.build(f"grep {name}", "cbc",
                         cbc.with_flags(f"-I{automaton.parent}"),
                         [EXAMPLE / "grep.c"], program, [automaton]):
            times = context.milliseconds(f"grep {name}", {
                "gnu-grep": ["env", "LC_ALL=C", "grep", "-aE", pattern, text],
                "cbc": ["env", "LC_ALL=C", program, text]})
        ours, peer = times.get("cbc"), times.get("gnu-grep")
        table.add(name, {"ms": ours, "peer_ms": peer,
                         "speed": ratio(peer, ours)}, pattern=pattern)
    table.add_mean("speed")
    return table
