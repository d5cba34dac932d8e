#pragma once

#include <functional>
#include <string>

#include "output/syntax/format.hpp"
#include "output/syntax/json_writer.hpp"
#include "roadstar/results.hpp"
#include "search/trace.hpp"

namespace roadstar::output {

// A trace, with the words for its states and costs. Roads and puzzles print theirs alike.
struct NamedTrace {
  const search::Trace& trace;
  std::function<std::string(std::uint64_t state)> id;
  std::function<std::string(std::uint64_t state)> label;
  std::function<std::string(Cost)> cost;
  std::string heuristic;  // how h is worked out, where that needs saying

  [[nodiscard]] std::string f(Cost value) const {
    return search::counts_steps(trace.algorithm) ? std::to_string(value) : cost(value);
  }
  // "pathmax" or "backed up" for a node whose f was raised above g + h, and otherwise nothing.
  [[nodiscard]] std::string_view correction(const search::Trace::Node& node) const;
};

// The route must have a trace, and outlive the result.
NamedTrace named_trace(const Route& route);

std::string trace_text(const NamedTrace& named, const Style& style);
std::string trace_csv(const NamedTrace& named);
void write_trace_members(JsonWriter& json, const NamedTrace& named);
// The search tree, for Graphviz.
std::string trace_dot(const NamedTrace& named, std::string_view title);

}  // namespace roadstar::output
