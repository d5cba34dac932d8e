#pragma once

#include <compare>
#include <cstdint>
#include <type_traits>

namespace roadstar {

// Nodes, roads and places are numbered in the order of the user's file.
enum class NodeId : std::uint32_t { none = ~0U };
enum class RoadId : std::uint32_t {};
enum class PlaceId : std::uint32_t { none = ~0U };

template <class Id>
  requires std::is_enum_v<Id>
constexpr std::uint32_t index(Id id) {
  return static_cast<std::uint32_t>(id);
}

// Searches run on states and arcs. On most maps a state is a node; turn rules add more.
// Each serves as an index, but neither another id nor a plain number can stand in for it.
enum StateId : std::uint32_t { kNoState = ~0U };
enum ArcId : std::uint32_t { kNoArc = ~0U };
inline constexpr std::uint32_t kNone = ~0U;

// A road in one direction.
struct DirectedRoad {
  std::uint32_t code = 0;

  static DirectedRoad of(RoadId road, bool backward) { return {2 * index(road) + (backward ? 1 : 0)}; }
  [[nodiscard]] RoadId road() const { return RoadId{code / 2}; }
  [[nodiscard]] bool backward() const { return code % 2 == 1; }
  [[nodiscard]] DirectedRoad reversed() const { return {code ^ 1}; }
  auto operator<=>(const DirectedRoad&) const = default;
};

}  // namespace roadstar
