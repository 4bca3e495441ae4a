/* Diagrams in Graphviz's DOT language.  Besides the attributes that Graphviz
   draws, there are those by which cbc-graph joins units; docs/graph.md lists
   them.

   Ids and labels are made of identifiers, which need no escaping.  All other
   text from the program is percent-encoded.  */

#include "gcc/gcc.h"

#include "inspect/dot.h"

namespace cbc
{
namespace
{

/* A label lists this many absorbed segments of each kind, in lines of about
   this width.  */
constexpr size_t listed_limit = 16;
constexpr size_t label_width = 36;

/* Graphviz limits the length of a line within a string, not of the string. */
const char separator[] = " \\\n";

const char preamble[] = R"(digraph cbc {
  graph [nodesep=0.3, ranksep=0.4];
  node [fontname=Helvetica, fontsize=12, shape=box, height=0.35];
  edge [fontname=Helvetica, fontsize=10, arrowsize=0.7, color="#444444"];
)";

/* In the order of diagram::shape.  */
const char *const node_styles[] = {
  R"(class=segment, style="rounded,filled", fillcolor="#dcebfa")",
  R"(class=function, style=filled, fillcolor="#e8e8e8")",
  R"(class=return, style=filled, fillcolor="#d9f2d9")",
  (R"(class=pointer, shape=hexagon, style=filled, fillcolor="#fff1cc", )"
   R"(fontsize=10, height=0.25, margin=0.02)"),
};

/* In the order of diagram::route.  */
const char *const edge_styles[] = {
  R"(class=direct)",
  R"(class=indirect, style=dashed, color="#b07800")",
  R"(class=guess, style=dotted, color="#b07800")",
  R"(class=transition, penwidth=2, color="#7a3db8")",
  R"(class=call, arrowhead=empty, label=" call")",
  R"(class=guarded, penwidth=2, color="#c8401e", label=" guarded")",
  R"(class=loop, penwidth=2, color="#1c64b0", label=" loop")",
};

std::string
encoded (const std::string &text)
{
  std::string result;
  for (unsigned char c : text)
    if (ISIDNUM (c) || strchr ("./-*(),", c))
      result += c;
    else
      result
          += { '%', "0123456789ABCDEF"[c / 16], "0123456789ABCDEF"[c % 16] };
  return result;
}

std::string
encoded (const origin &source)
{
  return encoded (source.name) + ":" + encoded (source.file) + ":"
         + std::to_string (source.line);
}

template <typename Items>
std::string
encoded_list (const Items &items)
{
  std::string result;
  for (const auto &item : items)
    result += (result.empty () ? "" : separator) + encoded (item);
  return result;
}

std::string
quoted (const std::string &text)
{
  return '"' + text + '"';
}

/* Lines of a label that list SEGMENTS under HEADING.  */
std::string
listing (const std::string &heading, const std::set<origin> &segments)
{
  std::string text, line = heading + ":";
  size_t listed = 0;
  for (const origin &segment : segments)
    {
      if (line.size () + segment.name.size () > label_width)
        text += std::exchange (line, " ") + "\\l";
      if (listed == listed_limit)
        {
          line += " and " + std::to_string (segments.size () - listed)
                  + " more";
          break;
        }
      line += " " + segment.name + (++listed < segments.size () ? "," : "");
    }
  return text + line + "\\l";
}

void
write_node (std::ostream &out, const diagram::node &node)
{
  std::string label = node.label + (node.absorbed.empty () ? "" : "\\n");
  for (const auto &[how, segments] : node.absorbed)
    label += listing (how, segments);

  out << "  " << quoted (node.id) << " [label=" << quoted (label) << ", "
      << node_styles[static_cast<int> (node.kind)];
  if (node.ends)
    out << ", peripheries=2";
  if (node.kind != diagram::shape::pointer)
    out << ", origin=" << quoted (encoded (node.source))
        << (node.source.line ? "" : ", fillcolor=white");
  if (node.last_line)
    out << ", last_line=" << node.last_line;
  if (node.shared)
    out << ", linkage=external";
  if (!node.symbol.empty ())
    out << ", symbol=" << quoted (encoded (node.symbol));
  for (const auto &[how, segments] : node.absorbed)
    out << ", " << how << "=" << quoted (encoded_list (segments));
  out << "];\n";
}

} // namespace

std::string
to_dot (const diagram &machine)
{
  std::ostringstream out;
  auto id = [&] (diagram::index i) { return quoted (machine.nodes[i].id); };

  out << preamble;
  /* Graphviz lays out from the first nodes downwards.  */
  for (bool entries : { true, false })
    for (const diagram::node &node : machine.nodes)
      if ((node.kind == diagram::shape::function) == entries)
        write_node (out, node);
  for (auto [from, to, kind] : machine.edges)
    out << "  " << id (from) << " -> " << id (to) << " ["
        << edge_styles[static_cast<int> (kind)] << "];\n";
  for (const diagram::group &group : machine.groups)
    {
      out << "  { places=" << quoted (encoded_list (group.places)) << ";";
      for (diagram::index member : group.members)
        out << " " << id (member) << ";";
      out << " }\n";
    }
  out << "}\n";
  return out.str ();
}

} // namespace cbc
