#include "hierarchy/build.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "hierarchy/cheapest_arcs.hpp"
#include "hierarchy/contraction.hpp"
#include "hierarchy/links.hpp"

namespace roadstar::hierarchy {
namespace {

// Each thread has arrays of the map's size, and more threads than this would gain little.
constexpr unsigned kMostThreads = 32;
constexpr std::size_t kMostLabelBytes = std::size_t{1} << 30;
constexpr double kContractionShare = 0.8;

void check_size(std::size_t count, const char* what) {
  if (count < kEdgeBit) return;
  fail("the map has {} {}, and a hierarchy holds at most {}; split the map", count, what, kEdgeBit - 1);
}

std::vector<Rank> ranks_of(const std::vector<StateId>& states) {
  std::vector<Rank> ranks(states.size());
  for (Rank rank{}; rank < states.size(); ++rank) ranks[states[rank]] = rank;
  return ranks;
}

template <class Length>
Links pack_edges(const Hierarchy& hierarchy, const Overlay<Length>& overlay, Direction direction) {
  std::size_t count = 0;
  for (StateId state{}; state < overlay.state_count(); ++state)
    count += overlay.edges(direction, state).size();
  check_size(2 * count, "edges");
  LinkWriter<Length> writer(count);
  for (const StateId state : hierarchy.states) {
    for (const auto& edge : overlay.edges(direction, state))
      writer.add(hierarchy.ranks[edge.other], edge.length);
    writer.end_rank();
  }
  return std::move(writer).finish();
}

// Works out which two pieces each shortcut stands for.
template <class Length>
class Splitter {
 public:
  Splitter(const Hierarchy& hierarchy, const Overlay<Length>& overlay, const CheapestArcs<Length>& arcs)
      : hierarchy_(hierarchy), overlay_(overlay), arcs_(arcs) {}

  [[nodiscard]] std::vector<Halves> all_halves(unsigned threads) const {
    const std::uint32_t states = overlay_.state_count();
    std::vector<Halves> halves(hierarchy_.first_half(Direction::kBackward) +
                               hierarchy_.side(Direction::kBackward).edges.first[states]);
    parallel_chunks(states, 1024, threads, [&](unsigned, std::size_t item) {
      const auto state = static_cast<StateId>(item);
      for (const Direction direction : {Direction::kForward, Direction::kBackward}) {
        std::uint32_t index = first_edge(direction, state);
        for (const auto& edge : overlay_.edges(direction, state))
          halves[index++] = split(direction, state, edge);
      }
    });
    return halves;
  }

 private:
  using Edge = typename Overlay<Length>::Edge;

  [[nodiscard]] std::uint32_t first_edge(Direction direction, StateId state) const {
    return hierarchy_.first_half(direction) + hierarchy_.side(direction).edges.first[hierarchy_.ranks[state]];
  }

  [[nodiscard]] ArcId arc(Direction direction, StateId state, StateId other) const {
    return direction == Direction::kForward ? arcs_.find(state, other) : arcs_.find(other, state);
  }

  [[nodiscard]] Halves split(Direction direction, StateId state, const Edge& edge) const {
    if (edge.middle == kNoState) return {arc(direction, state, edge.other), kNone};
    const bool forward = direction == Direction::kForward;
    return {piece(Direction::kBackward, edge.middle, forward ? state : edge.other),
            piece(Direction::kForward, edge.middle, forward ? edge.other : state)};
  }

  [[nodiscard]] Piece piece(Direction direction, StateId middle, StateId other) const {
    const auto& edges = overlay_.edges(direction, middle);
    const auto edge = std::ranges::find(edges, other, &Edge::other);
    if (edge->middle == kNoState) return arc(direction, middle, other);
    return kEdgeBit | (first_edge(direction, middle) + static_cast<std::uint32_t>(edge - edges.begin()));
  }

  const Hierarchy& hierarchy_;
  const Overlay<Length>& overlay_;
  const CheapestArcs<Length>& arcs_;
};

template <class Length>
Hierarchy contracted(const CheapestArcs<Length>& arcs, unsigned threads,
                     const std::function<void(double)>& progress) {
  Overlay<Length> overlay = arcs.overlay();
  Order order = contract(overlay, threads, progress);
  Hierarchy hierarchy;
  hierarchy.ranks = ranks_of(order.states);
  hierarchy.states = std::move(order.states);
  hierarchy.core = order.core;
  hierarchy.symmetric = overlay.symmetric();
  hierarchy.has_second = kIsPair<Length>;
  hierarchy.has_free_arcs = arcs.any_is_free();
  hierarchy.forward.edges = pack_edges(hierarchy, overlay, Direction::kForward);
  if (!overlay.symmetric()) hierarchy.backward.edges = pack_edges(hierarchy, overlay, Direction::kBackward);
  hierarchy.halves = Splitter<Length>(hierarchy, overlay, arcs).all_halves(threads);
  return hierarchy;
}

template <class Length>
Hierarchy build_with(const Graph& graph, const ArcCosts& costs, const BuildOptions& options) {
  const unsigned threads = std::min(thread_count(options.threads), kMostThreads);
  const auto report = [&](double done) {
    if (options.progress) options.progress(done);
  };
  Hierarchy hierarchy = contracted(CheapestArcs<Length>(graph, costs, options.second), threads,
                                   [&](double done) { report(kContractionShare * done); });
  const std::size_t bytes = std::min(kMostLabelBytes, options.label_bytes_per_state * graph.state_count());
  add_labels<Length>(hierarchy, bytes, threads,
                     [&](double done) { report(std::lerp(kContractionShare, 1.0, done)); });
  report(1);
  return hierarchy;
}

}  // namespace

Hierarchy build(const Graph& graph, const ArcCosts& costs, const BuildOptions& options) {
  check_size(graph.arc_count(), "arcs");
  return options.second != nullptr ? build_with<CostPair>(graph, costs, options)
                                   : build_with<Cost>(graph, costs, options);
}

}  // namespace roadstar::hierarchy
