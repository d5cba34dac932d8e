#include <array>

#include "output/reach/reach_output.hpp"
#include "output/svg/page.hpp"

namespace roadstar::output {

std::string reach_svg(const Reach& reach) {
  constexpr std::array kNearToFar = {"#1a9850", "#86c440", "#f2c230", "#f08a35", "#d7453d", "#9c3d8f"};
  const RoadMap& map = *reach.map;
  std::vector<std::vector<geo::Polygon>> areas;
  areas.reserve(reach.bands.size());
  Focus focus;
  for (const auto& [cost, node] : reach.nodes) focus.nodes.push_back(node);
  for (const Reach::Band& band : reach.bands) areas.push_back(area_of(reach, band));
  for (const geo::Polygon& polygon : areas.back())
    std::ranges::copy(polygon.front(), std::back_inserter(focus.points));
  const MapView view(map, std::move(focus), panel_width(1));

  const std::size_t bands = reach.bands.size();
  Legend legend{"within", reach.bands.front().label, reach.bands.back().label};
  for (std::size_t band = 0; band < bands; ++band)
    legend.colours.emplace_back(
        kNearToFar[band * (kNearToFar.size() - 1) / std::max<std::size_t>(bands - 1, 1)]);
  Canvas canvas(view);
  for (std::size_t band = bands; band-- > 0;) {
    std::vector<Polyline> loops;
    for (const geo::Polygon& polygon : areas[band]) {
      for (const auto& ring : polygon) {
        std::ranges::transform(ring, std::back_inserter(loops.emplace_back()),
                               [&](geo::Point point) { return view.pixel(point); });
      }
    }
    // White first, so that the wider bands do not muddy this one.
    if (band + 1 < bands) canvas.area(loops, "#fff", 0.75);
    canvas.area(loops, legend.colours[band], 0.45);
  }
  // A map without coordinates has no area, so its nodes take the colours.
  for (const auto& [cost, node] : reach.nodes) {
    if (!view.small() && map.has_points()) break;
    const auto band =
        std::ranges::lower_bound(reach.bands, cost, {}, &Reach::Band::limit) - reach.bands.begin();
    canvas.disc(view.pixel(node), view.small() ? 7 : 3, legend.colours[band]);
  }
  canvas.stop(reach.origin, reach.origin.name);
  canvas.towns();
  canvas.road_costs(*reach.metric);
  const Panel panel{std::move(canvas), "", "", std::move(legend)};
  return svg_page(reach_title(reach, reach.bands.back()), {&panel, 1});
}

}  // namespace roadstar::output
