"""The command line of cbc-graph."""

import argparse
import shlex
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from . import graphviz, page
from .compiler import Program
from .tools import Failure

SOURCE_SUFFIXES = (".c", ".cbc", ".i")
OUTPUT_SUFFIXES = (".svg", ".png", ".dot", ".html")

# GCC's options whose next argument is a file, but no unit.
TAKE_FILES = ("-include", "-imacros", "-I", "-iquote", "-isystem", "-D")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="cbc-graph", allow_abbrev=False,
        usage="%(prog)s FILE... [compiler flags] -o OUTPUT",
        description="Draw the state machine of a CbC program.",
        epilog="Other flags go to the compiler, after -O2.")
    add = parser.add_argument
    add("-o", dest="output", type=Path, required=True,
        help="a .svg, .png or .dot picture, or a .html page with the machine "
        "both as written and after optimisation")
    add("--optimized", action="store_true",
        help="make the picture of the machine after optimisation")
    add("--compiler", type=shlex.split, metavar="COMMAND",
        default=[str(Path(__file__).parent.parent / "cbc-gcc")],
        help="a compiler that loads the plugin (cbc-gcc)")

    arguments, rest = parser.parse_known_args()
    arguments.sources, arguments.flags = [], []
    for before, word in zip(["", *rest], rest):
        is_source = (word.endswith(SOURCE_SUFFIXES) and not word.startswith("-")
                     and before not in TAKE_FILES)
        (arguments.sources if is_source else arguments.flags).append(word)
    if not arguments.sources:
        parser.error(f"no input file ends in {', '.join(SOURCE_SUFFIXES)}")
    if arguments.output.suffix not in OUTPUT_SUFFIXES:
        parser.error(f"OUTPUT must end in one of {', '.join(OUTPUT_SUFFIXES)}")
    return arguments


def render(program: Program, arguments: argparse.Namespace) -> bytes:
    file_type = arguments.output.suffix[1:]
    if file_type == "html":
        title = ", ".join(Path(source).name for source in program.sources)
        return page.render(title, program.as_written(), program.as_optimized())
    return graphviz.draw(
        program.as_optimized() if arguments.optimized else program.as_written(),
        file_type)


def main() -> int:
    arguments = parse_arguments()
    try:
        if not shutil.which("gvpr"):
            raise Failure("Graphviz is missing; install the package graphviz")
        with TemporaryDirectory() as scratch:
            program = Program(arguments.compiler, arguments.sources,
                              arguments.flags, Path(scratch))
            arguments.output.write_bytes(render(program, arguments))
    except (Failure, OSError) as error:
        print(f"cbc-graph: error: {error}", file=sys.stderr)
        return 1
    return 0
