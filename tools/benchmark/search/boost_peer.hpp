#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace roadstar::benchmark {

// Boost.Graph at its best: a compressed graph in the file's order, arrays allocated once, predecessors
// kept, and the search stopped at the goal. Unreachable is -1.
class BoostPeer {
 public:
  struct Arc {
    std::uint32_t tail, head;
    std::int64_t cost;
  };

  BoostPeer(const std::vector<std::array<double, 3>>& positions, const std::vector<Arc>& arcs);
  ~BoostPeer();

  std::int64_t dijkstra(std::uint32_t from, std::uint32_t to);
  // With the straight line times the largest admissible scale.
  std::int64_t astar(std::uint32_t from, std::uint32_t to);

 private:
  struct Data;
  std::unique_ptr<Data> data_;
};

}  // namespace roadstar::benchmark
