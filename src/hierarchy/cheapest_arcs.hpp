#pragma once

#include <algorithm>
#include <numeric>
#include <tuple>
#include <vector>

#include "hierarchy/overlay.hpp"

namespace roadstar::hierarchy {

// The graph without loops, and with only the cheapest of parallel arcs.
template <class Length>
class CheapestArcs {
 public:
  CheapestArcs(const Graph& graph, const ArcCosts& costs, const ArcCosts* second)
      : graph_(graph), costs_(costs), second_(second), by_head_(graph.arc_count()) {
    std::iota(by_head_.begin(), by_head_.end(), ArcId{0});
    for (StateId tail{}; tail < graph.state_count(); ++tail) {
      std::ranges::sort(by_head_.begin() + graph.first_arc[tail],
                        by_head_.begin() + graph.first_arc[tail + 1], {},
                        [&](ArcId arc) { return std::tuple(graph.heads[arc], length(arc), arc); });
    }
  }

  // kNoArc if there is no such arc.
  [[nodiscard]] ArcId find(StateId tail, StateId head) const {
    const auto arcs = leaving(tail);
    const auto found = std::ranges::lower_bound(arcs, head, {}, [&](ArcId arc) { return graph_.heads[arc]; });
    return found != arcs.end() && graph_.heads[*found] == head ? *found : kNoArc;
  }

  [[nodiscard]] bool any_is_free() const {
    bool found = false;
    for_each([&](StateId, StateId, Length arc_length) { found |= cost_of(arc_length) == 0; });
    return found;
  }

  // The edges of each state are not yet in order of length.
  [[nodiscard]] Overlay<Length> overlay() const {
    Overlay<Length> result;
    result.outgoing.resize(graph_.state_count());
    if (!symmetric()) result.incoming.resize(graph_.state_count());
    for (StateId tail{}; tail < graph_.state_count(); ++tail) {
      result.outgoing[tail].reserve(leaving(tail).size());
    }
    for_each([&](StateId tail, StateId head, Length arc_length) {
      result.outgoing[tail].push_back({arc_length, head, kNoState, 1});
      if (!result.symmetric()) result.incoming[head].push_back({arc_length, tail, kNoState, 1});
    });
    return result;
  }

 private:
  [[nodiscard]] Length length(ArcId arc) const {
    return make_length<Length>(costs_[arc], second_ != nullptr ? (*second_)[arc] : 0);
  }

  [[nodiscard]] std::span<const ArcId> leaving(StateId tail) const {
    return {by_head_.data() + graph_.first_arc[tail], by_head_.data() + graph_.first_arc[tail + 1]};
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (StateId tail{}; tail < graph_.state_count(); ++tail) {
      StateId previous = kNoState;
      for (const ArcId arc : leaving(tail)) {
        const StateId head = graph_.heads[arc];
        if (head != tail && head != previous) visit(tail, head, length(arc));
        previous = head;
      }
    }
  }

  [[nodiscard]] bool symmetric() const {
    bool equal = true;
    for_each([&](StateId tail, StateId head, Length arc_length) {
      const ArcId reverse = equal ? find(head, tail) : kNoArc;
      equal = reverse != kNoArc && length(reverse) == arc_length;
    });
    return equal;
  }

  const Graph& graph_;
  const ArcCosts& costs_;
  const ArcCosts* second_;
  std::vector<ArcId> by_head_;
};

}  // namespace roadstar::hierarchy
