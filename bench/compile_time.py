"""The sections that measure what the plugin costs at compile time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import generate
from build import Compiler
from context import OPTIMIZER_OFF, Context
from measure import Sample
from report import Cell, Table, ratio

PLAIN_FUNCTIONS = 400
PLAIN_LEVELS = ("-O0", "-O2")


def time_compilers(context: Context, name: str, text: str,
                   compilers: Mapping[str, Compiler],
                   repetitions: int) -> dict[str, Sample]:
    """Race COMPILERS from TEXT to assembly, in compile/NAME-VARIANT.s."""
    source = context.directory / "compile" / f"{name}.c"
    source.parent.mkdir(parents=True, exist_ok=True)
    source.write_text(text)
    return context.race(name, {
        variant: [*compiler.command, "-S", str(source), "-o",
                  str(source.with_name(f"{name}-{variant}.s"))]
        for variant, compiler in compilers.items()}, repetitions)


def costs(run: Sample | None, baseline: Sample | None) -> dict[str, Cell]:
    """The time and memory of RUN, and both over those of BASELINE."""
    if not run or not baseline:
        return {}
    return {"ms": 1000 * run.seconds, "mb": run.megabytes,
            "time": ratio(run.seconds, baseline.seconds),
            "memory": ratio(run.megabytes, baseline.megabytes)}


def plain_c_table(context: Context) -> Table:
    """Compare GCC with and without the plugin, on C that does not need it."""
    table = Table("Compile time: plain C", "Flags", {
        "ms": "Plugin ms", "mb": "Plugin MB", "time": "Time / stock",
        "memory": "Memory / stock"})
    text = generate.plain_c(PLAIN_FUNCTIONS)
    for level in PLAIN_LEVELS:
        cbc = context.cbc.with_flags(level)
        runs = time_compilers(context, f"plain{level}", text, {
            "cbc": cbc, "stock": replace(cbc, plugin=None)}, 5)
        table.add(level, costs(runs.get("cbc"), runs.get("stock")))
    return table


def scaling_table(context: Context, shapes: Sequence[str],
                  counts: Sequence[int]) -> Table:
    """Compare the optimiser on and off, on programs whose sizes are COUNTS.

    Growth is the cost per unit of size over that in the first program of the
    same shape: at most 1 if the cost is linear.
    """
    table = Table("Compile time: CbC", "Shape and size", {
        "ms": "On ms", "mb": "On MB", "time": "Time / off",
        "memory": "Memory / off", "time_growth": "Time growth",
        "memory_growth": "Memory growth", "off_growth": "Time growth, off"})
    cbc = context.cbc.with_flags("-O2")
    compilers = {"cbc": cbc, "cbc-off": cbc.with_flags(OPTIMIZER_OFF)}
    for shape in shapes:
        first: dict[str, Sample] = {}
        for count in counts:
            runs = time_compilers(context, f"{shape}-{count}",
                                  generate.SHAPES[shape](count), compilers, 1)
            cells = costs(runs.get("cbc"), runs.get("cbc-off"))
            if count == counts[0]:
                first = runs
            elif first.keys() == runs.keys() == compilers.keys():
                scale = count / counts[0]
                on, off = runs["cbc"], runs["cbc-off"]
                cells.update(
                    time_growth=on.seconds / first["cbc"].seconds / scale,
                    memory_growth=(on.megabytes / first["cbc"].megabytes
                                   / scale),
                    off_growth=off.seconds / first["cbc-off"].seconds / scale)
            table.add(f"{shape} {count}", cells)
    return table
