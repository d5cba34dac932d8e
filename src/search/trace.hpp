#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "search/algorithm.hpp"
#include "search/space.hpp"

namespace roadstar::search {

// What became of a node of the search tree.
enum class Fate : std::uint8_t {
  waiting,
  expanded,
  goal,
  dropped,    // another way to its state took its place, or the search went on without it
  cut_off,    // it lies beyond the round's limit, or too deep for the memory
  forgotten,  // SMA* gave up its parent to make room
};

std::string_view name_of(Fate fate);

// A whole search as plain data. Frontiers are not stored: `replay` works them out.
struct Trace {
  // Recording stops here, so that tracing a runaway search cannot fill the memory.
  static constexpr std::size_t kMostNodes = 2'000'000;

  struct Node {
    std::uint64_t state;
    Cost g, h;
    Cost f;  // a number of steps where counts_steps(algorithm)
    NodeNumber parent;
    std::uint32_t depth;
    Fate fate;
  };

  // One expansion. When it was over, `nodes` and `departures` had these sizes.
  struct Step {
    NodeNumber node;
    NodeNumber end_made;
    std::uint32_t end_departures;
  };

  // The search starts again from an empty frontier; `ids` and `ida` do so with a higher limit on f.
  struct Round {
    std::uint32_t first_step;
    NodeNumber root;
    Cost limit;  // kUnreachable for none
  };

  Algorithm algorithm = Algorithm::astar;
  double weight = 1;
  std::string heuristic;            // how h is worked out, where that needs saying
  std::vector<Node> nodes{Node{}};  // by number; 0 is not a node
  std::vector<Step> steps;
  std::vector<Round> rounds;
  std::vector<NodeNumber> departures;  // nodes in the order in which they left the frontier
  NodeNumber goal = 0;
  bool truncated = false;

  // Whether the node's f is above g + h because it inherited a higher one.
  [[nodiscard]] bool raised(const Node& node) const;
};

// The frontier after a step, in the order in which the search would take it.
struct FrontierView {
  std::span<const NodeNumber> first;
  std::size_t size;
};

// Visits each step in order, with up to `most` nodes of its frontier.
void replay(const Trace& trace, std::size_t most,
            const std::function<void(std::size_t step, FrontierView frontier)>& visit);

}  // namespace roadstar::search
