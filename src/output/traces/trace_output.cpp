#include "output/traces/trace_output.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "output/syntax/table.hpp"

namespace roadstar::output {
namespace {

using search::Algorithm;
using search::NodeNumber;
using search::Trace;

// Whole frontiers would make a long trace's size quadratic, so all steps share a million entries.
std::size_t frontier_share(const Trace& trace) {
  return std::max<std::size_t>(1'000'000 / (trace.steps.size() + 1), 3);
}

const Trace::Round& round_of(const Trace& trace, NodeNumber number) {
  return *std::prev(std::ranges::upper_bound(trace.rounds, number, {}, &Trace::Round::root));
}

std::vector<NodeNumber> cut_off_in(const Trace& trace, std::size_t step) {
  const NodeNumber root = round_of(trace, trace.steps[step].node).root;
  std::vector<NodeNumber> cut;
  for (auto i = step == 0 ? 0 : trace.steps[step - 1].end_departures; i < trace.steps[step].end_departures;
       ++i) {
    const NodeNumber number = trace.departures[i];
    if (number > root && trace.nodes[number].fate == search::Fate::cut_off) cut.push_back(number);
  }
  return cut;
}

std::string note_on(const NamedTrace& named, NodeNumber number) {
  const Trace::Node& node = named.trace.nodes[number];
  const std::string_view correction = named.correction(node);
  if (!correction.empty()) return fmt::format("{} from {}", correction, named.cost(node.g + node.h));
  // A new limit speaks for itself.
  const Trace::Round& round = round_of(named.trace, number);
  return number == round.root && number > 1 && round.limit == kUnreachable ? "new search" : "";
}

std::string list_text(const NamedTrace& named, std::span<const NodeNumber> numbers) {
  std::string list;
  for (const NodeNumber number : numbers) {
    const Trace::Node& node = named.trace.nodes[number];
    append_listed(list, fmt::format("{} ({}{})", named.label(node.state), named.f(node.f),
                                    named.trace.raised(node) ? "*" : ""));
  }
  return list;
}

// The step, limit, node, g, h, f and note.
std::vector<std::string> node_cells(const NamedTrace& named, std::string step, NodeNumber number) {
  const Trace::Node& node = named.trace.nodes[number];
  const Cost limit = round_of(named.trace, number).limit;
  return {std::move(step),         limit < kUnreachable ? named.f(limit) : "",
          named.label(node.state), named.cost(node.g),
          named.cost(node.h),      named.f(node.f),
          note_on(named, number)};
}

Table trace_table(const NamedTrace& named, std::size_t most) {
  using enum Table::Align;
  const Trace& trace = named.trace;
  Table table({{"step", right},
               {"limit", right},
               {"node"},
               {"g", right},
               {"h", right},
               {"f", right},
               {"note"},
               {"frontier"},
               {"cut off"}});
  search::replay(trace, most, [&](std::size_t step, search::FrontierView frontier) {
    auto row = node_cells(named, std::to_string(step + 1), trace.steps[step].node);
    row.push_back(list_text(named, frontier.first));
    if (frontier.size > most) row.back() += fmt::format(" and {} more", frontier.size - most);
    row.push_back(list_text(named, cut_off_in(trace, step)));
    table.add(std::move(row));
  });
  if (trace.goal != 0) table.add(node_cells(named, "goal", trace.goal));
  return table;
}

JsonWriter& write_node_members(JsonWriter& json, const NamedTrace& named, NodeNumber number) {
  const Trace::Node& node = named.trace.nodes[number];
  const std::string id = named.id(node.state);
  const std::string label = named.label(node.state);
  json.member("node", id).member_unless_empty("name", label == id ? "" : label);
  json.key("g").raw(named.cost(node.g)).key("h").raw(named.cost(node.h)).key("f").raw(named.f(node.f));
  return json.member_unless_empty("correction", named.correction(node));
}

void write_nodes(JsonWriter& json, std::string_view key, const NamedTrace& named,
                 std::span<const NodeNumber> numbers) {
  json.key(key).begin_array();
  for (const NodeNumber number : numbers) write_node_members(json.begin_object(), named, number).end_object();
  json.end_array();
}

std::string meaning_of_f(const Trace& trace) {
  if (search::counts_steps(trace.algorithm)) return "f is the number of steps from the start";
  if (trace.algorithm == Algorithm::ucs) return "f = g";
  if (!search::needs_lower_bound(trace.algorithm)) return "f = h";
  return trace.weight == 1 ? "f = g + h" : fmt::format("f = g + {} h", trace.weight);
}

}  // namespace

std::string_view NamedTrace::correction(const Trace::Node& node) const {
  if (!trace.raised(node)) return "";
  return node.f == trace.nodes[node.parent].f ? "pathmax" : "backed up";
}

std::string trace_text(const NamedTrace& named, const Style& style) {
  constexpr std::size_t kMostOnALine = 20;
  const Trace& trace = named.trace;
  std::string text = fmt::format("{}: {}. The frontier is shown after each step, next first, with f.\n",
                                 search::title_of(trace.algorithm), meaning_of_f(trace));
  if (!named.heuristic.empty()) text += named.heuristic + ".\n";
  if (std::ranges::any_of(trace.nodes, [&](const Trace::Node& node) { return trace.raised(node); })) {
    text += fmt::format("* marks an f above g + h: raised to the parent's by pathmax{}.\n",
                        trace.algorithm == Algorithm::sma ? ", or backed up from forgotten nodes" : "");
  }
  text += '\n' + trace_table(named, std::min(frontier_share(trace), kMostOnALine)).text(style, "  ");
  if (trace.truncated)
    text += fmt::format("  The trace ends here, at its limit of {} nodes.\n", Trace::kMostNodes);
  return text + '\n';
}

std::string trace_csv(const NamedTrace& named) {
  return trace_table(named, frontier_share(named.trace)).csv();
}

void write_trace_members(JsonWriter& json, const NamedTrace& named) {
  const Trace& trace = named.trace;
  json.key("trace").begin_array();
  search::replay(trace, frontier_share(trace), [&](std::size_t number, search::FrontierView frontier) {
    const Trace::Step& step = trace.steps[number];
    write_node_members(json.begin_object().member("step", number + 1), named, step.node);
    if (const Cost limit = round_of(trace, step.node).limit; limit < kUnreachable)
      json.key("limit").raw(named.f(limit));
    write_nodes(json.member("frontier_size", frontier.size), "frontier", named, frontier.first);
    if (const auto cut = cut_off_in(trace, number); !cut.empty()) write_nodes(json, "cut_off", named, cut);
    json.end_object();
  });
  json.end_array().member_unless_empty("trace_heuristic", named.heuristic);
  if (trace.goal != 0)
    write_node_members(json.key("trace_goal").begin_object(), named, trace.goal).end_object();
  if (trace.truncated) json.member("trace_truncated", true);
}

}  // namespace roadstar::output
