#pragma once

#include "roadstar/atlas.hpp"
#include "roadstar/results.hpp"

namespace roadstar::server::osrm {

struct Measures {
  double metres = 0;
  double seconds = 0;
  Cost weight = 0;

  void operator+=(const Measures& other) {
    metres += other.metres;
    seconds += other.seconds;
    weight += other.weight;
  }
};

// Reads metres and seconds off whatever costs the map has.
class UnitConverter {
 public:
  struct Reading {
    const Metric* metric = nullptr;
    double per_tick = 0;
  };

  // `speed` is in km/h.
  UnitConverter(const Atlas& atlas, double speed);

  // Without a metric, the length of the line stands in.
  [[nodiscard]] const Reading& metres() const { return metres_; }
  // The map's time; or else its length at the speed; or else its cost, whatever that measures.
  [[nodiscard]] const Reading& seconds() const { return seconds_; }
  // What the durations are, if they are not the map's own.
  [[nodiscard]] const std::string& note() const { return note_; }

  // Of the stretches from `first` to before `end`.
  [[nodiscard]] Measures measure(const Route& route, std::size_t first, std::size_t end) const;

 private:
  Reading metres_;
  Reading seconds_;
  std::string note_;
};

}  // namespace roadstar::server::osrm
