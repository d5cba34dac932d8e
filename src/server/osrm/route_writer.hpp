#pragma once

#include "guidance/directions.hpp"
#include "output/syntax/json_writer.hpp"
#include "server/osrm/unit_converter.hpp"
#include "server/request/target.hpp"

namespace roadstar::server::osrm {

// The options that say what a route's object holds.
struct Detail {
  enum class Overview { simplified, full, none };

  bool steps = false;
  Overview overview = Overview::simplified;
  double polyline_scale = 0;  // 0 for GeoJSON
  std::vector<std::string_view> annotations;

  static Detail read(Target& target);
};

// Writes OSRM's route objects.
class RouteWriter {
 public:
  RouteWriter(std::string& out, output::JsonWriter& json, const UnitConverter& converter,
              const Detail& detail)
      : out_(out), json_(json), converter_(converter), detail_(detail) {}

  void write(const Route& route);

 private:
  struct Leg {
    const Route& route;
    const Location& from;
    const Location& to;
    std::size_t first;  // its stretches
    std::size_t end;
  };

  // Appends the leg's points to `points_`, and for each stretch the number of its first point to `starts_`.
  void trace(const Leg& leg);
  Measures write_leg(const Leg& leg);
  void write_steps(const Leg& leg);
  void write_step(const guidance::Step& step, std::span<const geo::Point> line);
  void write_intersection(const guidance::Step& step, geo::Point location);
  void write_annotation(const Leg& leg);
  void write_measures(const Route& route, const Measures& measures);
  void write_geometry(std::span<const geo::Point> line);
  void write_overview();

  std::string& out_;
  output::JsonWriter& json_;
  const UnitConverter& converter_;
  const Detail& detail_;
  std::string_view mode_;
  std::vector<geo::Point> points_;
  std::vector<std::size_t> starts_;    // of this leg's stretches, and then its last point
  std::vector<std::size_t> leg_ends_;  // the last point of each leg
};

}  // namespace roadstar::server::osrm
