#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "base/array.hpp"
#include "geo/distance.hpp"

namespace roadstar::geo {

// A packed Hilbert R-tree over numbered items. Unlike Boost's it is flat, so a compiled map can hold it.
// Visitors get a few more items than they asked for, and test each one themselves.
struct BoxTree {
  struct Bounds {
    float west, south, east, north;
  };
  Array<std::uint32_t> items;
  Array<Bounds> bounds;  // level by level, from the leaves up

  // Items with an empty box are left out. A box may reach past longitude 180.
  static BoxTree of(std::span<const Box> boxes);

  // Visits items, roughly the nearest first. The visitor returns the distance within which it wants more.
  void around(const LocalFrame& frame, const std::function<double(std::uint32_t item)>& visit) const;

  // Visits the items a few at a time. Those that together are smaller each way than `speck` come all at once,
  // with their box.
  using GroupVisitor = std::function<void(std::span<const std::uint32_t> items, const Box* as_speck)>;
  void overlapping(const Box& box, Point speck, const GroupVisitor& visit) const;

  [[nodiscard]] Box extent() const;
  // Whether the arrays make a tree whose items are all below `item_count`.
  [[nodiscard]] bool sound(std::size_t item_count) const;

  template <class Archive>
  void fields(Archive& archive) {
    archive("items", items);
    archive("bounds", bounds);
  }
};

}  // namespace roadstar::geo
