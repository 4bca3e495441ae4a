"""pForth, a token-threaded Forth whose inner loop returns a throw code."""

import re
from pathlib import Path

from measure import Command
from program import Program, Test, list_macro, parts, rewrite

INTERPRETER = "csrc/pf_inner.c"
# The locals of pfCatch that move to struct frame.
FRAME = ("FloatStackPtr|LocalsPtr|CodeBase|ExceptionReturnCode|FakeSecondary"
         "|Initial(?:Return|Data|Float)Stack")


def port(tree: Path) -> str:
    floats = (tree / "csrc/pfinnrfp.h").read_text()
    text = (tree / INTERPRETER).read_text().replace('#include "pfinnrfp.h"', floats)
    text = rewrite(rf"^ +(?!return)\w+ +\*?(?:{FRAME})(?:\[\d\])?;", "", text)
    text = rewrite(rf"^ +\w+ +\*?({FRAME}) =", r"\1 =", text)
    text = rewrite(rf"\b({FRAME})\b", r"frame->\1", text)
    before, entry, nest, cases, advance, running, finish = parts(
        r"\A(.*)^(ThrowCode pfCatch\(.*?)^    do\s+\{(.*?)^ +switch\( Token \)"
        r".*?(^ +case .*)^        \}\s+(if\(InsPtr\)[^;]*)"
        r".*^    \} while([^;]*);(.*)", text)

    tokens = re.findall(r"\bcase (\w+):", cases)
    for family, number in re.findall(r"^ +(LOCAL_\w+_)N\((\d)\)", cases, re.M):
        tokens.append(f"ID_{family}{number}")
    cases = rewrite(r"\A +case (\w+):", r"SEGMENT (op_\1) { LOCALS;", cases)
    cases = rewrite(r"\bcase ([\w#]+):", r"FALL_INTO (op_\1)", cases)
    cases = rewrite(r"\bdefault:", "FALL_INTO (unknown)", cases)
    cases = rewrite(r"\b(?:endcase|break);", "NEXT;", cases)
    entry = rewrite(r"\A([^{]*\{)", r"\1 struct frame frame[1];", entry)
    return f"""{before}{list_macro("TOKENS", tokens)}#define ADVANCE {advance}
#define RUNNING {running}
#include "segments.h"
SEGMENT (nest) {{ {nest} EXECUTE; }}
{cases} }}
SEGMENT (finish) {{ {finish}
{entry} return nest (ARGUMENTS); }}
"""


def arguments(tree: Path, script: Path) -> Command:
    return ["-q", f"-d{tree}/fth/pforth.dic", script]


def tests(tree: Path) -> list[Test]:
    """Those that its makefile runs."""
    makefile = (tree / "platforms/unix/Makefile").read_text()
    return [Test(arguments(tree, Path(name)), tree / "fth")
            for name in re.findall(r"\bt_\w+\.fth", makefile)]


PFORTH = Program(
    name="pforth", package="pforth",
    sources=lambda tree: sorted(
        path for folder in ("", "posix", "stdio")
        for path in (tree / "csrc" / folder).glob("*.c")
        if path.name != "pf_io_stdio.c"),
    interpreter=INTERPRETER, port=port,
    flags=("-fsigned-char", "-fno-builtin", "-fno-unroll-loops",
           "-DPF_SUPPORT_FP", "-D_GNU_SOURCE"),
    arguments=arguments, tests=tests)
