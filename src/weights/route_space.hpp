#pragma once

#include <bitset>
#include <boost/container/small_vector.hpp>

#include "search/best_first.hpp"
#include "weights/weights.hpp"

namespace roadstar {

// The search space of one trip: the map's graph, plus a state for each end that lies in mid-road.
class RouteSpace {
 public:
  using State = StateId;

  // Packing changes only the speed. The weights must outlive this.
  RouteSpace(const Weights& weights, const Location& from, const Location& to, bool packed = false);

  [[nodiscard]] StateId start() const { return start_; }
  [[nodiscard]] bool is_goal(StateId state) const { return state - first_goal_ < goal_count_; }
  [[nodiscard]] std::uint32_t state_count() const { return mid_road_goal() + 1; }
  [[nodiscard]] Cost typical_step() const { return weights_.metric().typical; }

  // The two states past the graph's own.
  [[nodiscard]] StateId mid_road_start() const { return StateId{graph_->state_count()}; }
  [[nodiscard]] StateId mid_road_goal() const { return StateId{graph_->state_count() + 1}; }

  template <class Visit>
  [[gnu::always_inline]] void for_each_successor(StateId state, Cost /*so_far*/, Visit&& visit) const {
    if (!is_ordinary(state)) [[unlikely]] {
      for (const auto& [next, cost] : unusual_successors(state)) visit(next, cost);
      return;
    }
    for (const ArcId arc : graph_->arcs(state)) {
      visit(graph_->heads[arc], Cost{narrow_costs_[arc]});
    }
  }

  // The cheapest roads along a path of states.
  [[nodiscard]] std::vector<Stretch> stretches(std::span<const StateId> path) const;

 private:
  template <search::Space, class, bool>
  friend struct search::Expansion;

  struct Link {
    StateId from;
    StateId to;
    Cost cost;
    Stretch stretch;
  };
  using Successors = boost::container::small_vector<std::pair<StateId, Cost>, 16>;

  // Whether the state's successors are just its arcs, at their usual 32-bit costs.
  [[nodiscard]] bool is_ordinary(StateId state) const {
    return state < ordinary_below_ && is_unmarked(state);
  }
  [[nodiscard]] bool is_unmarked(StateId state) const {
    return state - first_marked_ >= marked_span_ || !marks_[state % kMarks];
  }
  void mark_unusual(StateId state);
  void mark_changes();
  [[nodiscard]] Successors unusual_successors(StateId state) const;

  const Weights& weights_;
  const Graph* graph_;
  const std::uint32_t* narrow_costs_;
  const PackedGraph::Successors* packed_ = nullptr;
  const std::uint8_t* degrees_ = nullptr;

  std::vector<Link> links_;
  StateId start_;
  std::uint32_t ordinary_below_ = 0;
  StateId first_goal_{};
  std::uint32_t goal_count_ = 0;
  // The states with a link, a closure or a delay lie in this span, and their remainders are marked.
  static constexpr std::size_t kMarks = 4096;
  std::uint32_t first_marked_ = 0;
  std::uint32_t marked_span_ = 0;
  std::bitset<kMarks> marks_;
};

// A long search spends its time waiting for memory, and on branches that the processor guesses wrong.
template <class H, bool kPlainUniformCost>
struct search::Expansion<RouteSpace, H, kPlainUniformCost> {
  using Node = Frontier<StateId>::Node;
  static constexpr std::size_t kSize = PackedGraph::Successors::kSize;

  const RouteSpace& space;
  H& heuristic;
  Workspace<RouteSpace>& work;

  [[gnu::always_inline]] NodeNumber next() {
    return work.frontier.pop([this](const Node& soon) __attribute__((always_inline)) {
      for (std::size_t i = 0; space.packed_ != nullptr && i < kSize; ++i) {
        const StateId state = space.packed_[soon.state].states[i];
        if constexpr (requires { heuristic.prefetch(state); }) {
          heuristic.prefetch(state);
        } else {
          work.reached.prefetch(state);
        }
      }
      return soon.g == work.reached.cost(soon.state);
    });
  }

  template <class Relax>
  [[gnu::always_inline]] std::uint64_t expand(const Node& node, NodeNumber number, const Relax& relax) {
    const PackedGraph::Successors* const packed = space.packed_;
    if (packed == nullptr || space.degrees_[node.state] == PackedGraph::kUnusable ||
        !space.is_unmarked(node.state)) {
      std::uint64_t count = 0;
      space.for_each_successor(node.state, node.g, [&](StateId next, Cost step) {
        ++count;
        relax(next, step);
      });
      return count;
    }
    // Whether a successor improves is a coin toss, so nothing branches on it. Every load comes before the
    // first store.
    const PackedGraph::Successors next = packed[node.state];
    std::array<Cost, kSize> known;
    for (std::size_t i = 0; i < kSize; ++i) known[i] = work.reached.cost(next.states[i]);
    if constexpr (kPlainUniformCost) {
      work.frontier.push_some(kSize, [&](auto offer) {
        for (std::size_t i = 0; i < kSize; ++i) {
          const Cost g = node.g + next.steps[i];
          __builtin_prefetch(packed + next.states[i]);
          work.reached.set(next.states[i], std::min(g, known[i]));
          offer(next.states[i], number, g, g, g < known[i]);
        }
      });
    } else {
      unsigned improved = 0;
      for (std::size_t i = 0; i < kSize; ++i) improved |= unsigned{node.g + next.steps[i] < known[i]} << i;
      for (; improved != 0; improved &= improved - 1) {
        const int i = std::countr_zero(improved);
        __builtin_prefetch(packed + next.states[i]);
        relax(next.states[i], next.steps[i]);
      }
    }
    return space.degrees_[node.state];
  }
};

}  // namespace roadstar
