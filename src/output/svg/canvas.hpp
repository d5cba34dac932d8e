#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "output/svg/labels.hpp"
#include "output/svg/map_view.hpp"

namespace roadstar::output {

inline constexpr std::string_view kRouteColour = "#d7263d";

// One drawing of a view. It starts with the roads; what is added later lies on top, and labels above all.
// For a route: `route`, `stop` for each end, `towns`; then put it on a `Page`.
class Canvas {
 public:
  explicit Canvas(const MapView& view);

  [[nodiscard]] const MapView& view() const { return *view_; }
  Labels& labels() { return labels_; }

  void add(std::string_view elements) { elements_ += elements; }
  // Closed lines, filled by the even-odd rule.
  void area(const std::vector<Polyline>& loops, std::string_view colour, double opacity);
  void route(const Route& route, std::string_view colour = kRouteColour);
  void disc(Pixel centre, double radius, std::string_view fill, std::string_view tooltip = "");
  // A bold label that is never left out, such as for an end of the route.
  void stop(const Location& at, std::string text, std::string detail = "");
  // Marks and names as many towns as there is room for; on a small map, every node.
  void towns(const std::function<std::string(NodeId)>& detail = {});
  // On a small map, each road's cost.
  void road_costs(const Metric& metric);

  // Needs the page's definition of the roads.
  [[nodiscard]] std::string elements() const;

 private:
  void draw_scale_bar(double metres_per_pixel);
  void name_every_node(const std::function<std::string(NodeId)>& detail);
  [[nodiscard]] bool is_stop(NodeId node) const;

  const MapView* view_;
  Labels labels_;
  std::string elements_;
  std::string above_;  // the marks of stops and towns
  std::vector<NodeId> stops_;
  std::vector<NodeId> passed_;  // by a route
};

// The roads in view, thinned as far as it takes to stay below about 2 MB.
std::string road_layer(const MapView& view);

}  // namespace roadstar::output
