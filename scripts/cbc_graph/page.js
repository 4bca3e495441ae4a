"use strict";

// The program's text reaches the document only as textContent.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

// Below this scale, labels are hard to read.
const READABLE = 0.7;

function create(tag, text, onclick = null) {
  return Object.assign(document.createElement(tag), { textContent: text, onclick });
}

// One of the two pictures, which can be zoomed and dragged.
class Pane {
  constructor(id) {
    this.view = byId(id).querySelector(".view");
    this.svg = this.view.querySelector("svg");
    this.size = this.svg.getBoundingClientRect();
    this.nodes = data[id].nodes.map((node, i) => ({
      ...node, pane: this, element: byId(`${id}-node-${i}`), links: [], twins: [],
    }));
    data[id].edges.forEach(([from, to, kind], i) =>
      this.connect(this.nodes[from], this.nodes[to], kind, byId(`${id}-edge-${i}`)));
    for (const node of this.nodes) node.element.onclick = () => select(node);

    byId(id).querySelector("h2").append(
      create("button", "\u2212", () => this.zoom(this.scale / 1.3)),
      create("button", "+", () => this.zoom(this.scale * 1.3)),
      create("button", "Fit", () => this.zoom(this.fitting())));
    this.view.onpointermove = (event) => {
      if (event.buttons) this.view.scrollBy(-event.movementX, -event.movementY);
    };
    this.view.ondblclick = clear;
    this.scale = 1;
    this.zoom(Math.max(this.fitting(), READABLE));
    const entry = this.nodes.find((node) => node.kind === "function" && node.source);
    if (entry) reveal(entry);
  }

  connect(from, to, kind, element) {
    const verb = kind === "call" ? "calls" : "goes to";
    from.links.push({ heading: verb, node: to, element });
    to.links.push({ heading: "reached from", node: from, element });
  }

  fitting() {
    return Math.min(1, (this.view.offsetWidth - 20) / this.size.width,
                    (this.view.offsetHeight - 20) / this.size.height);
  }

  // The middle of the view stays where it is.
  zoom(scale) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.view;
    const ratio = scale / this.scale;
    this.scale = scale;
    this.svg.style.width = `${this.size.width * scale}px`;
    this.svg.style.height = `${this.size.height * scale}px`;
    this.view.scrollTo((scrollLeft + clientWidth / 2) * ratio - clientWidth / 2,
                       (scrollTop + clientHeight / 2) * ratio - clientHeight / 2);
  }
}

function reveal(node) {
  node.element.scrollIntoView({ block: "center", inline: "center" });
}

function clear() {
  for (const element of document.querySelectorAll(".focused, .chosen, .near"))
    element.classList.remove("focused", "chosen", "near");
}

function highlight(node) {
  clear();
  for (const chosen of [node, ...node.twins.map((twin) => twin.node)]) {
    chosen.pane.view.classList.add("focused");
    chosen.element.classList.add("chosen");
    for (const link of chosen.links) {
      link.element.classList.add("near");
      link.node.element.classList.add("near");
    }
  }
}

function showRelated(node) {
  const groups = new Map();
  for (const { heading, node: other } of [...node.twins, ...node.links]) {
    if (!groups.has(heading)) groups.set(heading, new Set());
    groups.get(heading).add(other);
  }
  byId("related").replaceChildren(create("b", node.name));
  for (const [heading, others] of groups) {
    byId("related").append(create("span", heading));
    for (const other of others)
      byId("related").append(create("button", other.name, () => visit(other)));
  }
}

function showSource({ source }) {
  byId("place").textContent = source?.place ?? "";
  byId("source").replaceChildren(...(source?.lines ?? []).map((text, i) => {
    const line = create("span", `${text}\n`);
    line.dataset.line = source.first + i;
    return line;
  }));
}

// A segment that has no code of its own shows the function that absorbed it.
function showGimple(node, twins) {
  const host = [node, ...twins].find((each) => each.gimple);
  byId("host").textContent = host ? `of ${host.name}` : "";
  byId("gimple").textContent = host?.gimple ?? (node.source ? "Optimised away." : "");
}

function select(node) {
  const twins = node.twins.map((twin) => twin.node);
  highlight(node);
  if (twins.length) reveal(twins[0]);
  showRelated(node);
  showSource(node);
  showGimple(node, twins);
}

function visit(node) {
  select(node);
  reveal(node);
}

// Link each written node with the optimised ones that hold its code, own first.
function pair(written, optimized) {
  const headings = {
    compiled: ["compiled as", "written as"],
    guarded: ["guarded for in", "guards for"],
  };
  for (const [i, j, how] of data.fates) {
    const [forth, back] = headings[how] ?? [`${how} into`, how];
    const add = how === "compiled" ? "unshift" : "push";
    written[i].twins[add]({ heading: forth, node: optimized[j] });
    optimized[j].twins[add]({ heading: back, node: written[i] });
  }
}

function enableSearch(nodes) {
  byId("names").append(...nodes.map((node) => create("option", node.name)));
  byId("search").oninput = ({ target: { value } }) => {
    const found = nodes.find((node) => node.name === value)
      ?? nodes.find((node) => node.name.includes(value));
    if (value && found) visit(found);
    else clear();
  };
}

const written = new Pane("written").nodes;
pair(written, new Pane("optimized").nodes);
enableSearch(written.filter((node) => node.kind !== "pointer"));
document.onkeydown = (event) => {
  if (event.key === "Escape") clear();
};
