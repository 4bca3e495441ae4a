"""A state machine, with the Graphviz attributes that the plugin gave it."""

import os
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote_to_bytes

Attributes = dict[str, str]


def decoded(text: str) -> str:
    return os.fsdecode(unquote_to_bytes(text))


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in text)


class Origin(NamedTuple):
    """A function's name, and where it is defined; line 0 if elsewhere."""

    name: str
    file: str
    line: int

    @classmethod
    def parse(cls, text: str) -> "Origin":
        name, file, line = text.split(":")
        return cls(decoded(name), file and os.path.normpath(decoded(file)),
                   int(line))


@dataclass(eq=False)
class Node:
    name: str
    attributes: Attributes
    gimple: str = ""

    @property
    def kind(self) -> str:
        return self.attributes["class"]

    @property
    def origin(self) -> Origin:
        return Origin.parse(self.attributes.get("origin", "::0"))

    def absorbed(self, how: str) -> list[Origin]:
        return [Origin.parse(text) for text in self.attributes.get(how, "").split()]


class Edge(NamedTuple):
    tail: Node
    head: Node
    attributes: Attributes

    @property
    def kind(self) -> str:
        return self.attributes["class"]


class Group(NamedTuple):
    """Pointers and targets, and the names by which other units know them."""

    places: list[str]
    members: list[Node]


@dataclass
class Machine:
    attributes: Attributes = field(default_factory=dict)
    nodes: list[Node] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)
