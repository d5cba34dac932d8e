#pragma once

#include <functional>
#include <memory>

#include "base/zeroed.hpp"
#include "roadstar/messages.hpp"
#include "weights/weights.hpp"

namespace roadstar {

// Uniform-cost search from one location to everywhere, or from everywhere to it. Keep one for each thread.
class Dijkstra {
 public:
  enum class Direction { outward, inward };
  // Sees each state as it is settled, the cheapest first. Returning true ends the search below that cost.
  using Stop = std::function<bool(StateId state, Cost cost)>;

  explicit Dijkstra(Poll poll = {});
  Dijkstra(Dijkstra&&) noexcept;
  ~Dijkstra();

  void run(const Weights& weights, const Location& origin, Direction direction, const Stop& stop);
  void run(const Weights& weights, const Location& origin, Direction direction, Cost limit = kUnreachable);

  // kUnreachable for a state that was not settled.
  [[nodiscard]] Cost cost(StateId state) const;

  struct Branch {
    StateId state;
    StateId parent;  // its neighbour towards the origin; none where the origin's own road leads to it
    Cost cost;
  };
  // The settled states, each after its parent.
  [[nodiscard]] std::vector<Branch> tree() const;
  // For each of those branches, the cheapest arc between the state and its parent, if it has one.
  [[nodiscard]] static std::vector<ArcId> arcs_of(std::span<const Branch> tree, const Weights& weights,
                                                  Direction direction);

  // For each settled state, what its cheapest way comes to in a second cost.
  void sum_companion(const Weights& weights, const Metric& second, const Location& origin,
                     Direction direction, Zeroed<Cost>& sums) const;

 private:
  struct Memory;
  std::unique_ptr<Memory> memory_;
};

}  // namespace roadstar
