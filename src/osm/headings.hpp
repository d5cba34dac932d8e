#pragma once

#include "osm/streets.hpp"

namespace roadstar::osm {

// The way in which each directed road sets out.
class Headings {
 public:
  Headings(const Extract& extract, const Streets& streets);

  // Of the turn from one directed road into the next: from 1 for straight on to -1 for straight back.
  [[nodiscard]] float cosine(DirectedRoad in, DirectedRoad out) const {
    const Heading back = headings_[in.reversed().code];
    const Heading on = headings_[out.code];
    return std::min(-back.east * on.east - back.north * on.north, 1.0F);
  }

  [[nodiscard]] double bearing(DirectedRoad directed_road) const {
    return std::atan2(headings_[directed_road.code].east, headings_[directed_road.code].north) /
           geo::kRadiansPerDegree;
  }

  // A unit vector; zero for a road of no length.
  struct Heading {
    float east = 0;
    float north = 0;
  };

 private:
  std::vector<Heading> headings_;
};

}  // namespace roadstar::osm
