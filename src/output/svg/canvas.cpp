#include "output/svg/canvas.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "output/svg/elements.hpp"
#include "output/syntax/escape.hpp"

namespace roadstar::output {
namespace {

constexpr std::string_view kInk = "#22272e";
constexpr double kNodeRadius = 7;  // on a small map

std::string circle(Pixel centre, double radius, std::string_view fill, std::string_view stroke, double width,
                   std::string_view tooltip = "") {
  return fmt::format(
      R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" fill="{}" stroke="{}" stroke-width="{}">{}</circle>)"
      "\n",
      centre.x, centre.y, radius, fill, stroke, width,
      tooltip.empty() ? "" : "<title>" + xml_escaped(tooltip) + "</title>");
}

}  // namespace

Canvas::Canvas(const MapView& view) : view_(&view), labels_(view.width(), view.height()) {
  if (const auto metres = view.metres_per_pixel()) draw_scale_bar(*metres);
  if (!view.small()) return;
  for (const NodeId node : view.map().nodes()) {
    const Pixel at = view.pixel(node);
    if (!view.shows(at)) continue;
    add(circle(at, 4, "#fff", "#7d858f", 1.3));
    labels_.reserve(at, kNodeRadius);
  }
}

void Canvas::draw_scale_bar(double metres_per_pixel) {
  const double metres = round_step(50 * metres_per_pixel);
  const Pixel left{14, view_->height() - 12};
  const Pixel right{left.x + metres / metres_per_pixel, left.y};
  PathData bar;
  bar.add({{left.x, left.y - 4}, left, right, {right.x, right.y - 4}});
  above_ += bar.element(kInk, 1);
  const Pixel middle = between(left, right, 0.5);
  labels_.on({middle.x, middle.y - 9},
             {metres < 1000 ? fmt::format("{:g} m", metres) : fmt::format("{:g} km", metres / 1000), {10}});
}

void Canvas::area(const std::vector<Polyline>& loops, std::string_view colour, double opacity) {
  PathData path;
  for (const Polyline& loop : loops) path.add(loop, 2);
  add(path.element(colour, 1.4,
                   fmt::format(R"(fill="{}" fill-opacity="{}" fill-rule="evenodd")", colour, opacity)));
}

void Canvas::route(const Route& route, std::string_view colour) {
  const Polyline line = view_->line(route);
  PathData path;
  path.add(line);
  add(path.element("#fff", 6) + path.element(colour, 3.2));
  Pixel last{-9, -9};
  walk(line, 4, [&](Pixel at, double) {
    if (distance(last, at) >= 3) labels_.reserve(last = at, 1.5);
  });
  for (const Waypoint& point : waypoints(route)) passed_.push_back(point.node);
  std::ranges::sort(passed_);
}

void Canvas::disc(Pixel centre, double radius, std::string_view fill, std::string_view tooltip) {
  if (view_->shows(centre)) add(circle(centre, radius, fill, "#fff", 1.2, tooltip));
}

void Canvas::stop(const Location& at, std::string text, std::string detail) {
  const Pixel centre = view_->pixel(at);
  if (!view_->shows(centre) || (at.at_node() && is_stop(at.node))) return;
  const double radius = view_->small() ? kNodeRadius + 2 : 5.5;
  above_ += circle(centre, radius, view_->small() ? "none" : "#fff", kInk, 2.2);
  labels_.reserve(centre, radius);
  labels_.beside(centre, radius + 1, {std::move(text), {14, kInk, true}, std::move(detail), true});
  stops_.push_back(at.node);
}

bool Canvas::is_stop(NodeId node) const { return std::ranges::find(stops_, node) != stops_.end(); }

void Canvas::name_every_node(const std::function<std::string(NodeId)>& detail) {
  for (const NodeId node : view_->map().nodes()) {
    if (is_stop(node) || !view_->shows(view_->pixel(node))) continue;
    labels_.beside(view_->pixel(node), kNodeRadius,
                   {std::string(view_->map().label(node)), {}, detail ? detail(node) : "", true});
  }
}

void Canvas::towns(const std::function<std::string(NodeId)>& detail) {
  if (view_->small()) return name_every_node(detail);
  const Places& places = view_->map().places();
  struct Town {
    double rank;
    PlaceId place;
    Pixel at;
  };
  std::vector<Town> towns;
  for (const PlaceId place : places.all()) {
    const NodeId node = places.node(place);
    if (places.kind(place) != PlaceKind::town || (node != NodeId::none && is_stop(node))) continue;
    const Pixel at = node == NodeId::none ? view_->pixel(places.own_point(place)) : view_->pixel(node);
    const bool on_route = node != NodeId::none && std::ranges::binary_search(passed_, node);
    if (view_->shows(at)) towns.push_back({(places.population(place) + 1) * (on_route ? 5 : 1), place, at});
  }
  std::ranges::sort(towns, {}, [](const Town& town) { return std::pair(-town.rank, town.place); });
  // A town whose name finds no room must not hand its place to a village far down the list.
  towns.resize(std::min(towns.size(), static_cast<std::size_t>(view_->width() * view_->height() / 4000)));
  for (const Town& town : towns) {
    if (!labels_.beside(town.at, 3,
                        {.text = std::string(places.name(town.place)), .font = {11}, .clearance = 16}))
      continue;
    above_ += circle(town.at, 2.6, "none", kInk, 1.1);
    labels_.reserve(town.at, 3);
  }
}

void Canvas::road_costs(const Metric& metric) {
  if (!view_->small()) return;
  view_->for_each_road([&](RoadId road, const Polyline& line) {
    const Cost cost =
        RoadMap::costs(metric).cost(DirectedRoad::of(road, !view_->map().road(road).open(false)));
    const double middle = length(line) / 2;
    bool written = false;
    // On the road itself, or beside it where a route covers it.
    walk(line, 4, [&](Pixel at, double along) {
      if (written || std::abs(along - middle) > middle / 4) return;
      const Labels::Label label{metric.text(cost), {9.5, "#6b737d"}};
      written = along >= middle - 2 && (labels_.on(at, label) || labels_.beside(at, 2, label));
    });
  });
}

std::string Canvas::elements() const {
  return "<use xlink:href=\"#roads\"/>\n" + elements_ + above_ + labels_.elements();
}

}  // namespace roadstar::output
