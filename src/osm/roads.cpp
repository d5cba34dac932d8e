#include <fmt/format.h>

#include <numeric>

#include "geo/distance.hpp"
#include "map/roads/road_class.hpp"
#include "osm/countries.hpp"
#include "osm/stages.hpp"
#include "osm/tag_values.hpp"

namespace roadstar::osm {
namespace {

constexpr double kNearJunctionMetres = 400;

std::string_view text_of(const fmt::format_int& number) { return {number.data(), number.size()}; }

class NetworkMaker {
 public:
  NetworkMaker(const Extract& extract, const Streets& streets)
      : extract_(extract),
        streets_(streets),
        delays_(extract.node_ids.size()),
        lengths_(streets.road_count()) {
    for (const auto& [point, use] : extract.node_uses) delays_[point] = use.delay > 0;
    times_.fill(std::vector<double>(streets.road_count()));
  }

  Network make() && {
    network_.points.reserve(streets_.node_count());
    for (const std::uint32_t point : streets_.points) {
      network_.node_ids.push_back(text_of(fmt::format_int(extract_.node_ids[point])));
      network_.points.push_back(extract_.coordinates[point].point());
    }
    network_.roads = streets_.roads;
    network_.shapes.points.reserve(
        std::transform_reduce(streets_.sources.begin(), streets_.sources.end(), std::size_t{0}, std::plus(),
                              [](const Streets::Source& source) { return source.last - source.first - 1; }));
    while (network_.road_ids.size() < streets_.road_count())
      add_way(streets_.sources[network_.road_ids.size()].way);
    network_.costs.push_back({"time", "s", std::move(times_[0]), std::move(times_[1]), true, true});
    network_.costs.push_back(
        {.name = "distance", .unit = "m", .forward = std::move(lengths_), .measured = true});
    return std::move(network_);
  }

 private:
  void add_way(std::uint32_t number) {
    const auto [first, end] = streets_.way_roads[number];
    const Way& way = extract_.ways[number];
    const fmt::format_int id(extract_.way_ids[number]);
    for (std::uint32_t road = first; road < end; ++road) {
      network_.road_ids.push_back(text_of(id));
      network_.road_names.set(road, extract_.texts[way.name]);
      network_.road_refs.set(road, extract_.texts[way.ref]);
      add_line(road);
    }
    if (way.use->duration > 0) return share_out_duration(way, first, end);
    const WayUse use =
        way.use->states_limit ? *way.use : within_law(*way.use, streets_.way_countries[number]);
    // The roads between two junctions share the time lost near those.
    for (std::uint32_t from = first, last = first; last < end; ++last) {
      if (last + 1 == end || streets_.is_junction(streets_.roads[last].to)) {
        add_driving_times(use, std::exchange(from, last + 1), last + 1);
      }
    }
  }

  // Where no limit is stated, the country's for the open road or the motorway holds.
  WayUse within_law(WayUse use, std::string_view country) {
    if (country != country_) {
      country_ = country;
      const auto limit = [&](std::string_view zone) { return speed_limit(default_limit(country, zone), {}); };
      limits_ = {limit("rural"), std::max(limit("rural"), limit("trunk")), limit("motorway")};
    }
    const auto limit = limits_[std::max(use.importance - RoadClass::kTrunk + 1, 0)];
    for (auto* speeds : {&use.speed, &use.speed_near_junctions}) {
      for (float& speed : *speeds)
        speed = std::min(speed, static_cast<float>(limit.value_or(HUGE_VAL) * kKilometresPerHour));
    }
    return use;
  }

  // Sets the road's shape and length, and the waits between its ends.
  void add_line(std::uint32_t road) {
    const Streets::Source& source = streets_.sources[road];
    line_.clear();
    for (std::uint32_t i = source.first; i <= source.last; ++i) {
      const std::uint32_t point = extract_.way_nodes[i];
      line_.push_back(extract_.coordinates[point].point());
      if (delays_[point] && i > source.first && i < source.last) {
        for (auto& times : times_) times[road] += extract_.node_uses.at(point).delay;
      }
    }
    network_.set_shape(RoadId{road}, std::span(line_).subspan(1, line_.size() - 2));
    lengths_[road] = geo::length(geo::Surface::earth, line_);
  }

  [[nodiscard]] double length_of(std::uint32_t first, std::uint32_t end) const {
    return std::accumulate(lengths_.begin() + first, lengths_.begin() + end, 0.0);
  }

  void add_driving_times(const WayUse& use, std::uint32_t first, std::uint32_t end) {
    const double length = length_of(first, end);
    const double near = kNearJunctionMetres * (streets_.is_junction(streets_.roads[first].from) +
                                               streets_.is_junction(streets_.roads[end - 1].to));
    const double slowed = length > near ? near / length : 1;
    for (const bool backward : {false, true}) {
      if (use.access[backward] == Access::closed) continue;
      const double per_metre =
          slowed / use.speed_near_junctions[backward] + (1 - slowed) / use.speed[backward];
      for (std::uint32_t road = first; road < end; ++road)
        times_[backward][road] += per_metre * lengths_[road];
    }
  }

  void share_out_duration(const Way& way, std::uint32_t first, std::uint32_t end) {
    // Of a crossing that the extract cuts short, only a part of the time is ours.
    double segments = 0;
    for (std::uint32_t road = first; road < end; ++road) {
      segments += streets_.sources[road].last - streets_.sources[road].first;
    }
    const double seconds = way.use->duration * segments / (way.end - way.first - 1);
    const double length = length_of(first, end);
    for (std::uint32_t road = first; length > 0 && road < end; ++road) {
      for (auto& times : times_) times[road] = seconds * lengths_[road] / length;
    }
  }

  const Extract& extract_;
  const Streets& streets_;
  std::vector<bool> delays_;  // per node of the extract
  std::vector<double> lengths_;
  std::array<std::vector<double>, 2> times_;
  std::vector<geo::Point> line_;
  std::string_view country_;
  std::array<std::optional<double>, 3> limits_;  // its own: for most roads, trunk roads and motorways
  Network network_;
};

}  // namespace

Network network_of(const Extract& extract, const Streets& streets) {
  return NetworkMaker(extract, streets).make();
}

}  // namespace roadstar::osm
