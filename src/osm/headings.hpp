#pragma once

#include "osm/streets.hpp"

namespace roadstar::osm {

// The way in which each passage sets out.
class Headings {
 public:
  Headings(const Extract& extract, const Streets& streets);

  // Of the turn from one passage into the next: from 1 for straight on to -1 for straight back.
  [[nodiscard]] float cosine(Passage in, Passage out) const {
    const Heading back = headings_[in.reversed().code];
    const Heading on = headings_[out.code];
    return std::min(-back.east * on.east - back.north * on.north, 1.0F);
  }

  [[nodiscard]] double bearing(Passage passage) const {
    return std::atan2(headings_[passage.code].east, headings_[passage.code].north) / geo::kRadiansPerDegree;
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
