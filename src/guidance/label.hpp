#pragma once

#include "map/road_map.hpp"

namespace roadstar::guidance {

// What a road is called. Its texts look into the map.
struct Label {
  std::string_view name;
  std::string_view ref;  // its numbers, with ';' between them

  static Label of(const RoadMap& map, RoadId road) { return {map.name(road), map.ref(road)}; }

  bool operator==(const Label&) const = default;
  [[nodiscard]] bool empty() const { return name.empty() && ref.empty(); }
  // In any spelling: "Hauptstr." is "Hauptstraße", but "Avenue A" is not "Avenue B".
  [[nodiscard]] bool shares_name(const Label& other) const;
  [[nodiscard]] bool shares_number(const Label& other) const;
  [[nodiscard]] bool matches(const Label& other) const { return shares_number(other) || shares_name(other); }
};

}  // namespace roadstar::guidance
