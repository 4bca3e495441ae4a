"""One HTML page that holds both machines, their source and their GIMPLE."""

import html
import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from string import Template

from . import graphviz
from .machine import Machine, Node, Origin, printable

HERE = Path(__file__).parent
ABSORPTIONS = ("fused", "forwarded", "inlined", "guarded")


@cache
def lines_of(file: str) -> list[str]:
    """A #line directive may name a file that does not exist."""
    path = Path(file)
    return (path.read_text("utf-8-sig", "replace").split("\n")
            if path.is_file() else [])


def source_of(node: Node) -> dict[str, object]:
    origin = node.origin
    lines = lines_of(origin.file)
    first = origin.line
    # The return type may have a line of its own.
    if 1 < first <= len(lines) and re.fullmatch(r"\w[\w\s*]*", lines[first - 2]):
        first -= 1
    last = max(origin.line, int(node.attributes.get("last_line", 0)))
    return {"place": printable(f"{origin.file}:{origin.line}"), "first": first,
            "lines": lines[first - 1:last]}


def describe(machine: Machine) -> dict[str, list[object]]:
    position = {node: i for i, node in enumerate(machine.nodes)}
    return {
        "nodes": [{"name": node.origin.name or node.attributes["label"],
                   "kind": node.kind, "gimple": node.gimple,
                   "source": source_of(node) if node.origin.line else None}
                  for node in machine.nodes],
        "edges": [[position[edge.tail], position[edge.head], edge.kind]
                  for edge in machine.edges]}


def fates(written: Machine, optimized: Machine) -> list[tuple[int, int, str]]:
    """Which written node went into which optimised one, and how."""
    positions: dict[Origin, list[int]] = defaultdict(list)
    for i, node in enumerate(written.nodes):
        if node.kind != "pointer":
            positions[node.origin].append(i)
    found = []
    for j, node in enumerate(optimized.nodes):
        found += [(i, j, "compiled") for i in positions[node.origin]]
        found += [(i, j, how) for how in ABSORPTIONS
                  for origin in node.absorbed(how) for i in positions[origin]]
    return found


def picture(machine: Machine, prefix: str) -> str:
    document = graphviz.draw(machine, "svg", prefix).decode()
    return document[document.index("<svg"):]


def render(title: str, written: Machine, optimized: Machine) -> bytes:
    data = {"written": describe(written), "optimized": describe(optimized),
            "fates": fates(written, optimized)}
    return Template((HERE / "page.html").read_text("utf-8")).substitute(
        title=html.escape(printable(title)),
        style=(HERE / "page.css").read_text("utf-8"),
        script=(HERE / "page.js").read_text("utf-8"),
        data=json.dumps(data).replace("<", "\\u003c"),
        written=picture(written, "written"),
        optimized=picture(optimized, "optimized")).encode()
