#include "osm/import.hpp"

#include <filesystem>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "osm/places.hpp"
#include "osm/signposts.hpp"
#include "osm/stages.hpp"

namespace roadstar::osm {
namespace {

void check_paths(std::span<const std::string> paths) {
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored)) fail("there is no file {}; check the path", quote(path));
    if (!is_osm_file(path)) {
      fail("{} is not OpenStreetMap data, so it cannot join files that are; leave it out", quote(path));
    }
  }
}

std::string listed(std::span<const std::string> paths) {
  std::string names;
  for (const std::string& path : paths) append_listed(names, std::filesystem::path(path).filename().string());
  return names;
}

void check_roads(const Extract& extract, const Network& network, const Profile& profile) {
  if (!network.roads.empty()) return;
  if (std::ranges::any_of(extract.ways, [](const Way& way) { return way.use.has_value(); })) {
    fail(
        "{}: the ways come without their nodes; export the nodes too (in Overpass: `(._;>;); out;` or `out "
        "geom;`)",
        printable(network.info.name));
  }
  if (extract.towns.empty()) {
    fail("{}: no road is open to the profile {}; try another " OPTION(
             "profile") ", or an extract with `highway` ways",
         printable(network.info.name), quote(profile.name));
  }
}

}  // namespace

bool is_osm_file(const std::string& path) { return format_of(path) || is_overpass_answer(path); }

Network import(const std::vector<std::string>& paths, const std::string& profile_name, unsigned threads,
               const Messages& messages) {
  const Profile profile = Profile::load(profile_name.empty() ? "car" : profile_name);
  check_paths(paths);
  const auto today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
  const Extract extract = read_extract(paths, Rules(profile, today), threads, messages);

  messages.progress("building the roads", -1);
  Streets streets;
  decltype(Network::places) places;
  side_by_side(threads, [&] { streets = Streets::of(extract); }, [&] { places = places_of(extract); });
  std::size_t restrictions = 0;
  Network network;
  std::optional<StateGraph> states;
  side_by_side(
      threads,
      [&] {
        TurnBans bans(streets.directed_road_count());
        restrictions = add_restrictions(extract, streets, bans);
        states = compile_states(streets, bans, Turns::of(extract, streets, bans, profile), threads);
      },
      [&] {
        network = network_of(extract, streets);
        add_signposts(extract, streets, network);
      });
  network.places = std::move(places);
  network.states = std::move(states);
  network.info = {
      .name = listed(paths), .credit = "© OpenStreetMap contributors (ODbL)", .kind = MapKind::streets};
  check_roads(extract, network, profile);
  messages.note(
      fmt::format("read {} as OpenStreetMap data for {} (roads: {}, towns: {}, turn restrictions: {})",
                  printable(network.info.name), printable(profile.name), network.roads.size(),
                  extract.towns.size(), restrictions));
  return network;
}

}  // namespace roadstar::osm
