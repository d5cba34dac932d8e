#pragma once

#include <chrono>
#include <optional>
#include <string_view>
#include <vector>

#include "osm/profile.hpp"

namespace roadstar::osm {

// A local time that is no holiday. The weekday is free of the date, so that it can stand for any.
struct Moment {
  std::chrono::sys_days date;
  std::chrono::weekday weekday;
  int minute;  // of the day
};

// Whether hours in OpenStreetMap's syntax, such as "Nov-Mar Mo-Fr 07:00-19:00; PH off", cover the moment.
// Nothing if they cannot be parsed.
std::optional<bool> covers(std::string_view hours, const Moment& moment);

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
