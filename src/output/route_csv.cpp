#include "output/route_output.hpp"
#include "output/syntax/table.hpp"

namespace roadstar::output {

std::string route_csv(const Route& route) {
  const RoadMap& map = *route.map;
  const bool on_earth = map.surface() == geo::Surface::earth;
  std::vector<Table::Column> columns{
      {"id"},  {"name"}, {on_earth ? "lat" : "x"}, {on_earth ? "lon" : "y"}, {"road_id"}, {"road"},
      {"leg"}, {"cost"}};
  if (route.sought_alternatives) columns.push_back({"alternative"});
  const auto measures = map.reported_measures();
  for (const auto& [name, measure] : measures) columns.push_back({std::string(name)});
  Table table(std::move(columns));
  for (std::size_t number = 0; route.found() && number <= route.alternatives.size(); ++number) {
    const Route& way = number == 0 ? route : route.alternatives[number - 1];
    const auto points = waypoints(way);
    std::vector<Cost> totals(measures.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
      const geo::Point p = points[i].point;
      const RoadId road = i == 0 ? RoadId{kNone} : way.stretches[i - 1].passage.road();
      std::vector<std::string> row{std::string(points[i].id),
                                   std::string(points[i].name),
                                   p.known() ? number_text(on_earth ? p.y : p.x) : "",
                                   p.known() ? number_text(on_earth ? p.x : p.y) : "",
                                   std::string(map.id(road)),
                                   std::string(map.name(road)),
                                   way.metric->text(i == 0 ? 0 : way.measure(*way.metric, i - 1, i)),
                                   way.metric->text(points[i].cost)};
      if (route.sought_alternatives) row.push_back(std::to_string(number));
      for (std::size_t m = 0; m < measures.size(); ++m) {
        const Measure& measure = measures[m].second;
        if (i > 0) totals[m] += way.measure(*measure.metric, i - 1, i);
        measure.append_text(row.emplace_back(), totals[m]);
      }
      table.add(std::move(row));
    }
  }
  return table.csv();
}

}  // namespace roadstar::output
