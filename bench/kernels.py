"""The kernels and their peers.  A kernel is one entry in FIRST or SECOND."""

from dataclasses import dataclass

# Each peer compiler builds a kernel in each of the kernel's styles.
PEER_COMPILERS = ("clang", "gcc-16")
STYLE_FLAGS = {
    "musttail": (),
    "preserve_none": ("-DPRESERVE_NONE",),
    "computed-goto": ("-DCOMPUTED_GOTO",),
    "switch": ("-DSWITCH",),
    "longjmp": (),
    "longjmp-preserve_none": ("-DPRESERVE_NONE",),
}
TAIL_CALLS = ("musttail", "preserve_none")
INTERPRETERS = TAIL_CALLS + ("computed-goto", "switch")
ESCAPES = ("longjmp", "longjmp-preserve_none")


@dataclass(frozen=True)
class Kernel:
    """A program, of which the CbC and the peer builds print the same."""

    name: str
    # A pattern under bench/kernels that matches the source files.
    sources: str
    # The program's first argument, chosen for runs of 50 to 100 ms.
    size: int
    # Flags for every build.
    flags: tuple[str, ...] = ()
    # Flags for the CbC builds only, at compile and link time.
    cbc_flags: tuple[str, ...] = ()
    styles: tuple[str, ...] = TAIL_CALLS
    # The peers' files, if they cannot share the CbC ones.
    peer_sources: str = ""


CONV1 = Kernel("conv1", "first/conv1.c", 80_000_000, ("-DMODE=1",))

FIRST = (
    CONV1,
    Kernel("fib", "first/fib.c", 36),
    Kernel("gears", "first/gears.c", 16_000_000),
    Kernel("struct", "first/struct.c", 10_000_000),
    Kernel("environment", "first/environment.c", 8_000_000, styles=ESCAPES),
    Kernel("automaton", "first/automaton.c", 700),
    Kernel("stack-machine", "first/stack-machine.c", 2_500_000,
           styles=INTERPRETERS),
    Kernel("register-machine", "first/register-machine.c", 2_000,
           styles=INTERPRETERS),
)

EXTERNAL = "-DLINKAGE=extern"

SECOND = (
    Kernel("ackermann-extern", "second/ackermann.c", 11, (EXTERNAL,)),
    Kernel("tree", "second/tree.c", 120_000),
    Kernel("tree-pic", "second/tree.c", 120_000, ("-fPIC", EXTERNAL)),
    Kernel("conv1-pic", "first/conv1.c", 80_000_000, ("-fPIC", "-DMODE=1")),
    Kernel("pipeline-lto", "second/pipeline/*.c", 50_000_000,
           cbc_flags=("-flto",)),
    Kernel("closures", "second/closures.c", 4_000_000),
    Kernel("gears-queue", "second/gears-queue.c", 8_000_000, (EXTERNAL,)),
    Kernel("gears-short-lto", "second/gears-short/*.c", 8_000_000,
           cbc_flags=("-flto",), peer_sources="second/gears-queue.c"),
    Kernel("particle", "second/particle.c", 6_000_000),
    Kernel("cursor", "second/cursor.c", 45_000),
    Kernel("environment-search", "second/environment-search.c", 6_000_000,
           styles=ESCAPES),
    Kernel("environment-nested", "second/environment-nested.c", 6_000_000,
           styles=ESCAPES),
    Kernel("lexer", "second/lexer.c", 1_500),
    Kernel("threaded", "first/register-machine.c", 2_000, ("-DTHREADED",),
           styles=INTERPRETERS),
    Kernel("filled-table", "first/stack-machine.c", 2_500_000,
           ("-DFILLED_TABLE", EXTERNAL), styles=INTERPRETERS),
)
