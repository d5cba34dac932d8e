#include "check/check.hpp"

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "check/kinds.hpp"

namespace roadstar {
namespace {

double default_gap(const RoadMap& map) {
  return map.surface() == geo::Surface::earth ? 5 : map.diagonal() / 2000;
}

}  // namespace

std::string checks::road_text(const RoadMap& map, RoadId road) {
  const std::string_view label = map.id(road).empty() ? map.name(road) : map.id(road);
  return fmt::format("{} from {} to {}", label.empty() ? "the road" : "road " + quote(label),
                     quote(map.label(map.road(road).from)), quote(map.label(map.road(road).to)));
}

geo::Point checks::middle_of(const RoadMap& map, RoadId road) {
  const auto line = map.line(DirectedRoad::of(road, false));
  if (!line.front().known() || !line.back().known()) return {};
  return line.size() > 2 ? line[line.size() / 2] : geo::between(map.surface(), line[0], line[1], 0.5);
}

std::vector<Finding> check_map(const RoadMap& map, const Metric& metric, std::optional<double> gap,
                               unsigned threads) {
  const auto if_placed = [&](auto check) {
    return [&map, check] { return map.has_points() ? check() : Finding{}; };
  };
  const SegmentTree segments(map);
  const std::function<Finding()> all[] = {
      [&] { return checks::separate_parts(map); }, [&] { return checks::towns_without_roads(map); },
      [&] { return checks::one_way_traps(map); },
      if_placed([&] { return checks::near_ends(segments, gap ? *gap : default_gap(map)); }),
      // An overview's lines are not where its roads run, and it may join two towns by a short and a fast
      // road.
      if_placed([&] { return map.is(MapKind::overview) ? Finding{} : checks::crossings(segments); }),
      if_placed([&] { return checks::swapped_coordinates(map); }),
      if_placed([&] { return checks::projected_coordinates(map); }),
      if_placed([&] { return checks::costs_below_straight_line(map, metric); }),
      [&] { return map.is(MapKind::overview) ? Finding{} : checks::duplicate_roads(map, metric); }};
  std::vector<Finding> findings(std::size(all));
  parallel_for(findings.size(), threads, [&](unsigned /*worker*/, std::size_t i) { findings[i] = all[i](); });
  std::erase_if(findings, [](const Finding& finding) { return finding.count == 0; });
  std::ranges::stable_partition(findings, &Finding::error);
  return findings;
}

}  // namespace roadstar
