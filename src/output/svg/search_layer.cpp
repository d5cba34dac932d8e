#include "output/svg/search_layer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "output/svg/contours.hpp"
#include "output/svg/elements.hpp"

namespace roadstar::output {
namespace {

constexpr int kShades = 24;

// The others dive toward the goal, so no line divides their lower f from their higher.
bool spreads_by_f(const search::Trace& trace) {
  using enum search::Algorithm;
  return trace.algorithm != greedy && trace.algorithm != hill && trace.algorithm != dfs && trace.weight == 1;
}

}  // namespace

SearchLayer::SearchLayer(const Route& route)
    : route_(&route), by_steps_(search::counts_steps(route.algorithm)) {
  if (!route.trace) return;
  const search::Trace& trace = *route.trace;
  least_f_.assign(route.map->node_count(), kUnreachable);
  for (const auto& step : trace.steps) note(trace.nodes[step.node]);
  if (trace.goal != 0) note(trace.nodes[trace.goal]);
  for (const NodeId node : nodes_) {
    low_ = std::min(low_, least_f_[index(node)]);
    high_ = std::max(high_, least_f_[index(node)]);
  }
}

void SearchLayer::note(const search::Trace::Node& node) {
  const bool in_mid_road = node.state >= route_->map->graph().state_count();
  if (in_mid_road) return;
  const NodeId id = route_->map->node_of(static_cast<StateId>(node.state));
  Cost& least = least_f_[index(id)];
  if (least == kUnreachable) nodes_.push_back(id);
  least = std::min({least, node.f, kUnreachable - 1});
}

double SearchLayer::share(Cost f) const {
  return high_ == low_ ? 0.5 : static_cast<double>(f - low_) / static_cast<double>(high_ - low_);
}

// With as many digits as tell the picture's values apart.
std::string SearchLayer::text(Cost f) const {
  if (by_steps_) return std::to_string(f);
  Cost step = 1;
  while (step * 10 <= (high_ - low_) / 100 && step < route_->metric->ticks(1)) step *= 10;
  return route_->metric->text((f + step / 2) / step * step);
}

// Round numbers, and last the highest f.
std::vector<Cost> SearchLayer::levels() const {
  const double most = route_->map->node_count() <= MapView::kSmall ? 5 : 7;
  const auto step = std::llround(round_step(std::max(static_cast<double>(high_ - low_) / most, 1.0)));
  std::vector<Cost> all;
  for (Cost level = (low_ / step + 1) * step; level < high_ - step / 4; level += step) all.push_back(level);
  all.push_back(high_);
  return all;
}

void SearchLayer::fill_contours(Canvas& canvas) {
  if (nodes_.empty() || !spreads_by_f(*route_->trace)) return;
  const Contours contours(canvas.view(), least_f_);
  for (const Cost level : levels()) contours_.push_back({level, contours.at(level, share(level))});
  for (const Contour& contour : std::views::reverse(contours_))
    canvas.area(contour.loops, ramp_colour(share(contour.level)), 0.11);
}

void SearchLayer::draw_contours(Canvas& canvas) const {
  for (const Contour& contour : contours_) {
    PathData path;
    for (const Polyline& loop : contour.loops) path.add(loop, 2);
    canvas.add(path.element(ramp_colour(share(contour.level), 0.72), 1.1, R"(class="contour")"));
  }
}

void SearchLayer::draw_nodes(Canvas& canvas) const {
  const MapView& view = canvas.view();
  if (view.small()) {
    for (const NodeId node : nodes_) {
      canvas.disc(view.pixel(node), 7, ramp_colour(share(least_f_[index(node)])),
                  fmt::format("{}: {}", view.map().label(node), detail(node)));
    }
    return;
  }
  // One dot per cell of a grid bounds the file's size, however many nodes there are.
  const double diameter =
      std::clamp(0.22 * std::sqrt(view.width() * view.height() / (nodes_.size() + 1.0)), 1.7, 5.0);
  const auto columns = static_cast<std::size_t>(view.width() / diameter) + 1;
  std::vector<bool> taken(columns * (static_cast<std::size_t>(view.height() / diameter) + 1));
  std::vector<PathData> shades(kShades, PathData(0.5));
  for (const NodeId node : nodes_) {
    const Pixel at = view.pixel(node);
    if (!view.shows(at)) continue;
    const auto cell =
        static_cast<std::size_t>(at.y / diameter) * columns + static_cast<std::size_t>(at.x / diameter);
    if (!taken[cell]) shades[std::lround(share(least_f_[index(node)]) * (kShades - 1))].dot(at);
    taken[cell] = true;
  }
  for (int shade = kShades - 1; shade >= 0; --shade)
    canvas.add(shades[shade].element(ramp_colour(shade / (kShades - 1.0)), diameter));
}

// Contours lie furthest apart on the side of the goal. The last one passes through it, so is named on top.
void SearchLayer::label_contours(Canvas& canvas) const {
  for (const Contour& contour : std::views::reverse(contours_)) {
    if (contour.loops.empty()) continue;
    Polyline spots = std::ranges::max(contour.loops, {}, &Polyline::size);
    const Pixel goal = canvas.view().pixel(route_->to);
    const bool on_top = contour.level == high_ || !canvas.view().shows(goal);
    std::ranges::sort(spots, {}, [&](Pixel spot) { return on_top ? spot.y : distance(spot, goal); });
    const Labels::Label label{.text = text(contour.level), .font = {11, "#2b5d8c", true}, .clearance = 3};
    for (const Pixel spot : spots) {
      if (canvas.labels().on(spot, label)) break;
    }
  }
}

std::string SearchLayer::detail(NodeId node) const {
  if (node == NodeId::none || nodes_.empty() || least_f_[index(node)] == kUnreachable) return "";
  return (by_steps_ ? "depth " : "f = ") + text(least_f_[index(node)]);
}

Legend SearchLayer::legend() const {
  if (nodes_.empty()) return {};
  const std::string& unit = route_->metric->unit;
  Legend legend{by_steps_ ? "Expanded at depth" : "Expanded at f", text(low_),
                text(high_) + (by_steps_ ? "" : ' ' + unit)};
  for (int shade = 0; shade < kShades; ++shade)
    legend.colours.push_back(ramp_colour(shade / (kShades - 1.0)));
  return legend;
}

}  // namespace roadstar::output
