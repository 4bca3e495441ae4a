"""The sections that time kernels against their peers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from build import ROOT, Compiler, Recipe
from context import MUSTTAIL_COMPILERS, OPTIMIZER_OFF, PEER_COMPILERS, Context, is_peer
from kernels import CONV1, PLAIN_STYLES, SAME_IDIOM, Kernel
from report import Table, fastest, ratio

SOURCES = ROOT / "bench/kernels"
COMMON = SOURCES / "common"
SEED = 20_240_229
TRAINING_SEED = 19_991_231
# The flags, and about how many times slower than -O2 they make conv1.
CONV1_LEVELS = {("-O0",): 8, ("-O2",): 1, ("-O2", "-fno-inline"): 3}
CONV1_MODES = range(4)


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def build_kernel(context: Context, kernel: Kernel, variant: str,
                 compiler: Compiler, profiled: bool) -> Path | None:
    """Build KERNEL as KERNEL/VARIANT/KERNEL, or record the fault."""
    directory = context.directory / kernel.name
    compiler = compiler.with_flags(f"-I{COMMON}", f"-I{directory}", *kernel.flags)
    pattern = ("" if compiler.plugin
               else kernel.plain_sources if variant.endswith(kernel.styles)
               else kernel.musttail_sources)
    sources = sorted(SOURCES.glob(pattern or kernel.sources))
    included = [*sources, ROOT / "include/cbc.h", *sorted(COMMON.glob("*.h")),
                *sorted(sources[0].parent.glob("*.h"))]
    if kernel.generator:
        included.append(write(directory / "generated.h", kernel.generator()))
    if compiler.plugin:
        compiler = compiler.with_flags(*kernel.cbc_flags)
    elif len(sources) > 1:
        sources = [write(directory / "single-unit.c", "#define SINGLE_UNIT\n" + "".join(
            f'#include "{source}"\n' for source in sources))]
    training = [[str(kernel.size), str(TRAINING_SEED)]] if profiled else []
    variant += "-profile" * profiled
    return context.build(
        kernel.name, variant, compiler,
        Recipe([*sources, COMMON / "driver.c"], included, training=training),
        directory / variant / kernel.name)


def time_kernel(context: Context, kernel: Kernel, compilers: Mapping[str, Compiler],
                profiled: bool = False) -> dict[str, float]:
    """Return the milliseconds that each correct variant of KERNEL takes."""
    return context.milliseconds(kernel.name, {
        variant: [program, str(kernel.size), str(SEED)]
        for variant, compiler in compilers.items() if context.wants(variant)
        and (program := build_kernel(context, kernel, variant, compiler, profiled))})


def peers(context: Context, kernel: Kernel,
          profiled: bool) -> Iterator[tuple[str, Compiler]]:
    """Each peer compiler, in each style that it has and that does the job."""
    for name in PEER_COMPILERS:
        styles = {style: PLAIN_STYLES[style] for style in kernel.styles}
        if name in MUSTTAIL_COMPILERS:
            styles.update(SAME_IDIOM)
        for style, flags in styles.items():
            variant = f"{name}-{style}"
            if context.wants(variant) and (peer := context.peer(name, profiled)):
                yield variant, peer.with_flags("-O2", *flags)


def kernel_table(context: Context, kernels: Sequence[Kernel],
                 profiled: bool = False) -> Table:
    """Compare each of KERNELS with its fastest correct peer."""
    title = "Kernels, with a profile on both sides" if profiled else "Kernels"
    table = Table(title, "Kernel", {
        "ms": "CbC ms", "speed": "Peer / CbC",
        "speed_over_same_idiom": "Same idiom / CbC",
        "speed_over_off": "Off / CbC", "peer": "Peer"})
    cbc = context.cbc.with_flags("-O2")
    for kernel in kernels:
        times = time_kernel(context, kernel, {
            **dict(peers(context, kernel, profiled)), "cbc": cbc,
            "cbc-off": cbc.with_flags(OPTIMIZER_OFF)}, profiled)
        peer = fastest(times, filter(is_peer, times))
        imitation = fastest(times, (name for name in times
                                    if name.endswith(tuple(SAME_IDIOM))))
        ours = times.get("cbc")
        table.add(kernel.name, {
            "ms": ours,
            "speed": ratio(times.get(peer), ours),
            "speed_over_same_idiom": ratio(times.get(imitation), ours),
            "speed_over_off": ratio(times.get("cbc-off"), ours),
            "peer": peer,
        }, variants_ms=times)
    table.add_mean("speed", "speed_over_same_idiom", "speed_over_off")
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
    if clang := context.peer("clang"):
        compilers["clang"] = clang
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
