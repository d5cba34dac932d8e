#pragma once

#include <functional>

#include "hierarchy/hierarchy.hpp"

namespace roadstar::hierarchy {

// Labels then take about as much of a compiled file as the map itself.
inline constexpr std::size_t kLabelBytesPerState = 170;

struct BuildOptions {
  unsigned threads = 0;  // 0 means every core; the result is the same for any number
  // Breaks ties in the first cost, and is summed along with it.
  const ArcCosts* second = nullptr;
  // The room for hub labels. More makes queries quicker and the build slower; 0 leaves them out.
  std::size_t label_bytes_per_state = kLabelBytesPerState;
  // Called on the caller's thread with the share done, from 0 to 1. It may throw, to cancel.
  std::function<void(double done)> progress;
};

[[nodiscard]] Hierarchy build(const Graph& graph, const ArcCosts& costs, const BuildOptions& options = {});

}  // namespace roadstar::hierarchy
