#pragma once

#include "formats/mapping/draft.hpp"
#include "map/graph/graph.hpp"

namespace roadstar::formats {

// How a draft is to be read, as plain data. Each part is worked out by a function that changes nothing, from
// the draft and the parts before it; it fails where the file allows no one reading. Each `account` is a
// clause of the note to the user.

struct CoordinatePlan {
  geo::Surface surface = geo::Surface::earth;
  bool swaps_axes = false;
  std::string crs;             // to convert from
  bool keeps_degrees = false;  // beside a projection, fields named lat and lon are degrees already
  std::string account;
};

struct JoinPlan {
  bool by_points = false;  // and not by the ids of the roads' ends
  bool by_levels = false;
  double height_tolerance = HUGE_VAL;
  std::string account;
};

struct DirectionPlan {
  // The open directions that each word of a column stands for, as flags of Road.
  struct Field {
    const WordColumn* column;
    std::vector<std::optional<std::uint16_t>> by_word;

    [[nodiscard]] std::optional<std::uint16_t> of(std::size_t road) const {
      return by_word[column->word_of(road)];
    }
  };

  std::vector<Field> stating;   // the first that has a value decides
  std::vector<Field> limiting;  // each can only close
  // As in pgRouting, a negative cost closes its direction.
  const NumberColumn* closing_cost = nullptr;
  const NumberColumn* closing_reverse_cost = nullptr;
  bool closes_other_lines = false;
  bool implies_roundabouts = false;
  bool implies_motorways = false;
  std::uint16_t otherwise = Road::kTwoWay;
  std::vector<bool>
      one_of_two_rows;  // per road: it is one direction of a two-way road, with a row for the other
  std::string account;
};

struct CostPlan {
  struct Cost {
    enum class From { field, lines, speeds, counting };

    From from;
    std::string name;
    std::string unit;
    std::size_t column = kNone;  // for speeds, that of the lengths, if the lines are not measured
    std::size_t reverse = kNone;
    bool blank_is_length = false;
  };

  std::vector<Cost> costs;  // the default first
  std::string length_unit;  // for speeds
  bool keeps_estimates = true;
  std::string account;
};

}  // namespace roadstar::formats
