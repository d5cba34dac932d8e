#include "planner/queries/planner.hpp"
#include "planner/queries/queries.hpp"
#include "server/osrm/route_writer.hpp"
#include "server/osrm/services.hpp"

namespace roadstar::server::osrm {
namespace {

enum class AtStops { as_the_map_says, go_on, may_turn };

constexpr Choice<AtStops> kContinueStraight[] = {
    {"default", AtStops::as_the_map_says}, {"true", AtStops::go_on}, {"false", AtStops::may_turn}};
constexpr Choice<bool> kSources[] = {{"any", false}, {"first", true}};
constexpr Choice<bool> kDestinations[] = {{"any", false}, {"last", true}};

std::size_t read_alternatives(Target& target) {
  const std::string_view text = target.text("alternatives").value_or("false");
  const std::size_t count = text == "false" ? 0 : text == "true" ? 1 : count_in(text, "alternatives");
  check_count(count, kMostAlternatives, "alternatives");
  return count;
}

std::vector<std::size_t> read_waypoints(const Query& query) {
  auto kept = query.indexes("waypoints");
  if (kept.front() != 0 || kept.back() + 1 != query.points().size() ||
      std::ranges::adjacent_find(kept, std::greater_equal()) != kept.end()) {
    fail("waypoints must rise from the first coordinate to the last");
  }
  return kept;
}

// The other stops are passed in silence: they end no leg. Returns the stops as the route has chosen them.
std::vector<Location> keep_stops(std::span<const std::size_t> kept, Route& route) {
  if (route.legs.empty()) return {route.from, route.to};
  std::vector<Location> stops{route.from};
  for (std::size_t i = 1; i < kept.size(); ++i) {
    stops.push_back(route.legs[kept[i] - 1].to);
    route.legs[i - 1] = route.legs[kept[i] - 1];
  }
  route.legs.resize(kept.size() - 1);
  return stops;
}

}  // namespace

std::string route(Job& job, const Query& query) {
  query.need_points(2, kMostRoutePoints);
  const Detail detail = Detail::read(job.target);
  const std::size_t alternatives = read_alternatives(job.target);
  const auto kept = read_waypoints(query);
  const AtStops at_stops = job.target.choice("continue_straight", kContinueStraight);
  const bool has_vias = query.points().size() > 2;
  if (has_vias && at_stops == AtStops::go_on && !job.map().topology().has_turn_rules())
    refuse("NotImplemented", "continue_straight=true needs a map with turn rules");

  const auto stops = query.snap_all();
  Planner& planner = query.planner();
  Route best = at_stops == AtStops::may_turn && has_vias ? route_leg_by_leg(planner, stops)
                                                         : route_through(planner, stops);
  if (!best.found()) refuse("NoRoute", "{}", best.reason);
  // As in OSRM, a route with stops on the way has no alternatives.
  if (alternatives > 0 && !has_vias) planner.add_alternatives(best, alternatives);
  const auto waypoints = keep_stops(kept, best);

  constexpr std::size_t kUsualBytes = 1000;
  constexpr std::size_t kUsualBytesWithSteps = 32'000;
  std::string out;
  out.reserve(detail.steps ? kUsualBytesWithSteps : kUsualBytes);
  output::JsonWriter json(out);
  query.begin_reply(json);
  json.key("routes").begin_array();
  RouteWriter writer(out, json, query.converter(), detail);
  writer.write(best);
  for (const Route& other : best.alternatives) writer.write(other);
  query.write_waypoints(json.end_array(), "waypoints", waypoints);
  json.end_object();
  return out;
}

std::string trip(Job& job, const Query& query) {
  query.need_points(2, kMostTripPoints);
  const Detail detail = Detail::read(job.target);
  const TourRequest shape{{},
                          job.target.flag("roundtrip", true),
                          job.target.choice("source", kSources),
                          job.target.choice("destination", kDestinations)};
  auto stops = query.snap_all();
  Planner& planner = query.planner();
  const Tour tour = plan_tour(planner, std::move(stops), shape, 1, ordering::Effort::quick);
  if (!tour.route.found()) refuse("NoTrips", "{}", tour.route.reason);

  std::string out;
  output::JsonWriter json(out);
  query.begin_reply(json);
  RouteWriter(out, json.key("trips").begin_array(), query.converter(), detail).write(tour.route);
  query.write_waypoints(json.end_array(), "waypoints", tour.stops, [&](std::size_t stop) {
    json.member("waypoint_index", std::ranges::find(tour.order, stop) - tour.order.begin())
        .member("trips_index", 0);
  });
  json.end_object();
  return out;
}

}  // namespace roadstar::server::osrm
