#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "geo/point.hpp"

namespace roadstar::formats {

// Finds equal points among numbered ones. It holds only their numbers, and so stays small.
template <class PointOf>
class VertexTable {
 public:
  VertexTable(std::size_t capacity, geo::Surface surface, PointOf point_of)
      : slots_(capacity + capacity / 2 + 1, kEmpty), surface_(surface), point_of_(point_of) {}

  // The first number that was added with the same point.
  std::uint32_t add(std::uint32_t number) {
    std::uint32_t& slot = slots_[slot_of(point_of_(number))];
    if (slot == kEmpty) slot = number;
    return slot;
  }

  [[nodiscard]] std::optional<std::uint32_t> find(geo::Point point) const {
    const std::uint32_t slot = slots_[slot_of(point)];
    return slot == kEmpty ? std::nullopt : std::optional(slot);
  }

 private:
  static constexpr std::uint32_t kEmpty = ~0U;

  // Longitudes 180 and -180 are one meridian, and adding zero turns -0 into 0.
  [[nodiscard]] geo::Point canonical(geo::Point point) const {
    return {surface_ == geo::Surface::earth && point.x == -180 ? 180 : point.x + 0.0, point.y + 0.0};
  }

  [[nodiscard]] std::size_t slot_of(geo::Point point) const {
    constexpr std::uint64_t kGolden = 0x9e3779b97f4a7c15;
    point = canonical(point);
    const auto mix = [](std::uint64_t bits) { return (bits ^ (bits >> 32)) * kGolden; };
    const std::uint64_t hash =
        mix(mix(mix(std::bit_cast<std::uint64_t>(point.x)) + std::bit_cast<std::uint64_t>(point.y)));
    std::size_t at = (hash >> 32) * slots_.size() >> 32;
    while (slots_[at] != kEmpty && canonical(point_of_(slots_[at])) != point)
      at = at + 1 == slots_.size() ? 0 : at + 1;
    return at;
  }

  std::vector<std::uint32_t> slots_;
  geo::Surface surface_;
  PointOf point_of_;
};

}  // namespace roadstar::formats
