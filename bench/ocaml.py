"""OCaml's bytecode interpreter, a direct-threaded stack machine."""

import re
import subprocess
from pathlib import Path

from program import Program, Test, list_macro, parts, rewrite

INTERPRETER = "runtime/interp.c"


def port(tree: Path) -> str:
    before, entry, cases = parts(
        r"\A(.*)^(value caml_interprete\(.*?)(^ +Instruct\(.*)",
        (tree / INTERPRETER).read_text())
    opcodes = re.findall(r"&&lbl_(\w+)",
                         (tree / "runtime/caml/jumptbl.h").read_text())

    # The function keeps its setjmp, and calls the first segment.
    entry = rewrite(r"static void \* jumptable.*?;", "", entry)
    entry = rewrite(r"goto raise_notrace;", "return ENTER_RAISING;", entry)
    entry = rewrite(r"goto \*.*?;", "return ENTER;", entry)
    cases = rewrite(r"^    ([a-z_]+)(?<!default):", r"FALL_INTO (\1)", cases)
    cases = rewrite(r"\bgoto (\w+);", r"JUMP (\1);", cases)
    cases = rewrite(r"\binitial_(\w+)", r"initial->\1", cases)
    cases = rewrite(r"\A +Instruct\((\w+)\):", r"SEGMENT (op_\1) {", cases)
    cases = rewrite(r"\bInstruct\((\w+)\):", r"FALL_INTO (PASTE (op_, \1))", cases)
    return (f'{before}{list_macro("OPCODES", opcodes)}#include "segments.h"\n'
            f"{entry}}}\n{cases}")


def sources(tree: Path) -> list[Path]:
    """The members of the library that `prepare' built, and the primitives."""
    members = subprocess.check_output(
        ["ar", "t", tree / "runtime/libcamlrun.a"], text=True).split()
    return [tree / "runtime" / f"{member.partition('.')[0]}.c"
            for member in [*members, "prims"]]


def compiler_arguments(tree: Path, source: Path, output: Path) -> list[str | Path]:
    """Arguments for the interpreter, to run the compiler that comes with it."""
    return [tree / "boot/ocamlc", "-nostdlib", "-I", tree / "stdlib", "-w", "-a",
            "-use-prims", tree / "runtime/primitives", source, "-o", output]


def bytecode(tree: Path, source: Path) -> Path:
    """Compile SOURCE, unless that has been done."""
    copy = tree / "compiled" / source.parent.name / source.name
    output = copy.with_suffix(".byte")
    if not output.exists() or copy.read_bytes() != source.read_bytes():
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(source.read_bytes())
        output.unlink(missing_ok=True)
        subprocess.check_call(
            [tree / "runtime/ocamlrun",
             *compiler_arguments(tree, Path(copy.name), output)], cwd=copy.parent)
    return output


def tests(tree: Path) -> list[Test]:
    """The programs of its testsuite that need only to be compiled and run.

    Those of tool-ocamltest test its own harness, which is not used here.
    """
    return [Test([bytecode(tree, source)], source.parent, reference)
            for source in sorted(tree.glob("testsuite/tests/*/*.ml"))
            if source.parent.name != "tool-ocamltest"
            and re.match(rb"\(\* TEST\s*\*\)", source.read_bytes())
            and (reference := source.with_suffix(".reference")).exists()]


OCAML = Program(
    name="ocaml", package="ocaml", sources=sources,
    interpreter=INTERPRETER, port=port,
    # Without -fno-tree-vrp, which only avoids a fault of some processors.
    flags=("-fno-strict-aliasing", "-fwrapv", "-pthread", "-fno-common",
           "-D_FILE_OFFSET_BITS=64", "-DCAML_NAME_SPACE", "-DCAMLDLLIMPORT="),
    arguments=lambda tree, workload: [bytecode(tree, workload)],
    tests=tests)
