// A libFuzzer target for each parser, chosen by the environment variable PARSER; tools/fuzz runs them.
// Refusing an input is fine. Whatever is accepted must then be safe to route on and to write out.

#include <xxhash.h>

#include <cstring>

#include "base/choice.hpp"
#include "compiled/compiled_map.hpp"
#include "compiled/layout.hpp"
#include "formats/read_network.hpp"
#include "map/geometry/snap.hpp"
#include "output/maps/check_output.hpp"
#include "planner/queries/planner.hpp"
#include "roadstar.hpp"
#include "server/service.hpp"

namespace roadstar {
namespace {

using output::Format;

// These take far longer than a route, so only some inputs go on to them.
void use_fully(const Atlas& atlas, const Route& route) {
  const RoadMap& map = atlas.map();
  output::write_check({&map, check_map(map, atlas.metric(), std::nullopt, 1)}, Format::text, {});
  const std::string within = route.metric->text(route.cost / 2);
  const Reach found = Router(atlas).reach(route.from, {.within = {within}, .reverse = true});
  output::write_route(route, Format::svg);
  for (const Format format : {Format::svg, Format::geojson}) output::write_reach(found, format);
}

void use(const Atlas& atlas, std::string_view bytes) {
  constexpr std::uint64_t kOneIn = 32;
  const RoadMap& map = atlas.map();
  if (map.node_count() == 0) return;
  const Location from = location_of(map, NodeId{0});
  const Location last = location_of(map, NodeId{map.node_count() - 1});
  const geo::Point middle = geo::between(map.surface(), from.point, last.point, 0.4);
  const Location to = middle.known() ? snap(map, middle).value_or(last) : last;
  (void)map.places().search("a", 3);
  Planner searching(atlas, {.algorithm = search::Algorithm::astar});
  Planner usual(atlas);
  for (Planner* planner : {&searching, &usual}) {
    Route route = planner->route(from, to);
    planner->explain_fully(route);
    for (const Format format : {Format::text, Format::json, Format::csv}) output::write_route(route, format);
    if (planner == &usual && XXH3_64bits(bytes.data(), bytes.size()) % kOneIn == 0) use_fully(atlas, route);
  }
}

void read_as(std::string_view name, std::string_view bytes) {
  use(Atlas(formats::parse_network(name, bytes, {}, {})), bytes);
}

const Atlas& romania() {
  static const Atlas atlas = Atlas::open({.maps = {"romania"}});
  return atlas;
}

void read_places(std::string_view bytes) {
  std::vector<std::string> places;
  for (const std::string_view line : split(bytes, '\n')) places.emplace_back(line);
  (void)romania().map().places().search(places.front(), 5);
  RouteRequest request;
  for (; places.size() > 3; places.pop_back()) request.travel.avoid.push_back(places.back());
  places.resize(3, "Arad");
  output::write_route(Router(romania()).route(locate_all(romania(), places), request), Format::gpx);
}

// The checksums are made to fit, or nothing would get past them.
void read_compiled(std::string_view input) {
  std::vector<char> bytes(input.begin(), input.end());
  compiled::Trailer trailer;
  if (bytes.size() > sizeof trailer) {
    const std::size_t body = bytes.size() - sizeof trailer;
    std::memcpy(&trailer, &bytes[body], sizeof trailer);
    const std::size_t directory = std::min(body, trailer.entry_count * sizeof(compiled::Entry));
    trailer.directory_checksum = XXH3_64bits(&bytes[body - directory], directory);
    trailer.checksum = XXH3_64bits(bytes.data(), body);
    trailer.file_size = bytes.size();
    std::memcpy(&bytes[body], &trailer, sizeof trailer);
  }
  use(Atlas(compiled::open(Array<char>(std::move(bytes)), "fuzz", Verify::always), {}), input);
}

void read_url(std::string_view bytes) {
  static server::Service service(romania(), {});
  if (service.respond({.target = bytes}).status == 500) std::abort();
}

constexpr Choice<void (*)(std::string_view)> kParsers[] = {
    {"table", [](std::string_view bytes) { read_as("roads.csv", bytes); }},
    {"dimacs", [](std::string_view bytes) { read_as("roads.gr", bytes); }},
    {"tntp", [](std::string_view bytes) { read_as("roads_net.tntp", bytes); }},
    {"json", [](std::string_view bytes) { read_as("roads.json", bytes); }},
    {"graphml", [](std::string_view bytes) { read_as("roads.graphml", bytes); }},
    {"places", read_places},
    {"compiled", read_compiled},
    {"url", read_url}};

}  // namespace
}  // namespace roadstar

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const char* const name = std::getenv("PARSER");
  static const auto parser = roadstar::choose(roadstar::kParsers, name == nullptr ? "" : name, "PARSER");
  try {
    parser({data, size});
  } catch (const roadstar::InputError&) {
    return 0;
  }
  return 0;
}
