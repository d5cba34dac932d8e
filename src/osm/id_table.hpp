#pragma once

#include <bit>
#include <vector>

#include "map/graph.hpp"
#include "osm/elements.hpp"

namespace roadstar::osm {

// Numbers distinct ids in the order in which they first come. Its size follows their count, whatever
// their values.
class IdTable {
 public:
  std::uint32_t add(OsmId id) {
    if (2 * ids_.size() >= slots_.size()) grow();
    std::uint32_t& number = slots_[slot_of(id)];
    if (number == kNone) {
      number = size();
      ids_.push_back(id);
    }
    return number;
  }

  // kNone if it is absent.
  [[nodiscard]] std::uint32_t find(OsmId id) const { return slots_[slot_of(id)]; }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(ids_.size()); }
  OsmId operator[](std::uint32_t number) const { return ids_[number]; }

 private:
  [[nodiscard]] std::size_t slot_of(OsmId id) const {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    std::size_t slot = static_cast<std::uint64_t>(id) * kGoldenRatio >> std::countl_zero(slots_.size() - 1);
    while (slots_[slot] != kNone && ids_[slots_[slot]] != id) slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  void grow() {
    slots_.assign(2 * slots_.size(), kNone);
    for (std::uint32_t number = 0; number < size(); ++number) slots_[slot_of(ids_[number])] = number;
  }

  std::vector<OsmId> ids_;
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(1024, kNone);
};

}  // namespace roadstar::osm
