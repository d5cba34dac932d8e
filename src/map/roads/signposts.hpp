#pragma once

#include "base/strings.hpp"
#include "map/roads/road.hpp"

namespace roadstar {

// What a traveller reads beside a few of the roads, in OpenStreetMap's notation.
struct Signposts {
  enum class Kind : std::uint32_t {
    exit_number,
    destinations,      // with ';' between them, as are the next
    destination_refs,  // the numbers of the roads that it leads to
    lanes,             // from left to right, such as "left|through;right"
    timed_rule,        // a conditional tag as "key=value"; a directed road may have several
  };
  struct Key {
    DirectedRoad directed_road;
    Kind kind;

    auto operator<=>(const Key&) const = default;
  };

  Array<Key> keys;  // sorted
  Strings texts;    // per key

  [[nodiscard]] auto all(DirectedRoad directed_road, Kind kind) const {
    const auto found = std::ranges::equal_range(keys, Key{directed_road, kind});
    return std::views::iota(found.begin() - keys.begin(), found.end() - keys.begin()) |
           std::views::transform([this](std::ptrdiff_t row) { return texts[row]; });
  }
  [[nodiscard]] std::string_view first(DirectedRoad directed_road, Kind kind) const {
    const auto found = all(directed_road, kind);
    return found.empty() ? std::string_view() : found.front();
  }

  template <class Archive>
  void fields(Archive& archive) {
    archive("keys", keys);
    archive("texts", texts);
  }
};

}  // namespace roadstar
