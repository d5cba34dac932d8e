#include <malloc.h>

#include <filesystem>
#include <set>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/read_network.hpp"
#include "osm/import.hpp"
#include "planner/maps/builtin_maps.hpp"
#include "planner/requests/options.hpp"
#include "roadstar/atlas.hpp"

namespace roadstar {
namespace {

using compiled::CompiledMap;

// An option that changed nothing would pass for one that was obeyed.
void refuse_table_options(const ReadOptions& reading, const std::string& map, std::string_view kind) {
  const std::pair<std::string_view, bool> options[] = {
      {reading.directed.value_or(true) ? OPTION("directed") : OPTION("undirected"),
       reading.directed.has_value()},
      {OPTION("columns"), !reading.columns.empty()},
      {OPTION("layer"), !reading.layer.empty()},
      {OPTION("crs"), !reading.crs.empty()},
      {OPTION("join"), reading.join > 0}};
  for (const auto& [option, given] : options) {
    if (given) fail("{} does not apply to {}, which is {}; leave it out", option, quote(map), kind);
  }
}

void refuse_other_profile(const std::string& wanted, const CompiledMap& opened, const std::string& map) {
  if (wanted.empty() || lowercase(wanted) == lowercase(opened.map.info().profile)) return;
  if (opened.map.info().profile.empty()) {
    fail(
        OPTION("profile") " {} needs OpenStreetMap data or roads that list their uses, and {} has neither; leave it out",
        quote(wanted), quote(map));
  }
  fail("{} was built for the profile {}; build another file for {}", quote(map),
       quote(opened.map.info().profile), quote(wanted));
}

void choose_cost(CompiledMap& opened, const std::string& cost) {
  if (!cost.empty()) opened.default_metric = opened.map.number_of(opened.map.metric(cost));
}

std::optional<CompiledMap> open_ready_made(const std::vector<std::string>& maps, const OpenOptions& options) {
  const auto file = std::ranges::find_if(maps, compiled::is_compiled_file);
  if (file != maps.end() && maps.size() > 1) {
    fail("{} is a compiled map, which holds everything; give it as the only " OPTION("map"), quote(*file));
  }
  if (file != maps.end()) return compiled::open(*file, options.verify, options.threads);
  return maps.size() == 1 ? builtin_map(maps.front()) : std::nullopt;
}

// Nearly every query on streets snaps and then searches, and what those need can be derived side by side.
void prepare_first_route(const CompiledMap& opened, unsigned threads) {
  const RoadMap& map = opened.map;
  if (map.road_count() == 0) return;
  side_by_side(
      threads, [&] { (void)map.component_lengths(); },
      [&] { (void)opened.weights(map.metrics()[opened.default_metric]).calibration(); },
      [&] { (void)map.road_tree(); }, [&] { (void)map.components(); });
}

// A folder that holds OpenStreetMap files, and no other map, stands for them.
std::vector<std::string> with_street_folders_opened(const std::vector<std::string>& maps) {
  std::vector<std::string> files;
  for (const std::string& map : maps) {
    std::set<std::string> extracts;
    std::error_code not_a_folder;
    for (const auto& entry : std::filesystem::directory_iterator(map, not_a_folder)) {
      if (!entry.path().filename().string().starts_with('.') && osm::is_osm_file(entry.path()))
        extracts.insert(entry.path());
    }
    if (extracts.empty() || !std::ranges::all_of(formats::map_files_in(map), osm::is_osm_file))
      extracts = {map};
    files.insert(files.end(), extracts.begin(), extracts.end());
  }
  return files;
}

// Some tables list who may use each road.
ReadOptions for_traveller(ReadOptions reading, const std::string& profile) {
  if (is_one_of(lowercase(profile), "car bike foot")) reading.traveller = lowercase(profile);
  return reading;
}

RoadMap with_users_places(const RoadMap& map, const OpenOptions& options) {
  Network network{.info = map.info()};
  for (const NodeId node : map.nodes()) {
    network.node_ids.push_back(map.id(node));
    if (map.has_points()) network.points.push_back(map.point(node));
  }
  map.places().copy_to(network);
  formats::add_places(network, options.reading, options.messages);
  return {map, Places(network)};
}

CompiledMap open_any(const std::vector<std::string>& maps, const OpenOptions& options) {
  const ReadOptions& reading = options.reading;
  if (auto opened = open_ready_made(maps, options)) {
    refuse_table_options(reading, maps.front(), "already compiled");
    if (!reading.places.empty()) opened->map = with_users_places(opened->map, options);
    choose_cost(*opened, reading.cost);
    return std::move(*opened);
  }
  if (std::error_code ignored; maps.front().find_first_of("./") == std::string::npos && maps.front() != "-" &&
                               !std::filesystem::exists(maps.front(), ignored)) {
    fail("there is no file or built-in map {}; the built-in maps are world, romania and ivanovo",
         quote(maps.front()));
  }

  const auto files = with_street_folders_opened(maps);
  const bool streets = std::ranges::all_of(files, osm::is_osm_file);
  if (streets) refuse_table_options(reading, maps.front(), "OpenStreetMap data");
  Network network =
      streets ? osm::import(files, options.profile, options.threads, options.messages)
              : formats::read_network(maps, for_traveller(reading, options.profile), options.messages);
  if (!reading.places.empty()) formats::add_places(network, reading, options.messages);
  if (streets) network.info.profile = options.profile.empty() ? "car" : options.profile;
  CompiledMap opened(RoadMap(std::move(network)));
  if (streets) {
    choose_cost(opened, reading.cost);
    prepare_first_route(opened, options.threads);
  } else {
    // The allocator would keep the large arrays that the reader has freed.
    malloc_trim(0);
  }
  return opened;
}

}  // namespace

Atlas Atlas::open(const OpenOptions& options) {
  validate(options);
  const auto maps = options.maps.empty() ? std::vector<std::string>{"world"} : options.maps;
  CompiledMap opened = open_any(maps, options);
  refuse_other_profile(options.profile, opened, maps.front());
  return {std::move(opened), options};
}

}  // namespace roadstar
