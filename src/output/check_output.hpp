#pragma once

#include <string>
#include <vector>

#include "map/check.hpp"
#include "map/estimates_check.hpp"
#include "output/syntax/format.hpp"

namespace roadstar::output {

struct CheckReport {
  const RoadMap* map;
  std::vector<Finding> findings;
  std::vector<EstimatesCheck> estimates;

  [[nodiscard]] std::size_t error_count() const { return std::ranges::count_if(findings, &Finding::error); }
};

// Text and JSON give a few examples of each finding; CSV and GeoJSON give every spot.
std::string write_check(const CheckReport& report, Format format, const Style& style);

}  // namespace roadstar::output
