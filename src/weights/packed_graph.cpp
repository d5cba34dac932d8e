#include "weights/packed_graph.hpp"

#include <sys/mman.h>

#include <optional>

namespace roadstar {
namespace {

using Successors = PackedGraph::Successors;

Successors no_successors(StateId state) {
  return {{state, state, state, state}, {kNone, kNone, kNone, kNone}};
}

// Of parallel arcs only the first cheapest stays, in its place, so ties break as they do in the plain graph.
std::optional<Successors> successors_of(const Graph& graph, const ArcCosts& costs, StateId state) {
  constexpr std::uint32_t kMostArcs = 16;

  const ArcId first = graph.first_arc[state];
  const ArcId end = graph.first_arc[state + 1];
  if (end - first > kMostArcs) return std::nullopt;
  Successors packed = no_successors(state);
  std::size_t size = 0;
  for (ArcId arc = first; arc < end; ++arc) {
    bool beaten = graph.heads[arc] == state;
    for (ArcId other = first; other < end; ++other) {
      if (other == arc || graph.heads[other] != graph.heads[arc]) continue;
      beaten = beaten || std::pair(costs.narrow[other], other) < std::pair(costs.narrow[arc], arc);
    }
    if (beaten) continue;
    if (size == Successors::kSize) return std::nullopt;
    packed.states[size] = graph.heads[arc];
    packed.steps[size++] = costs.narrow[arc];
  }
  return packed;
}

// A search jumps all over them, which large pages make cheaper. The system may ignore the wish.
void wish_for_large_pages(Successors* start, std::size_t count) {
  constexpr std::size_t kPage = 4096;
  void* aligned = start;
  std::size_t bytes = count * sizeof(Successors);
  if (std::align(kPage, kPage, aligned, bytes) != nullptr)
    madvise(aligned, bytes / kPage * kPage, MADV_HUGEPAGE);
}

}  // namespace

PackedGraph PackedGraph::of(const Graph& graph, const ArcCosts& costs) {
  if (!costs.wide.empty()) return {};
  std::vector<Successors> all;
  std::vector<std::uint8_t> degrees(graph.state_count() + 2, kUnusable);
  all.reserve(degrees.size());
  wish_for_large_pages(all.data(), all.capacity());
  for (StateId state{}; state < degrees.size(); ++state) {
    const auto packed = state < graph.state_count() ? successors_of(graph, costs, state) : std::nullopt;
    all.push_back(packed.value_or(no_successors(state)));
    if (packed)
      degrees[state] = static_cast<std::uint8_t>(graph.first_arc[state + 1] - graph.first_arc[state]);
  }
  return {std::move(all), std::move(degrees)};
}

}  // namespace roadstar
