#pragma once

#include <cstdint>
#include <ranges>

#include "base/array.hpp"
#include "roadstar/ids.hpp"
#include "roadstar/metric.hpp"

namespace roadstar {

template <class Id>
auto ids_between(std::uint32_t first, std::uint32_t end) {
  return std::views::iota(first, end) | std::views::transform([](std::uint32_t i) { return Id{i}; });
}

template <class Id>
auto ids_below(std::uint32_t count) {
  return ids_between<Id>(0, count);
}

template <class Id>
  requires std::is_enum_v<Id> && std::convertible_to<Id, std::uint32_t>
constexpr Id& operator++(Id& id) {
  return id = Id{id + 1};
}

// The arrays of a Boost compressed-sparse-row graph, which may also lie in a compiled file.
// States are numbered along a Hilbert curve, so that neighbours are close in memory.
// "map/graph/boost_graph.hpp" lets Boost's algorithms run on it.
struct Graph {
  Array<ArcId> first_arc;  // per state, and one more
  Array<StateId> heads;    // per arc

  [[nodiscard]] std::uint32_t state_count() const { return static_cast<std::uint32_t>(first_arc.size() - 1); }
  [[nodiscard]] auto states() const { return ids_below<StateId>(state_count()); }
  [[nodiscard]] std::uint32_t arc_count() const { return static_cast<std::uint32_t>(heads.size()); }

  [[nodiscard]] auto arcs(StateId tail) const {
    return ids_between<ArcId>(first_arc[tail], first_arc[tail + 1]);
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
