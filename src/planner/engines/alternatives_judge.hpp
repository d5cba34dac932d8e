#pragma once

#include "base/bit_set.hpp"
#include "weights/weights.hpp"

namespace roadstar::alternatives {

inline constexpr double kLongest = 1.3;
inline constexpr double kMostShared = 0.7;
// A detour is pointless if a part of the route that costs less than this share of the best has a short cut.
inline constexpr double kLocallyBest = 0.15;
// Up to this size two searches take some milliseconds, which is worth it when the index offers nothing.
inline constexpr std::uint32_t kCityMap = 200'000;

inline Cost times(double factor, Cost cost) {
  return static_cast<Cost>(factor * static_cast<double>(cost) * (1 + 1e-15));
}

// Holds the routes taken so far, and judges candidates against them.
class Judge {
 public:
  Judge(const Weights& weights, Route& best, std::size_t count)
      : weights_(weights), best_(&best), count_(count), visited_(weights.map().node_count()) {
    remember(best.stretches);
  }

  [[nodiscard]] bool satisfied() const { return best_->alternatives.size() >= count_; }
  [[nodiscard]] Cost longest() const { return times(kLongest, best_->cost); }
  [[nodiscard]] Cost shortest_detour() const { return times(kLocallyBest, best_->cost); }
  [[nodiscard]] const BitSet& latest_roads() const { return roads_.back(); }

  bool differs(std::span<const Stretch> way, Cost cost) {
    const auto shares_little = [&](const BitSet& roads) {
      Cost shared = 0;
      for (const Stretch& stretch : way)
        shared += roads.contains(index(stretch.directed_road.road())) ? weights_.cost(stretch) : 0;
      return shared <= times(kMostShared, cost);
    };
    return cost > 0 && cost <= longest() && std::ranges::all_of(roads_, shares_little) && !has_loop(way);
  }

  void take(std::vector<Stretch> way) {
    remember(way);
    Route other{.map = best_->map,
                .metric = best_->metric,
                .algorithm = best_->algorithm,
                .heuristic = best_->heuristic,
                .from = best_->from,
                .to = best_->to};
    other.status = search::Status::found;
    other.follow(weights_, std::move(way));
    if (other.cost == best_->cost) other.guarantee = 1;
    best_->alternatives.push_back(std::move(other));
  }

 private:
  void remember(std::span<const Stretch> way) {
    BitSet& roads = roads_.emplace_back(weights_.map().road_count());
    for (const Stretch& stretch : way) roads.insert(index(stretch.directed_road.road()));
  }

  bool has_loop(std::span<const Stretch> way) {
    const RoadMap& map = weights_.map();
    nodes_.clear();
    if (way.front().from == 0) nodes_.push_back(map.tail(way.front().directed_road));
    for (const Stretch& stretch : way) {
      if (stretch.to == 1) nodes_.push_back(map.head(stretch.directed_road));
    }
    const bool simple =
        std::ranges::all_of(nodes_, [&](NodeId node) { return visited_.insert(index(node)); });
    for (const NodeId node : nodes_) visited_.erase(index(node));
    // Leaving a point in mid-road and coming back over it is a loop too.
    const auto turns_back = [&](const Stretch& a, const Stretch& b) {
      return map.tail(a.directed_road) == map.head(b.directed_road) && (a.from > 0 || b.to < 1);
    };
    return !simple || std::ranges::adjacent_find(way, turns_back) != way.end();
  }

  const Weights& weights_;
  Route* best_;
  std::size_t count_;
  std::vector<BitSet> roads_;
  BitSet visited_;
  std::vector<NodeId> nodes_;
};

}  // namespace roadstar::alternatives
