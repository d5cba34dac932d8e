#pragma once

#include <chrono>
#include <optional>
#include <string_view>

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

}  // namespace roadstar::osm
