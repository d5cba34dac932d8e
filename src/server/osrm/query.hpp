#pragma once

#include "output/syntax/json_writer.hpp"
#include "server/osrm/unit_converter.hpp"
#include "server/request/job.hpp"

namespace roadstar::server::osrm {

// What the services share: the points, the options that say how they snap, and the frame of the reply.
class Query {
 public:
  Query(Job& job, std::string_view coordinates);

  [[nodiscard]] const std::vector<geo::Point>& points() const { return points_; }
  [[nodiscard]] const UnitConverter& converter() const { return converter_; }
  void need_points(std::size_t least, std::size_t most) const;
  // An option such as "0;2". Without it, or for "all", every point's number.
  [[nodiscard]] std::vector<std::size_t> indexes(std::string_view option) const;

  // Both refuse the options that nobody has read by then, and a point with no road near it.
  [[nodiscard]] std::vector<Location> snap_all() const;
  [[nodiscard]] std::vector<Location> nearest(std::size_t count) const;

  // Set up for the roads that are not excluded.
  [[nodiscard]] Planner& planner() const;

  // Opens the reply's object.
  void begin_reply(output::JsonWriter& json) const;
  // `more` writes the members that come first in each.
  void write_waypoints(output::JsonWriter& json, std::string_view key, std::span<const Location> locations,
                       const std::function<void(std::size_t)>& more = {}) const;

 private:
  [[nodiscard]] std::vector<std::string_view> per_point(std::string_view option) const;
  void read_radiuses();
  void refuse_directions() const;
  void read_exclusions();
  [[nodiscard]] bool is_open(const Location& location) const;
  [[nodiscard]] std::vector<Location> open_roads_near(std::size_t point, std::size_t count,
                                                      double radius) const;

  Job& job_;
  UnitConverter converter_;
  std::vector<geo::Point> points_;
  std::vector<std::optional<double>> radiuses_;
  Changes exclusions_;
  bool with_hints_;
  bool with_waypoints_;
};

// The name of the town that the location is at, or else of its road.
std::string_view name_at(const RoadMap& map, const Location& location);

}  // namespace roadstar::server::osrm
