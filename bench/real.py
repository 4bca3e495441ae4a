"""The section that times the real programs against their peers."""

from collections.abc import Mapping, Sequence
from statistics import geometric_mean

from context import Context, is_peer
from ports import PROFILE, fetch_port, variants
from program import Program
from report import Cell, Table, fastest, ratio

# Milliseconds, by the name of the build.
Times = Mapping[str, float]
# Those of each workload, by program and half.
Results = Mapping[tuple[str, str], Mapping[str, Times]]

BASELINE = "gcc-12-untouched"
REPETITIONS = 3
RATIOS = {
    "speed_over_untouched": "Untouched / CbC", "speed": "Peer / CbC",
    "speed_over_profiled": "Profiled peer / CbC",
    "speed_profiled": "Profiled peer / profiled CbC",
    "speed_over_off": "Off / CbC"}


def measure(context: Context, programs: Sequence[Program],
            halves: Sequence[str]) -> Results:
    results = {}
    for program in programs:
        port = fetch_port(context, program)
        if not port:
            continue
        builds = {variant.name: path for variant in variants(program)
                  if context.wants(variant.name) and (path := port.build(variant))}
        for half in halves:
            results[program.name, half] = {
                workload.stem: context.milliseconds(
                    f"{program.name} {workload.stem}",
                    {name: [path, *port.arguments(workload)]
                     for name, path in builds.items()}, REPETITIONS)
                for workload in program.workloads(half)}
    return results


def means(workloads: Sequence[Times]) -> Times:
    """The geometric mean for each build that ran all of WORKLOADS."""
    return {name: geometric_mean(times[name] for times in workloads)
            for name in workloads[0] if all(name in times for times in workloads)}


def best_peers(times: Times) -> tuple[str, str]:
    """The fastest peer without a profile, and the fastest with one."""
    peers = set(filter(is_peer, times))
    profiled = {name for name in peers if name.endswith(PROFILE)}
    return fastest(times, peers - profiled), fastest(times, profiled)


def ratios(times: Times, peer: str, profiled_peer: str) -> dict[str, Cell]:
    ours = times.get("cbc")
    return {
        "speed_over_untouched": ratio(times.get(BASELINE), ours),
        "speed": ratio(times.get(peer), ours),
        "speed_over_profiled": ratio(times.get(profiled_peer), ours),
        "speed_profiled": ratio(times.get(profiled_peer), times.get("cbc-profile")),
        "speed_over_off": ratio(times.get("cbc-off"), ours)}


def half_table(results: Results, half: str) -> Table:
    """Compare each program with the peers that are best on that HALF."""
    table = Table(f"Real programs: {half} workloads", "Program", {
        **RATIOS, "peer": "Peer", "profiled_peer": "Profiled peer"})
    for (name, its_half), workloads in results.items():
        if its_half == half:
            times = means(list(workloads.values()))
            peer, profiled = best_peers(times)
            table.add(name, {**ratios(times, peer, profiled), "peer": peer,
                             "profiled_peer": profiled.removesuffix(PROFILE)})
    table.add_mean(*RATIOS)
    return table


def workload_table(results: Results) -> Table:
    table = Table("Real programs: each workload", "Workload", {
        "half": "Half", "ms": "CbC ms", **RATIOS})
    for (name, half), workloads in results.items():
        peers = best_peers(means(list(workloads.values())))
        for workload, times in workloads.items():
            table.add(f"{name} {workload}", {
                "half": half, "ms": times.get("cbc"), **ratios(times, *peers)},
                variants_ms=times)
    return table


def build_table(results: Results) -> Table:
    """Each build's speed over the baseline's, on all the workloads that ran."""
    programs = {
        name: means([times for (owner, _), workloads in results.items()
                     if owner == name for times in workloads.values()])
        for name, _ in results}
    table = Table(f"Real programs: speed over {BASELINE}", "Build", {
        name + suffix: name + heading for suffix, heading
        in (("", ""), (PROFILE, ", profiled")) for name in programs})
    for build in sorted({build.removesuffix(PROFILE)
                         for times in programs.values() for build in times}):
        table.add(build, {
            name + suffix: ratio(times.get(BASELINE), times.get(build + suffix))
            for name, times in programs.items() for suffix in ("", PROFILE)})
    return table


def program_tables(context: Context, programs: Sequence[Program],
                   halves: Sequence[str]) -> dict[str, Table]:
    results = measure(context, programs, halves)
    if not results:
        return {}
    return {**{half: half_table(results, half) for half in halves},
            "workloads": workload_table(results), "builds": build_table(results)}
