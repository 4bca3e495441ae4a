"""How the part of GCC that the plugin uses differs between two releases."""

import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

# For each name, the ways in which it is declared.
Declarations = Mapping[str, set[str]]

COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.S)
# A macro, or what starts in the first column and ends before a body or a `;`.
DECLARATION = re.compile(
    r"^#[ \t]*define[ \t]+(?!const\b|inline\b)(?P<macro>\w+)(?:\\\n|[^\n])*"
    r"|^extern [^;(){}#]*?\b(?P<variable>\w+)(?:\[[^]]*\])*(?=;)"
    r"|^(?!typedef|\w+:\s)\w[^;(){}#]*?\b(?P<function>\w+)\s*\([^;{}#]*\)", re.M)
# These make no difference to a caller.
NOISE = re.compile(r"\b(?:extern|static|inline|ATTRIBUTE_UNUSED)\b|\\\n")


def code(paths: Iterable[Path]) -> Iterator[str]:
    return (COMMENT.sub(" ", path.read_text(errors="replace")) for path in paths)


def used_declarations(sources: Path, headers: Path) -> Declarations:
    """What HEADERS declare of the names that occur in SOURCES."""
    used = {name for text in code([*sources.rglob("*.cc"), *sources.rglob("*.h")])
            for name in re.findall(r"\w+", text)}
    declarations = defaultdict(set)
    for text in code(headers.rglob("*.h")):
        for match in DECLARATION.finditer(text):
            name = match["macro"] or match["variable"] or match["function"]
            if name in used:
                declarations[name].add(" ".join(NOISE.sub(" ", match[0]).split()))
    return declarations


def symbols(binary: Path, selection: str) -> Declarations:
    """The dynamic symbols of BINARY that nm's option SELECTION lists."""
    listing = subprocess.check_output(
        ["nm", "-DC", "--format=just-symbols", selection, binary], text=True)
    found = defaultdict(set)
    for symbol in listing.splitlines():
        found[symbol.partition("(")[0]].add(symbol)
    return found


def changed_symbols(plugin: Path, old_cc1: Path,
                    new_cc1: Path) -> Iterator[str]:
    """What PLUGIN takes from OLD_CC1 that NEW_CC1 has in another form, or not."""
    old, new = (symbols(cc1, "--defined-only") for cc1 in (old_cc1, new_cc1))
    used = {name: forms & old[name]
            for name, forms in symbols(plugin, "--undefined-only").items()}
    return differences(
        used, {name: new[name] - old[name] | new[name] & forms
               for name, forms in used.items()})


def differences(old: Declarations, new: Declarations) -> Iterator[str]:
    """Lines that show each name that has lost one of its OLD forms."""
    for name, forms in sorted(old.items()):
        current = new.get(name, set())
        if forms - current:
            yield from (f"- {form}" for form in sorted(forms - current))
            yield from (f"+ {form}" for form in sorted(current - forms))
