#pragma once

#include <cstdint>
#include <limits>
#include <ranges>

#include "base/array.hpp"
#include "roadstar/ids.hpp"
#include "roadstar/metric.hpp"

namespace roadstar {

// The arrays of a Boost compressed-sparse-row graph, which may also lie in a compiled file.
// States are numbered along a Hilbert curve, so that neighbours are close in memory.
// "map/graph/boost_graph.hpp" lets Boost's algorithms run on it.
struct Graph {
  Array<ArcId> first_arc;  // per state, and one more
  Array<StateId> heads;    // per arc

  [[nodiscard]] StateId state_count() const { return static_cast<StateId>(first_arc.size() - 1); }
  [[nodiscard]] ArcId arc_count() const { return static_cast<ArcId>(heads.size()); }

  [[nodiscard]] auto arcs(StateId tail) const {
    return std::views::iota(first_arc[tail], first_arc[tail + 1]);
  }

  // The compiled map stores and restores any type through its `fields`.
  template <class Archive>
  void fields(Archive& archive) {
    archive("first_arc", first_arc);
    archive("heads", heads);
  }
};

// A cost per arc. They take 32 bits each where all fit; then `wide` is empty.
struct ArcCosts {
  Array<std::uint32_t> narrow;
  Array<Cost> wide;

  // Whether there are so many, and no sum of them can overflow.
  [[nodiscard]] bool sound(std::size_t count) const;
  [[nodiscard]] bool empty() const { return narrow.empty() && wide.empty(); }
  Cost operator[](std::uint32_t arc) const { return wide.empty() ? Cost{narrow[arc]} : wide[arc]; }

  template <class Archive>
  void fields(Archive& archive) {
    archive("narrow", narrow);
    archive("wide", wide);
  }
};

}  // namespace roadstar
