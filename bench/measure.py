"""Time commands against each other on a machine that may be busy."""

import os
import resource
import subprocess
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

# A miscompiled program may never end.
CPU_SECONDS_LIMIT = 300


@dataclass(frozen=True)
class Sample:
    """What a command did.  Time and memory include its children."""

    seconds: float
    megabytes: float
    status: int
    output: bytes


def sample(command: Command) -> Sample:
    """Run COMMAND once.

    The time is user plus system time.  Linux counts their sum exactly but
    splits it by sampling, so the least user time would reward lucky runs.
    """
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        resource.prlimit(process.pid, resource.RLIMIT_CPU,
                         (CPU_SECONDS_LIMIT, CPU_SECONDS_LIMIT))
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    return Sample(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024,
                  process.returncode, output)


def race(commands: Mapping[str, Command],
         repetitions: int) -> tuple[dict[str, Sample], dict[str, str]]:
    """Run COMMANDS in turn, REPETITIONS times over.

    Return the fastest run of each correct command, and what was wrong with
    each of the others.  A correct one always succeeds, and prints what most
    of the runs print.
    """
    runs: dict[str, list[Sample]] = {name: [] for name in commands}
    faults = {}
    for _ in range(repetitions):
        for name in list(runs):
            run = sample(commands[name])
            runs[name].append(run)
            if run.status:
                faults[name] = f"exit status {run.status}"
                del runs[name]
    votes = Counter(run.output for each in runs.values() for run in each)
    for name, each in runs.items():
        expected = votes.most_common(1)[0][0]
        for wrong in {run.output for run in each} - {expected}:
            faults[name] = f"printed {wrong[:40]!r}, not {expected[:40]!r}"
    return {name: min(each, key=lambda run: run.seconds)
            for name, each in runs.items() if name not in faults}, faults
