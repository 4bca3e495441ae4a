"""The kernels and their peers.  A kernel is one entry in FIRST or SECOND."""

from collections.abc import Callable
from dataclasses import dataclass

import trie

PRESERVE_NONE = "-DPRESERVE_NONE"
# The styles that imitate CbC, which need a compiler with musttail.
SAME_IDIOM = {"musttail": (), "preserve_none": (PRESERVE_NONE,)}
# The styles of plain C, and their flags.
PLAIN_STYLES = {
    "switch": ("-DSWITCH",),
    "labels": ("-DSWITCH",),
    "computed-goto": ("-DCOMPUTED_GOTO",),
    "table": ("-DTABLE",),
    "return": ("-DRETURN",),
    "loop": (),
    "calls": (),
}
ONE_FUNCTION = ("switch", "computed-goto")


@dataclass(frozen=True)
class Kernel:
    """A program, of which the CbC and the peer builds print the same."""

    name: str
    # A pattern under bench/kernels that matches the source files.
    sources: str
    # The program's first argument, chosen for CbC runs of 20 to 70 ms.
    size: int
    # Flags for every build.
    flags: tuple[str, ...] = ()
    # Flags for the CbC builds only, at compile and link time.
    cbc_flags: tuple[str, ...] = ()
    # Those of PLAIN_STYLES that can do its job.
    styles: tuple[str, ...] = ONE_FUNCTION
    # The files for those, and for the same idiom, if they are not the CbC ones.
    plain_sources: str = ""
    musttail_sources: str = ""
    # What writes its generated.h, if it has one.
    generator: Callable[[], str] | None = None


EXTERNAL = "-DLINKAGE=extern"
# No compiler can know what a weak function does.
OPAQUE = "-DLINKAGE=__attribute__((weak))"

CONV1 = Kernel("conv1", "first/conv1.c", 80_000_000, ("-DMODE=1",),
               plain_sources="plain/conv1.c")

FIRST = (
    CONV1,
    Kernel("fib", "first/fib.c", 36),
    Kernel("gears", "first/gears.c", 40_000_000),
    Kernel("struct", "first/struct.c", 50_000_000),
    Kernel("environment", "first/environment.c", 24_000_000, styles=("return",)),
    Kernel("automaton", "first/automaton.c", 1_500, styles=("labels",)),
    Kernel("stack-machine", "first/stack-machine.c", 2_500_000,
           cbc_flags=(PRESERVE_NONE,)),
    Kernel("register-machine", "first/register-machine.c", 2_000,
           cbc_flags=(PRESERVE_NONE,)),
)

SECOND = (
    Kernel("ackermann-extern", "second/ackermann.c", 11, (EXTERNAL,),
           styles=("loop",), plain_sources="plain/ackermann.c"),
    Kernel("tree", "second/tree.c", 120_000),
    Kernel("tree-pic", "second/tree.c", 120_000, ("-fPIC", EXTERNAL), styles=()),
    Kernel("conv1-pic", "first/conv1.c", 30_000_000,
           ("-fPIC", "-DMODE=1", EXTERNAL), styles=()),
    Kernel("pipeline-lto", "second/pipeline/*.c", 50_000_000,
           cbc_flags=("-flto",), styles=("calls",), plain_sources="plain/pipeline.c"),
    Kernel("closures", "second/closures.c", 4_000_000),
    Kernel("gears-short-lto", "second/gears-short/*.c", 8_000_000,
           cbc_flags=("-flto",), plain_sources="second/gears-queue.c",
           musttail_sources="second/gears-queue.c"),
    Kernel("particle", "second/particle.c", 30_000_000),
    Kernel("cursor", "second/cursor.c", 90_000),
    Kernel("environment-opaque", "first/environment.c", 24_000_000, (OPAQUE,),
           styles=("return",)),
    Kernel("environment-search", "second/environment-search.c", 12_000_000,
           styles=("return",)),
    Kernel("environment-nested", "second/environment-nested.c", 6_000_000,
           styles=("return",)),
    Kernel("lexer", "second/lexer.c", 1_500, styles=("labels",)),
    Kernel("keywords", "second/keywords.c", 1_500, styles=("labels", "table"),
           generator=trie.header),
    Kernel("threaded", "first/register-machine.c", 2_000, ("-DTHREADED",),
           (PRESERVE_NONE,)),
    Kernel("filled-table", "first/stack-machine.c", 2_500_000,
           ("-DFILLED_TABLE", EXTERNAL), (PRESERVE_NONE,)),
)

KERNELS = FIRST + SECOND
