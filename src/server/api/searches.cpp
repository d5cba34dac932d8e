#include "output/reach/reach_output.hpp"
#include "output/routes/route_output.hpp"
#include "output/syntax/geojson.hpp"
#include "planner/queries/queries.hpp"
#include "search/trace.hpp"
#include "server/api/endpoints.hpp"
#include "server/api/square.hpp"

namespace roadstar::server::api {
namespace {

using output::JsonWriter;

enum class ReachFormat { json, geojson, areas };
constexpr Choice<ReachFormat> kReachFormats[] = {
    {"json", ReachFormat::json}, {"geojson", ReachFormat::geojson}, {"areas", ReachFormat::areas}};

// Spreads are drawn on a grid of this many steps along each side of the square.
constexpr double kGrid = 1 << 26;

Route plan(Job& job, bool traced) {
  Target& target = job.target;
  std::vector<std::string> places = target.texts("via");
  places.insert(places.begin(), target.required("from"));
  places.push_back(target.required("to"));
  check_count(places.size(), kMostRoutePoints, "places");
  auto request = job.read<RouteRequest>();
  request.trace = request.trace || traced;
  target.finish();
  check_count(
      std::max<std::size_t>(request.alternatives.value_or(0), std::max(request.settings.solutions, 1U) - 1),
      kMostAlternatives, "alternatives");
  check_count(request.settings.memory.value_or(0), search::kDefaultMemory, "nodes in memory");
  return job.router.route(locate_all(job.atlas(), places), request);
}

void write_lines(JsonWriter& json, const Route& route) {
  json.key("lines").begin_array();
  output::write_points(json, route.line());
  for (const Route& other : route.alternatives) output::write_points(json, other.line());
  json.end_array();
}

// Four numbers an expansion: the move from the node before to this one, and from this one to its parent.
void write_moves(JsonWriter& json, const Route& route) {
  const RoadMap& map = *route.map;
  const search::Trace& trace = *route.trace;
  const Square square(map);
  const auto cell_of = [&](search::NodeNumber number) {
    const std::uint64_t state = trace.nodes[number].state;
    const std::uint32_t own = map.graph().state_count();
    const geo::Point point = square.project(state < own ? map.point(map.node_of(static_cast<StateId>(state)))
                                            : state == own ? route.from.point
                                                           : route.to.point);
    return std::pair(std::llrint(point.x * kGrid), std::llrint(point.y * kGrid));
  };
  json.member("grid", kGrid).key("moves").begin_array();
  std::pair<long long, long long> last;
  for (const auto& step : std::span(trace.steps).first(std::min(trace.steps.size(), kMostTracedSteps))) {
    const search::NodeNumber parent = trace.nodes[step.node].parent;
    const auto cell = cell_of(step.node);
    const auto from = parent == 0 ? cell : cell_of(parent);
    json.value(cell.first - last.first).value(cell.second - last.second);
    json.value(from.first - cell.first).value(from.second - cell.second);
    last = cell;
  }
  json.end_array();
}

}  // namespace

Response route(Job& job) {
  const Route found = plan(job, false);
  if (found.trace) check_count(found.trace->steps.size(), kMostTracedSteps, "expansions in a trace");
  Response response;
  JsonWriter json(response.body);
  output::write_route_members(json.begin_object(), found);
  write_lines(json, found);
  json.end_object();
  return response;
}

Response spread(Job& job) {
  if (!job.map().positioned()) refuse("DisabledDataset", "drawing a search needs a position for every node");
  const Route found = plan(job, true);
  Response response;
  JsonWriter json(response.body);
  output::write_summary_members(json.begin_object(), found);
  write_lines(json, found);
  write_moves(json, found);
  json.end_object();
  return response;
}

Response reach(Job& job) {
  const std::string from = job.target.required("from");
  const auto request = job.read<ReachRequest>();
  const ReachFormat format = job.target.choice("format", kReachFormats);
  job.target.finish();
  const Reach found = job.router.reach(locate(job.atlas(), from), request);
  job.poll();
  if (format == ReachFormat::json) return {.body = output::write_reach(found, output::Format::json)};
  return {.body = output::reach_geojson(found, format == ReachFormat::areas), .type = "application/geo+json"};
}

}  // namespace roadstar::server::api
