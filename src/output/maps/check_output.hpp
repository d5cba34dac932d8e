#pragma once

#include <string>
#include <vector>

#include "check/check.hpp"
#include "output/syntax/format.hpp"
#include "output/syntax/json_writer.hpp"

namespace roadstar::output {

struct CheckReport {
  const RoadMap* map;
  std::vector<Finding> findings;
  std::vector<EstimatesCheck> estimates;

  [[nodiscard]] std::size_t error_count() const { return std::ranges::count_if(findings, &Finding::error); }
};

// Text and JSON give a few examples of each finding; CSV and GeoJSON give every spot.
std::string write_check(const CheckReport& report, Format format, const Style& style);

// Whether the table is admissible and consistent, and the towns where it is not.
std::string estimates_text(const EstimatesCheck& check, const Style& style);
// The same as one object.
void write_estimates(JsonWriter& json, const EstimatesCheck& check);

}  // namespace roadstar::output
