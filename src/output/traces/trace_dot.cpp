#include "base/text.hpp"
#include "output/traces/trace_output.hpp"

namespace roadstar::output {
namespace {

using search::Fate;
using search::NodeNumber;
using search::Trace;

// Graphviz reads backslashes and HTML entities even within quotes.
std::string dot_escaped(std::string_view text) {
  std::string out;
  for (const char c : printable(text)) {
    if (c == '"' || c == '\\') out += '\\';
    if (c == '&') out += "&amp;";
    if (c != '&') out += c;
  }
  return out;
}

std::string values_of(const NamedTrace& named, const Trace::Node& node) {
  const search::Algorithm algorithm = named.trace.algorithm;
  if (search::counts_steps(algorithm)) return fmt::format("depth {}, g = {}", node.f, named.cost(node.g));
  if (!search::uses_heuristic(algorithm)) return "g = " + named.cost(node.g);
  const std::string_view correction = named.correction(node);
  return fmt::format("f = {}{}\\ng = {}, h = {}", named.cost(node.f),
                     correction.empty() ? "" : fmt::format(" ({})", correction), named.cost(node.g),
                     named.cost(node.h));
}

std::string_view look_of(Fate fate) {
  if (fate == Fate::expanded) return R"(, fillcolor="#dbe9f6")";
  if (fate == Fate::goal) return R"(, fillcolor="#fde9a9", peripheries=2)";
  return fate == Fate::waiting ? "" : R"(, style="rounded,dashed", fontcolor="#6b737d")";
}

std::string statements_of(const NamedTrace& named, NodeNumber number, std::size_t step, bool on_path) {
  const Trace::Node& node = named.trace.nodes[number];
  const bool plain = node.fate == Fate::expanded || node.fate == Fate::waiting;
  const std::string_view bold = on_path ? R"(, color="#d7263d", penwidth=2)" : "";
  std::string out =
      fmt::format("  n{} [label=\"{}{}\\n{}{}\"{}{}];\n", number, step > 0 ? fmt::format("{}. ", step) : "",
                  dot_escaped(named.label(node.state)), values_of(named, node),
                  plain ? "" : fmt::format("\\n{}", name_of(node.fate)), look_of(node.fate), bold);
  if (node.parent == 0) return out;
  return out + fmt::format("  n{} -> n{} [label=\" {}\"{}];\n", node.parent, number,
                           named.cost(node.g - named.trace.nodes[node.parent].g), bold);
}

}  // namespace

std::string trace_dot(const NamedTrace& named, std::string_view title) {
  const Trace& trace = named.trace;
  std::vector<std::size_t> steps(trace.nodes.size());
  for (std::size_t step = 0; step < trace.steps.size(); ++step) steps[trace.steps[step].node] = step + 1;
  std::vector<bool> on_path(trace.nodes.size());
  for (NodeNumber number = trace.goal; number != 0; number = trace.nodes[number].parent)
    on_path[number] = true;

  std::string out = fmt::format(
      "digraph search {{\n"
      "  graph [label=\"{}: {}{}\", labelloc=t, fontname=Helvetica, ordering=out, color=\"#c3c6cb\"];\n"
      "  node [shape=box, style=\"rounded,filled\", fillcolor=white, color=\"#7d858f\", fontname=Helvetica, "
      "fontsize=11];\n"
      "  edge [color=\"#7d858f\", fontname=Helvetica, fontsize=10];\n",
      dot_escaped(title), search::title_of(trace.algorithm), trace.truncated ? ", its first steps" : "");
  for (std::size_t i = 0; i < trace.rounds.size(); ++i) {
    const Trace::Round& round = trace.rounds[i];
    const bool boxed = trace.rounds.size() > 1;
    if (boxed) {
      out += fmt::format(
          "subgraph cluster_{} {{\n  label=\"{}\";\n", i + 1,
          round.limit < kUnreachable ? "limit " + named.f(round.limit) : fmt::format("search {}", i + 1));
    }
    const std::size_t end = i + 1 < trace.rounds.size() ? trace.rounds[i + 1].root : trace.nodes.size();
    for (NodeNumber number = round.root; number < end; ++number)
      out += statements_of(named, number, steps[number], on_path[number]);
    if (boxed) out += "}\n";
  }
  return out + "}\n";
}

}  // namespace roadstar::output
