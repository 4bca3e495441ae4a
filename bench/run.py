"""Benchmark CbC against its peers, and print the results as Markdown."""

import argparse
import json
import shlex
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from build import Compiler
from compile_time import plain_c_table, scaling_table
from context import Context
from generate import SHAPES
from grep import grep_table
from kernels import FIRST, KERNELS
from lua import LUA
from ocaml import OCAML
from pforth import PFORTH
from port_tests import port_test_table
from program import HALVES
from real import program_tables
from report import Table
from speed import conv1_table, kernel_table, trace_table

PROGRAMS = (LUA, OCAML, PFORTH)
# A child's peak memory includes this process's, so grep, which needs the most,
# comes after the sections that report it.
SECTIONS = ("ports", "programs", "kernels", "profiled-kernels", "conv1", "trace",
            "plain-c", "scaling", "grep")
ON_REQUEST = ("ports", "profiled-kernels", "trace")
# Without --sections, each of these options implies its own.
IMPLIED = {"programs": "programs", "halves": "programs", "kernels": "kernels",
           "shapes": "scaling"}


def names_among(choices: Sequence[str]) -> Callable[[str], list[str]]:
    """An argument type: some of CHOICES, separated by commas."""
    def parse(text: str) -> list[str]:
        names = text.split(",")
        for name in names:
            if name not in choices:
                raise argparse.ArgumentTypeError(
                    f"{name!r} is not one of {', '.join(choices)}")
        return names

    return parse


def compiler_command(text: str) -> tuple[str, ...]:
    """Split a command such as `gcc -m32`, to run from any directory."""
    program, *options = shlex.split(text)
    path = shutil.which(program)
    if not path:
        raise argparse.ArgumentTypeError(f"no such compiler: {program}")
    return (str(Path(path).absolute()), *options)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def segment_counts(text: str) -> list[int]:
    counts = [positive(count) for count in text.split(",")]
    if any(count % 10 for count in counts):
        raise argparse.ArgumentTypeError("must be multiples of 10")
    return counts


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--cc", type=compiler_command, default="gcc",
        help="the GCC that the plugin was built for")
    add("--plugin", type=Path, default="build/cbc.so", help="the plugin")
    add("--build", type=Path, default="build/bench",
        help="where programs are built and kept (%(default)s)")
    for option, choices in (
            ("--sections", SECTIONS),
            ("--programs", [program.name for program in PROGRAMS]),
            ("--halves", HALVES),
            ("--kernels", [kernel.name for kernel in KERNELS]),
            ("--shapes", list(SHAPES))):
        add(option, type=names_among(choices), metavar="NAME,...",
            help=f"run only these: {', '.join(choices)}")
    add("--variants", type=lambda text: text.split(","), default="*",
        metavar="PATTERN,...", help="make only these builds, such as cbc,clang-*")
    add("--segments", type=segment_counts, default="1000,10000",
        metavar="N,...", help="program sizes for scaling (%(default)s)")
    add("--repetitions", type=positive, metavar="N",
        help="runs of each program (5; for programs, 3; for scaling, 1)")
    add("--json", type=Path, metavar="FILE", help="also write results here")
    arguments = parser.parse_args()
    if not arguments.plugin.is_file():
        parser.error(f"no such plugin: {arguments.plugin}; run make")
    return arguments


def chosen_sections(arguments: argparse.Namespace) -> Sequence[str]:
    implied = [section for option, section in IMPLIED.items()
               if getattr(arguments, option)]
    wanted = arguments.sections or implied or set(SECTIONS) - set(ON_REQUEST)
    return [section for section in SECTIONS if section in wanted]


def run_sections(context: Context, arguments: argparse.Namespace) -> dict[str, Table]:
    programs = [program for program in PROGRAMS
                if not arguments.programs or program.name in arguments.programs]
    kernels = [kernel for kernel in KERNELS
               if not arguments.kernels or kernel.name in arguments.kernels]
    sections: dict[str, Callable[[], Table]] = {
        "ports": lambda: port_test_table(context, programs),
        "kernels": lambda: kernel_table(context, kernels),
        "profiled-kernels": lambda: kernel_table(context, kernels, profiled=True),
        "conv1": lambda: conv1_table(context),
        "trace": lambda: trace_table(context, FIRST),
        "plain-c": lambda: plain_c_table(context),
        "scaling": lambda: scaling_table(
            context, arguments.shapes or list(SHAPES), arguments.segments),
        "grep": lambda: grep_table(context),
    }
    tables = {}
    for name in chosen_sections(arguments):
        if name == "programs":
            tables.update(program_tables(context, programs, arguments.halves or HALVES))
        else:
            tables[name] = sections[name]()
    return tables


def main() -> int:
    arguments = parse_arguments()
    context = Context(Compiler(arguments.cc, arguments.plugin.resolve()),
                      arguments.build.resolve(), arguments.repetitions,
                      arguments.variants)
    results = {name: table.rows
               for name, table in run_sections(context, arguments).items()}

    versions = {name: compiler.version for name, compiler
                in [("cbc", context.cbc), *context.toolchains.items()] if compiler}
    failures = list(dict.fromkeys(context.failures))
    print("\n### Compilers\n")
    for name, version in versions.items():
        print(f"- {name}: {version}")
    for note in context.notes:
        print(f"- Left out: {note}")
    for failure in failures:
        print(f"- FAILED: {failure}")
    if arguments.json:
        arguments.json.write_text(json.dumps({
            "compilers": versions, "sections": results, "notes": context.notes,
            "failures": failures}, indent=2) + "\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
