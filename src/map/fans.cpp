#include "map/fans.hpp"

#include <sys/mman.h>

#include <optional>

namespace roadstar {
namespace {

using Fan = search::Fan<StateId>;

Fan empty_fan(StateId state) { return {{state, state, state, state}, {kNone, kNone, kNone, kNone}}; }

// Of parallel arcs only the first cheapest stays, in its place, so ties break as they do without fans.
std::optional<Fan> fan_of(const Graph& graph, const ArcCosts& costs, StateId state) {
  constexpr ArcId kMostArcs = 16;

  const ArcId first = graph.first_arc[state];
  const ArcId end = graph.first_arc[state + 1];
  if (end - first > kMostArcs) return std::nullopt;
  Fan fan = empty_fan(state);
  std::size_t size = 0;
  for (ArcId arc = first; arc < end; ++arc) {
    bool beaten = graph.heads[arc] == state;
    for (ArcId other = first; other < end; ++other) {
      if (other == arc || graph.heads[other] != graph.heads[arc]) continue;
      beaten = beaten || std::pair(costs.narrow[other], other) < std::pair(costs.narrow[arc], arc);
    }
    if (beaten) continue;
    if (size == Fan::kSize) return std::nullopt;
    fan.states[size] = graph.heads[arc];
    fan.steps[size++] = costs.narrow[arc];
  }
  return fan;
}

// A search jumps all over the fans, which large pages make cheaper. The system may ignore the wish.
void wish_for_large_pages(Fan* start, std::size_t count) {
  constexpr std::size_t kPage = 4096;
  void* aligned = start;
  std::size_t bytes = count * sizeof(Fan);
  if (std::align(kPage, kPage, aligned, bytes) != nullptr)
    madvise(aligned, bytes / kPage * kPage, MADV_HUGEPAGE);
}

}  // namespace

Fans Fans::of(const Graph& graph, const ArcCosts& costs) {
  if (!costs.wide.empty()) return {};
  std::vector<Fan> fans;
  std::vector<std::uint8_t> degrees(graph.state_count() + 2, kUnusable);
  fans.reserve(degrees.size());
  wish_for_large_pages(fans.data(), fans.capacity());
  for (StateId state = 0; state < degrees.size(); ++state) {
    const auto fan = state < graph.state_count() ? fan_of(graph, costs, state) : std::nullopt;
    fans.push_back(fan.value_or(empty_fan(state)));
    if (fan) degrees[state] = static_cast<std::uint8_t>(graph.first_arc[state + 1] - graph.first_arc[state]);
  }
  return {std::move(fans), std::move(degrees)};
}

}  // namespace roadstar
