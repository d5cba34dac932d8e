#pragma once

#include <bit>
#include <vector>

#include "map/graph/graph.hpp"
#include "osm/elements.hpp"

namespace roadstar::osm {

// Numbers distinct ids in the order in which they first come. Its size follows their count, whatever
// their values.
class IdTable {
 public:
  std::uint32_t add(OsmId id) {
    // Most files are sorted, so most new ids are known to be new, and can be hashed later in one sweep.
    if (id <= highest_) {
      catch_up();
      if (const std::uint32_t number = find(id); number != kNone) return number;
    }
    highest_ = std::max(highest_, id);
    ids_.push_back(id);
    return size() - 1;
  }

  // Appends the number of each id.
  void add_all(std::span<const OsmId> ids, std::vector<std::uint32_t>& numbers) {
    // The waits for memory overlap if it is all asked for first.
    for (const OsmId id : ids) __builtin_prefetch(&slots_[home_of(id)]);
    for (const OsmId id : ids) {
      if (const std::uint32_t number = slots_[home_of(id)]; number != kNone)
        __builtin_prefetch(&ids_[number]);
    }
    for (const OsmId id : ids) numbers.push_back(add(id));
  }

  // Must come between `add` and `find`.
  void catch_up() {
    if (2 * ids_.size() > slots_.size()) {
      slots_.assign(std::bit_ceil(2 * ids_.size()), kNone);
      hashed_ = 0;
    }
    for (constexpr std::uint32_t kAhead = 16; hashed_ < size(); ++hashed_) {
      if (hashed_ + kAhead < size()) __builtin_prefetch(&slots_[home_of(ids_[hashed_ + kAhead])]);
      std::size_t slot = home_of(ids_[hashed_]);
      while (slots_[slot] != kNone) slot = after(slot);
      slots_[slot] = hashed_;
    }
  }

  // kNone if it is absent.
  [[nodiscard]] std::uint32_t find(OsmId id) const {
    std::size_t slot = home_of(id);
    while (slots_[slot] != kNone && ids_[slots_[slot]] != id) slot = after(slot);
    return slots_[slot];
  }

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(ids_.size()); }
  OsmId operator[](std::uint32_t number) const { return ids_[number]; }

 private:
  [[nodiscard]] std::size_t home_of(OsmId id) const {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    return static_cast<std::uint64_t>(id) * kGoldenRatio >> std::countl_zero(slots_.size() - 1);
  }
  [[nodiscard]] std::size_t after(std::size_t slot) const { return (slot + 1) & (slots_.size() - 1); }

  std::vector<OsmId> ids_;
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(16, kNone);
  std::uint32_t hashed_ = 0;
  OsmId highest_ = std::numeric_limits<OsmId>::min();
};

}  // namespace roadstar::osm
