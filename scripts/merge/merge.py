"""Check a release of GCC against the newest supported one, and merge it.

Shows how the declarations and symbols that the plugin uses differ, builds the
plugin, and compares the testsuite's results and the benchmark.  If all is
well, the release joins scripts/supported-releases and docs/support.md.
Otherwise nothing outside the build directory changes.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import geometric_mean

from interface import changed_symbols, differences, used_declarations

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = ROOT / "scripts"
RELEASES = SCRIPTS / "supported-releases"
SUPPORT = ROOT / "docs/support.md"
# The benchmark's geometric mean may be this much slower than the baseline's.
TOLERATED_SLOWDOWN = 1.25


class Broken(Exception):
    pass


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True).strip()


def section(title: str, lines: Iterable[str]) -> None:
    print(f"\n== {title}", *(list(lines) or ["none"]), sep="\n", flush=True)


class Release:
    """An installed GCC, and a directory to build the plugin for it."""

    def __init__(self, version_or_path: str, directory: Path) -> None:
        if version_or_path.isdigit():
            name = f"gcc-{version_or_path}"
            subprocess.check_call([SCRIPTS / "toolchain", "--install", name])
            self.cc = output(SCRIPTS / "toolchain", name)
        elif path := shutil.which(version_or_path):
            self.cc = os.path.abspath(path)
        else:
            raise Broken(f"{version_or_path} is no major release and no compiler")
        subprocess.check_call([SCRIPTS / "check-headers", self.cc, "g++"])
        self.version = output(self.cc, "-dumpfullversion")
        self.major = int(self.version.partition(".")[0])
        self.headers = Path(output(self.cc, "-print-file-name=plugin"), "include")
        self.cc1 = Path(output(self.cc, "-print-prog-name=cc1"))
        self.build = directory / f"gcc-{self.major}"

    def make(self, target: str, *variables: str) -> bool:
        """Whether TARGET succeeds.  What it prints goes to its log."""
        print(f"GCC {self.version}: make {target}", flush=True)
        self.build.mkdir(parents=True, exist_ok=True)
        with self.log(target).open("w") as log:
            return subprocess.call(
                ["make", "-s", f"-j{len(os.sched_getaffinity(0))}", target,
                 f"CC={self.cc}", f"BUILD={self.build}", *variables],
                cwd=ROOT, stdout=log, stderr=log) == 0

    def log(self, target: str) -> Path:
        return self.build / f"{target}.log"

    def require(self, target: str, *variables: str) -> None:
        if not self.make(target, *variables):
            raise Broken(f"make {target} fails for GCC {self.version}:\n"
                         + self.log(target).read_text())

    def test_results(self) -> set[str]:
        return set((self.build / "testsuite/cbc.sum").read_text().splitlines())

    def benchmark(self) -> dict[str, float]:
        """The milliseconds that each kernel takes."""
        results = self.build / "bench.json"
        self.require("bench", "BENCHFLAGS=--sections kernels --variants cbc "
                     f"--json '{results}'")
        rows = json.loads(results.read_text())["sections"]["kernels"]
        return {name: row["ms"] for name, row in rows.items() if "ms" in row}


def compare_interfaces(old: Release, new: Release) -> None:
    section("Declarations that differ", differences(
        used_declarations(ROOT / "plugin", old.headers),
        used_declarations(ROOT / "plugin", new.headers)))
    old.require("all")
    section("Symbols that differ",
            changed_symbols(old.build / "cbc.so", old.cc1, new.cc1))


def compare_tests(old: Release, new: Release) -> None:
    new.require("all")
    passed = new.make("check")
    old.make("check")
    section("Test results that differ", sorted(
        line for line in new.test_results() - old.test_results()))
    if not passed:
        raise Broken(f"tests fail:\n{new.log('check').read_text()}")
    print(new.log("check").read_text().splitlines()[-1])


def compare_benchmarks(old: Release, new: Release) -> dict[str, float]:
    before, after = old.benchmark(), new.benchmark()
    slowdown = geometric_mean(after[name] / before[name] for name in before)
    section(f"Milliseconds under GCC {old.version} and {new.version}", [
        *(f"{name:20}{before[name]:9.1f}{after[name]:9.1f}" for name in before),
        f"geometric mean of the ratios: {slowdown:.2f}"])
    if slowdown > TOLERATED_SLOWDOWN:
        raise Broken(f"the benchmark takes {slowdown:.2f} times as long")
    return after


def record(new: Release, supported: set[int], conv1_ms: float) -> None:
    comments = re.findall(r"^#.*\n", RELEASES.read_text(), re.M)
    RELEASES.write_text("".join(
        comments + [f"{major}\n" for major in sorted(supported | {new.major})]))

    def with_new_row(table: re.Match[str]) -> str:
        rows = {row.split()[1]: row for row in table[0].splitlines(True)}
        rows[str(new.major)] = f"| {new.major} | {new.version} | {conv1_ms:.0f} |\n"
        return "".join(sorted(rows.values()))

    SUPPORT.write_text(re.sub(r"(?:^\| \d+ \|.*\n)+", with_new_row,
                              SUPPORT.read_text(), count=1, flags=re.M))


def main() -> int:
    parser = argparse.ArgumentParser(prog="merge-gcc-release", description=__doc__)
    parser.add_argument(
        "release", help="a major release, such as 14, or the path of a gcc")
    parser.add_argument("--build", type=Path, default=ROOT / "build/merge",
                        help="where to build (build/merge)")
    arguments = parser.parse_args()
    directory = arguments.build.resolve()
    supported = set(map(int, output(SCRIPTS / "releases").split()))
    try:
        new = Release(arguments.release, directory)
        old = Release(str(max(supported - {new.major})), directory)
        compare_interfaces(old, new)
        compare_tests(old, new)
        record(new, supported, compare_benchmarks(old, new)["conv1"])
    except (Broken, subprocess.CalledProcessError) as error:
        print(f"\nNot merged: {error}", file=sys.stderr)
        return 1
    print(f"\nGCC {new.version} is supported.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
