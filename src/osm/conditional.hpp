#pragma once

#include <chrono>
#include <vector>

#include "osm/profile.hpp"

namespace roadstar::osm {

// Whether a condition holds for a trip at noon on a weekday.
enum class Holds : std::uint8_t {
  never,  // it is for other travellers
  not_now,
  perhaps,  // on some weekdays, or it cannot be parsed
  at_ends,  // for those who start or stop there
  always,
};

struct Clause {
  std::string_view value;
  Holds holds;
};

// The clauses of a `*:conditional` value such as "no @ (22:00-06:00); destination @ (weight>7.5)".
std::vector<Clause> clauses_of(std::string_view text, const Profile& profile, std::chrono::sys_days date);

}  // namespace roadstar::osm
