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
from kernels import FIRST, SECOND, Kernel
from report import Table
from speed import conv1_table, kernel_table, trace_table

# A child's peak memory includes this process's, so grep, which needs the most,
# comes after the sections that report it.
SECTIONS = ("conv1", "first", "second", "trace", "plain-c", "scaling", "grep")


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
            ("--kernels", [kernel.name for kernel in FIRST + SECOND]),
            ("--shapes", list(SHAPES))):
        add(option, type=names_among(choices), metavar="NAME,...",
            help=f"run only these: {', '.join(choices)}")
    add("--segments", type=segment_counts, default="1000,10000",
        metavar="N,...", help="program sizes for scaling (%(default)s)")
    add("--repetitions", type=positive, metavar="N",
        help="runs of each program (5; for scaling, 1)")
    add("--json", type=Path, metavar="FILE", help="also write results here")
    arguments = parser.parse_args()
    if not arguments.plugin.is_file():
        parser.error(f"no such plugin: {arguments.plugin}; run make")
    return arguments


def chosen_sections(arguments: argparse.Namespace) -> Sequence[str]:
    """Without --sections, --kernels and --shapes imply their own sections."""
    implied = (["first", "second"] if arguments.kernels else []) + (
        ["scaling"] if arguments.shapes else [])
    return arguments.sections or implied or SECTIONS


def main() -> int:
    arguments = parse_arguments()
    context = Context(Compiler(arguments.cc, arguments.plugin.resolve()),
                      arguments.build.resolve(), arguments.repetitions)

    def kernel_set(title: str, kernels: Sequence[Kernel]) -> Table | None:
        chosen = [kernel for kernel in kernels
                  if not arguments.kernels or kernel.name in arguments.kernels]
        return kernel_table(context, title, chosen) if chosen else None

    sections: dict[str, Callable[[], Table | None]] = {
        "conv1": lambda: conv1_table(context),
        "first": lambda: kernel_set("First set", FIRST),
        "second": lambda: kernel_set("Second set", SECOND),
        "trace": lambda: trace_table(context, FIRST),
        "plain-c": lambda: plain_c_table(context),
        "scaling": lambda: scaling_table(
            context, arguments.shapes or list(SHAPES), arguments.segments),
        "grep": lambda: grep_table(context),
    }
    versions = {name: compiler.version for name, compiler
                in {"cbc": context.cbc, **context.peers}.items()}
    for name, version in versions.items():
        print(f"- {name}: {version}")
    results = {name: table.rows for name in SECTIONS
               if name in chosen_sections(arguments)
               and (table := sections[name]())}

    failures = list(dict.fromkeys(context.failures))
    print()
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
