"""Joining the machines of several units into that of the program."""

import os
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from .graphviz import escaped
from .machine import Edge, Group, Machine, Node


def join_functions(nodes: Sequence[Node]) -> dict[Node, Node]:
    """Map each function to the one node that stands for it."""
    defined = [node for node in nodes if node.origin.line]
    # A static segment can be the target of a Gears transition in another unit.
    by_name = {node.origin.name: node for node in sorted(
        defined, key=lambda node: "linkage" in node.attributes)}
    # A segment in a header is written once, but compiled for each unit.
    by_origin: dict[Hashable, Node] = {}
    for node in defined:
        by_origin.setdefault(node.origin, node)

    def chosen(node: Node) -> Node:
        if not node.origin.line:
            node = by_name.setdefault(node.origin.name, node)
        return node if node.gimple else by_origin.get(node.origin, node)

    return {node: chosen(node) for node in nodes if node.kind != "pointer"}


def join_groups(groups: Sequence[Group]) -> list[list[Node]]:
    """The members of each set of groups that places in common connect."""
    unvisited: dict[str, list[Group]] = defaultdict(list)
    for group in groups:
        for place in group.places:
            unvisited[place].append(group)

    joined = []
    seen = set()
    for first in groups:
        members: list[Node] = []
        pending = [first]
        while pending:
            group = pending.pop()
            if id(group) not in seen:
                seen.add(id(group))
                members += group.members
                for place in group.places:
                    pending += unvisited.pop(place, [])
        joined.append(members)
    return joined


def join_pointers(groups: Sequence[Group], edges: list[Edge],
                  same: dict[Node, Node]) -> None:
    """Add pointers to SAME, and to EDGES their targets in other units."""
    arriving = {edge.head: edge.attributes for edge in sorted(
        edges, key=lambda edge: edge.kind != "call")}
    for members in join_groups(groups):
        pointers = sorted((node for node in members if node.kind == "pointer"),
                          key=lambda node: arriving[node]["class"] == "call")
        same.update((pointer, pointers[0]) for pointer in pointers)
        if pointers and arriving[pointers[0]]["class"] != "call":
            edges += [Edge(pointers[0], node, arriving[pointers[0]])
                      for node in members if node.kind != "pointer"]


def without_needless_guesses(edges: list[Edge]) -> list[Edge]:
    """A pointer with targets in some unit needs no guess from its type."""
    known = {edge.tail for edge in edges if edge.kind == "indirect"}
    edges = [edge for edge in edges
             if edge.kind != "guess" or edge.tail not in known]
    reached = {edge.head for edge in edges}
    return [edge for edge in edges
            if edge.tail.kind != "pointer" or edge.tail in reached]


def tell_apart(nodes: Sequence[Node]) -> None:
    """Make names unique, and label namesakes with their files."""
    namesakes = Counter(node.name for node in nodes)
    uses: Counter[str] = Counter()
    for node in nodes:
        uses[node.name] += 1
        if namesakes[node.name] > 1 and node.origin.file:
            name, newline, rest = node.attributes["label"].partition("\\n")
            file = escaped(os.path.basename(node.origin.file))
            node.attributes["label"] = f"{name} ({file}){newline}{rest}"
        if uses[node.name] > 1:
            node.name += f" ({uses[node.name]})"


def link(units: Sequence[Machine]) -> Machine:
    nodes = [node for unit in units for node in unit.nodes]
    edges = [edge for unit in units for edge in unit.edges]
    same = {node: node for node in nodes} | join_functions(nodes)
    join_pointers([group for unit in units for group in unit.groups], edges, same)

    distinct = {(same[edge.tail], same[edge.head], edge.kind): edge.attributes
                for edge in edges}
    edges = without_needless_guesses(
        [Edge(tail, head, attributes)
         for (tail, head, _), attributes in distinct.items()])
    reached = {edge.head for edge in edges}
    nodes = [node for node in nodes if same[node] is node
             and (node.kind != "pointer" or node in reached)]
    # Graphviz lays out from the first nodes downwards.
    nodes.sort(key=lambda node: node.kind != "function")
    tell_apart(nodes)
    return Machine(units[0].attributes, nodes, edges)
