"""Reading the plugin's DOT files, and drawing machines, with Graphviz."""

from pathlib import Path

from .machine import Attributes, Edge, Group, Machine, Node, printable
from .tools import run

# A gvpr program that prints each object on a line, with tabs between the fields.
# Unlike dot's own output formats, it needs no layout.
LISTING = r"""
BEGIN {
  void attributes(graph_t g, obj_t o, string kind) {
    string a;
    for (a = fstAttr(g, kind); a != ""; a = nxtAttr(g, kind, a))
      if (aget(o, a) != "") printf("\t%s=%s", a, aget(o, a));
    printf("\n");
  }
}
BEG_G {
  node_t n; edge_t e; graph_t s;
  printf("graph"); attributes($G, $G, "G");
  for (n = fstnode($G); n; n = nxtnode(n)) {
    printf("node\t%s", n.name); attributes($G, n, "N");
  }
  for (n = fstnode($G); n; n = nxtnode(n))
    for (e = fstout(n); e; e = nxtout(e)) {
      printf("edge\t%s\t%s", e.tail.name, e.head.name); attributes($G, e, "E");
    }
  for (s = fstsubg($G); s; s = nxtsubg(s)) {
    printf("group\t%s", s.places);
    for (n = fstnode(s); n; n = nxtnode_sg(s, n)) printf("\t%s", n.name);
    printf("\n");
  }
}
"""

# With more nodes than this, layers get too wide or too many, and slow to find.
LAYERED_LIMIT = 60
SPREAD = {"layout": "sfdp", "overlap": "prism", "sep": "+10",
          "outputorder": "edgesfirst"}


def attributes_in(fields: list[str]) -> Attributes:
    return dict(field.split("=", 1) for field in fields)


def read(path: Path) -> Machine:
    machine = Machine()
    nodes: dict[str, Node] = {}
    for line in run(["gvpr", LISTING], path.read_bytes()).splitlines():
        match line.decode().split("\t"):
            case ["graph", *rest]:
                machine.attributes = attributes_in(rest)
            case ["node", name, *rest]:
                nodes[name] = Node(name, attributes_in(rest))
            case ["edge", tail, head, *rest]:
                machine.edges.append(
                    Edge(nodes[tail], nodes[head], attributes_in(rest)))
            case ["group", places, *names]:
                machine.groups.append(
                    Group(places.split(), [nodes[name] for name in names]))
    machine.nodes = list(nodes.values())
    machine.groups.sort(key=lambda group: group.places)
    return machine


def escaped(text: str) -> str:
    """TEXT as part of a label."""
    return (printable(text).replace("\\", "\\\\").replace('"', '\\"')
            .replace("&", "&amp;"))


def bracketed(attributes: Attributes) -> str:
    """Those ATTRIBUTES that are drawn.  Their values are escaped already."""
    drawn = (f'{key}="{value}"' for key, value in attributes.items()
             if key not in ("origin", "fused", "forwarded", "guarded", "inlined"))
    return f"[{', '.join(drawn)}]"


def to_dot(machine: Machine, prefix: str) -> str:
    """In SVG, the elements get ids made of PREFIX and their positions."""
    layout = SPREAD if len(machine.nodes) > LAYERED_LIMIT else {}
    graph = {**machine.attributes, **layout, "id": prefix}
    lines = [f"graph {bracketed(graph)}"]
    for i, node in enumerate(machine.nodes):
        attributes = {**node.attributes, "id": f"{prefix}-node-{i}"}
        lines.append(f'"{node.name}" {bracketed(attributes)}')
    for i, edge in enumerate(machine.edges):
        attributes = {**edge.attributes, "id": f"{prefix}-edge-{i}"}
        lines.append(
            f'"{edge.tail.name}" -> "{edge.head.name}" {bracketed(attributes)}')
    return "digraph cbc {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"


def draw(machine: Machine, file_type: str, prefix: str = "cbc") -> bytes:
    text = to_dot(machine, prefix).encode()
    return text if file_type == "dot" else run(["dot", f"-T{file_type}"], text)
