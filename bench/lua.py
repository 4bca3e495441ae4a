"""Lua 5.4, a register machine: each case of luaV_execute becomes a segment."""

import re
from pathlib import Path

from program import (HALVES, PROGRAMS, Program, Test, list_macro, parts,
                     rewrite)

INTERPRETER = "src/lvm.c"


def port(tree: Path) -> str:
    before, signature, start, resume, cases = parts(
        r"\A(.*)^(void luaV_execute [^{]*)\{"
        r".*?^ startfunc:(.*?)^ returning:(.*?)^  for \(;;\)"
        r".*?(^ +vmcase.*^      \})", (tree / INTERPRETER).read_text())

    # A label at the top of a case is another name for it.
    for opcode, label in re.findall(r"vmcase\((\w+)\) \{\s*(\w+):", cases):
        cases = cases.replace(f" {label}:", "").replace(f"goto {label};",
                                                        f"goto op_{opcode};")
    opcodes = re.findall(r"vmcase\((\w+)\)", cases)
    cases = rewrite(r"vmcase\((\w+)\) \{", r"SEGMENT (op_\1) { DECODE;", cases)
    cases = rewrite(r"^ +ret:", "FALL_INTO (ret)", cases)
    cases = rewrite(r"\bgoto (\w+);", r"JUMP (\1);", cases)
    return f"""{before}{list_macro("OPCODES", opcodes)}#include "segments.h"
SEGMENT (startfunc) {{ LOCALS; {start} FALL_INTO (returning) {resume} vmbreak; }}
{cases}
{signature}{{ ENTER; }}
"""


def tests(tree: Path) -> list[Test]:
    """The package has none, so ours run: opcodes.lua and the workloads."""
    return [Test([script], tree) for script in [
        PROGRAMS / "lua/opcodes.lua",
        *(path for half in HALVES for path in LUA.workloads(half))]]


LUA = Program(
    name="lua", package="lua5.4",
    sources=lambda tree: sorted(set(tree.glob("src/*.c")) - {tree / "src/luac.c"}),
    interpreter=INTERPRETER, port=port,
    flags=("-DLUA_COMPAT_5_3", "-DLUA_USE_POSIX",
           # Left to itself, Lua lays out its hash tables anew in each run.
           "-Dluai_makeseed(L)=0"),
    arguments=lambda _, workload: [workload],
    tests=tests, forms={"-8": "-DEIGHT_PARAMETERS"})
