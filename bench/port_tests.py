"""The section that runs each real program's tests on its CbC port."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from context import Context
from measure import CPU_SECONDS_LIMIT
from ports import Variant, fetch_port
from program import Program, Test
from report import Cell, Table

LEVELS = ("-O0", "-O2")


def output(interpreter: Path, test: Test) -> bytes | None:
    """What TEST prints, if it succeeds."""
    try:
        return subprocess.check_output(
            [interpreter, *test.arguments], cwd=test.directory,
            stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT,
            timeout=CPU_SECONDS_LIMIT)
    except subprocess.SubprocessError:
        return None


def port_test_table(context: Context, programs: Sequence[Program]) -> Table:
    table = Table("Tests of the ports", "Port", {
        "tests": "Tests", **{level: f"Passed at {level}" for level in LEVELS}})
    for program in programs:
        port = fetch_port(context, program)
        untouched = port and port.build(Variant("untouched", "cbc", None))
        if not port or not untouched:
            continue
        tests = program.tests(port.tree)
        expected = [test.reference.read_bytes() if test.reference
                    else output(untouched, test) for test in tests]
        for suffix, flag in {"": "", **program.forms}.items():
            cells: dict[str, Cell] = {"tests": str(len(tests))}
            for level in LEVELS:
                name = f"cbc{suffix}{level}"
                built = port.build(Variant(name, "cbc", (level, *flag.split())))
                if not built:
                    continue
                failed = [test for test, text in zip(tests, expected)
                          if text is None or output(built, test) != text]
                for test in failed:
                    context.fault(program.name, name, f"fails {test.arguments[-1]}")
                cells[level] = str(len(tests) - len(failed))
            table.add(program.name + suffix, cells)
    return table
