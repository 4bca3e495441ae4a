"""The sections that time kernels against their peers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from build import ROOT, Compiler, text_bytes
from context import OPTIMIZER_OFF, Context
from kernels import CONV1, STYLE_FLAGS, Kernel
from report import Table, ratio

SOURCES = ROOT / "bench/kernels"
COMMON = SOURCES / "common"
SEED = 20_240_229
# The flags, and about how many times slower than -O2 they make conv1.
CONV1_LEVELS = {("-O0",): 8, ("-O2",): 1, ("-O2", "-fno-inline"): 3}
CONV1_MODES = range(4)


def build_kernel(context: Context, kernel: Kernel, variant: str,
                 compiler: Compiler) -> Path | None:
    """Build KERNEL as KERNEL/VARIANT/KERNEL, or record the fault."""
    program = context.directory / kernel.name / variant / kernel.name
    compiler = compiler.with_flags(f"-I{COMMON}", *kernel.flags)
    is_cbc = compiler.plugin is not None
    sources = sorted(SOURCES.glob(
        kernel.sources if is_cbc else kernel.peer_sources or kernel.sources))
    included = [*sources, *sorted(COMMON.glob("*.h")),
                *sorted(sources[0].parent.glob("*.h"))]
    if is_cbc:
        compiler = compiler.with_flags(*kernel.cbc_flags)
    elif len(sources) > 1:
        unit = context.directory / kernel.name / "single-unit.c"
        unit.parent.mkdir(parents=True, exist_ok=True)
        unit.write_text("#define SINGLE_UNIT\n" + "".join(
            f'#include "{source}"\n' for source in sources))
        sources = [unit]
    built = context.build(kernel.name, variant, compiler,
                          [*sources, COMMON / "driver.c"], program, included)
    return program if built else None


def time_kernel(context: Context, kernel: Kernel,
                compilers: Mapping[str, Compiler]) -> dict[str, float]:
    """Return the milliseconds that each correct variant of KERNEL takes."""
    return context.milliseconds(kernel.name, {
        variant: [str(program), str(kernel.size), str(SEED)]
        for variant, compiler in compilers.items()
        if (program := build_kernel(context, kernel, variant, compiler))})


def text_growth(context: Context, kernel: Kernel, variant: str,
                compiler: Compiler) -> float | None:
    """The size of KERNEL's code with the optimiser, over that without."""
    def size(variant: str, compiler: Compiler) -> int | None:
        program = build_kernel(context, kernel, variant, compiler)
        if not program:
            return None
        return text_bytes([path for path in program.parent.glob("*.o")
                           if path.name != "driver.o"])

    return ratio(size(variant, compiler),
                 size(f"{variant}-off", compiler.with_flags(OPTIMIZER_OFF)))


def kernel_table(context: Context, title: str,
                 kernels: Sequence[Kernel]) -> Table:
    """Compare each of KERNELS with its fastest correct peer."""
    table = Table(title, "Kernel", {
        "ms": "CbC ms", "peer_ms": "Peer ms", "speed": "Peer / CbC",
        "speed_over_off": "Off / CbC", "text": "Text -O2",
        "text_os": "Text -Os", "peer": "Fastest correct peer"})
    cbc = context.cbc.with_flags("-O2")
    for kernel in kernels:
        peers = {f"{name}-{style}": peer.with_flags("-O2", *STYLE_FLAGS[style])
                 for name, peer in context.peers.items()
                 for style in kernel.styles}
        times = time_kernel(context, kernel, {
            "cbc": cbc, "cbc-off": cbc.with_flags(OPTIMIZER_OFF), **peers})
        peer = min(peers.keys() & times, key=times.__getitem__, default="")
        ours = times.get("cbc")
        table.add(kernel.name, {
            "ms": ours,
            "peer_ms": times.get(peer),
            "speed": ratio(times.get(peer), ours),
            "speed_over_off": ratio(times.get("cbc-off"), ours),
            "text": text_growth(context, kernel, "cbc", cbc),
            "text_os": text_growth(context, kernel, "cbc-Os",
                                   context.cbc.with_flags("-Os")),
            "peer": peer or None,
        }, variants_ms=times)
    table.add_mean("speed", "speed_over_off", "text", "text_os")
    return table


def trace_table(context: Context, kernels: Sequence[Kernel]) -> Table:
    """What recording the gotos of KERNELS costs."""
    table = Table("Trace", "Kernel", {
        "ms": "CbC ms", "traced_ms": "Traced ms", "cost": "Traced / CbC"})
    cbc = context.cbc.with_flags("-O2")
    for kernel in kernels:
        times = time_kernel(context, kernel, {
            "cbc": cbc, "cbc-trace": cbc.with_flags("-fplugin-arg-cbc-trace")})
        plain, traced = times.get("cbc"), times.get("cbc-trace")
        table.add(kernel.name, {
            "ms": plain, "traced_ms": traced, "cost": ratio(traced, plain)})
    table.add_mean("cost")
    return table


def conv1_table(context: Context) -> Table:
    """Compare conv1's modes with plain C, and with clang's musttail."""
    table = Table("conv1", "Flags and mode", {
        "ms": "CbC ms", "peer_ms": "clang ms", "speed": "clang / CbC",
        "speed_over_c": "Mode 0 / CbC"})
    compilers = {"cbc": context.cbc}
    if "clang" in context.peers:
        compilers["clang"] = context.peers["clang"]
    for level, slowness in CONV1_LEVELS.items():
        kernel = replace(CONV1, name="conv1" + "".join(level), flags=level,
                         size=CONV1.size // slowness)
        times = time_kernel(context, kernel, {
            f"{name}-mode{mode}": compiler.with_flags(f"-DMODE={mode}")
            for mode in CONV1_MODES for name, compiler in compilers.items()})
        for mode in CONV1_MODES:
            ours = times.get(f"cbc-mode{mode}")
            peer = times.get(f"clang-mode{mode}")
            table.add(f"{' '.join(level)} mode {mode}", {
                "ms": ours, "peer_ms": peer, "speed": ratio(peer, ours),
                "speed_over_c": ratio(times.get("cbc-mode0"), ours)})
    return table
