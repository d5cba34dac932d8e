#include "formats/read_network.hpp"

#include <filesystem>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/dimacs.hpp"
#include "formats/files.hpp"
#include "formats/graphml/read_graphml.hpp"
#include "formats/json/read_json.hpp"
#include "formats/read_gis.hpp"
#include "formats/tables/tables.hpp"

namespace roadstar::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kTellingBytes = 1 << 16;
constexpr std::size_t kMostFiles = 200;

enum class Format { table, json, graphml, tntp, dimacs, gis, topojson, esri_json };

bool is_for_gdal(std::string_view path) { return is_one_of(extension_of(path), ".shp .gpkg .fgb .kml .kmz"); }

// GDAL recodes the fields of its own formats.
Input open_map_file(const std::string& path, const ReadOptions& options, const Messages& messages) {
  return open_input(path, is_for_gdal(path) ? Encodings() : options.encodings, messages);
}

// The content decides, since names such as roads.txt and map.json say little.
Format format_of(Input& input) {
  const std::string_view start = input.peek(kTellingBytes).substr(0, kTellingBytes);
  const std::string extension = extension_of(input.name());
  const auto has = [&](std::string_view part) { return start.find(part) != std::string_view::npos; };
  if (is_for_gdal(input.name()) || start.starts_with("SQLite format 3")) return Format::gis;
  if (start.starts_with("PK\3\4")) {
    fail("{}: this is a zip or a workbook; end its name with .zip or .xlsx", printable(input.name()));
  }
  if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff")) fail_encoding({input.name()});
  const std::string_view text = trim(start);
  if (text.starts_with("<NUMBER OF") || has("<END OF METADATA>")) return Format::tntp;
  if (is_one_of(extension, ".csv .tsv")) return Format::table;
  if (text.starts_with('<')) return Format::graphml;
  if (text.starts_with('{') && (extension == ".topojson" || (has("\"Topology\"") && has("\"arcs\""))))
    return Format::topojson;
  if (text.starts_with('{') && has("\"esriGeometry")) return Format::esri_json;
  if (text.find_first_of("{[\x1e") == 0 || is_one_of(extension, ".json .geojson")) return Format::json;
  return looks_like_dimacs(start) ? Format::dimacs : Format::table;
}

std::string name_of_file(const std::string& path) { return lowercase(fs::path(path).filename().string()); }

bool is_named_for(const std::string& path, std::string_view words) {
  const std::string name = name_of_file(path);
  return std::ranges::any_of(split(words, ' '),
                             [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

bool is_named_for_roads(const std::string& path) {
  return is_named_for(path, "road edge link arc route dist connect");
}

void read_into(NetworkBuilder& builder, Input& input, Expected expected) {
  const std::string crs = builder.facts().info.crs;
  switch (format_of(input)) {
    case Format::table:
      return read_delimited(input, expected, builder);
    case Format::tntp:
      return read_tntp(input, builder);
    case Format::gis:
      return read_gis(input.name(), "", builder);
    case Format::topojson:
      return read_gis(input.name(), "TopoJSON:", builder);
    case Format::esri_json:
      return read_gis(input.name(), "ESRIJSON:", builder);
    case Format::json:
      read_json(input, builder);
      break;
    case Format::graphml:
      read_graphml(input, builder);
      break;
    case Format::dimacs:
      fail("{}: a DIMACS file names no places; give a table of names and positions", printable(input.name()));
  }
  builder.state_crs(std::exchange(builder.facts().info.crs, crs), input.name());
}

Network read_inputs(std::vector<Input>& inputs, const ReadOptions& options, const Messages& messages) {
  if (!(options.join >= 0 && options.join < 1e9))
    fail(OPTION("join") " is {}; give a width in metres, from 0 up", options.join);
  const auto is_dimacs = [](Input& input) { return format_of(input) == Format::dimacs; };
  if (std::ranges::any_of(inputs, is_dimacs)) {
    const auto other = std::ranges::find_if_not(inputs, is_dimacs);
    if (other == inputs.end()) return read_dimacs(inputs, options, messages);
    fail(
        "{}: it lacks the \"p\" line of DIMACS, whose files go only with each other; correct it, or leave it "
        "out",
        printable(other->name()));
  }
  NetworkBuilder builder(options, messages);
  builder.facts().may_lack_roads = inputs.size() > 1;
  for (Input& input : inputs) {
    const bool last_hope = builder.road_count() == 0 && &input == &inputs.back();
    const bool of_nodes = is_named_for(input.name(), "node town cit location point place coord vert station");
    const bool of_roads = last_hope || (is_named_for_roads(input.name()) && !of_nodes);
    read_into(builder, input, of_roads ? Expected::roads : Expected::either);
  }
  return std::move(builder).finish();
}

// A Shapefile's other parts come with its .shp.
std::string main_file(const std::string& path) {
  const bool is_part = is_one_of(extension_of(path), ".shx .dbf .prj .cpg");
  return is_part ? fs::path(path).replace_extension(path.back() < 'a' ? ".SHP" : ".shp").string() : path;
}

// A folder also holds what is no part of the map.
std::vector<std::string> parts_of_map(std::vector<std::string> files) {
  const auto has = [&](std::string_view name) { return std::ranges::count(files, name, name_of_file) > 0; };
  const bool gmns = has("link.csv") && has("node.csv");
  const bool names_roads =
      std::ranges::any_of(files, [](const std::string& file) { return is_named_for(file, "road street"); });
  std::erase_if(files, [&](const std::string& file) {
    const std::string name = name_of_file(file);
    const std::string extension = extension_of(name);
    if (name.starts_with('.') || name.starts_with("readme") || name.starts_with("licen")) return true;
    if (gmns) return !is_one_of(name, "link.csv node.csv config.csv geometry.csv movement.csv use_group.csv");
    if (extension == ".tntp") return !is_named_for(file, "net node");
    // The other layers of a download such as Geofabrik's.
    if (names_roads && is_for_gdal(file) && !is_named_for(file, "road street") &&
        is_named_for(file, "water river rail building landuse natural pois pofw traffic transport boundar"))
      return true;
    return !is_for_gdal(file) &&
           !is_one_of(extension, ".csv .tsv .txt .json .geojson .topojson .graphml .gr .co");
  });
  return files;
}

// For a folder, a zip or a workbook, the members that --layer names, or else all that are parts of a map.
std::vector<std::string> files_of(const std::string& path, const ReadOptions& options,
                                  const Messages& messages) {
  auto files = members_of(path);
  if (!files) return {main_file(path)};
  if (!is_workbook(path)) files = parts_of_map(std::move(*files));
  if (files->empty()) fail("{} holds no map file; name the file itself", printable(path));
  const auto is_other = [&](const std::string& file) {
    const fs::path name(file);
    return std::ranges::count(split(options.layer, ','),
                              (is_workbook(path) ? name.filename() : name.stem()).string()) == 0;
  };
  if (!std::ranges::all_of(*files, is_other)) std::erase_if(*files, is_other);
  if (files->size() > kMostFiles) return *files;
  std::string names;
  for (const std::string& file : *files) append_listed(names, printable(fs::path(file).filename().string()));
  messages.note(fmt::format("reading {} from {}", names, printable(path)));
  return *files;
}

std::vector<Input> open_all(const std::vector<std::string>& paths, const ReadOptions& options,
                            const Messages& messages) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    for (const std::string& file : files_of(path, options, messages)) {
      if (std::ranges::count(files, file) == 0) files.push_back(file);
      if (files.size() > kMostFiles)
        fail("{}: a map may have at most {} files; name those that you mean", printable(path), kMostFiles);
    }
  }
  if (files.empty()) fail("no map file was given; name one");
  // The roads come early, so that the other tables are known not to be the only hope of any; only GMNS's
  // geometries, which they refer to, come before them.
  std::ranges::stable_partition(files, is_named_for_roads);
  std::ranges::stable_partition(files,
                                [](const std::string& file) { return name_of_file(file) == "geometry.csv"; });
  std::vector<Input> inputs;
  inputs.reserve(files.size());
  for (const std::string& file : files) inputs.push_back(open_map_file(file, options, messages));
  return inputs;
}

}  // namespace

std::vector<std::string> map_files_in(const std::string& folder) {
  return parts_of_map(members_of(folder).value_or(std::vector<std::string>()));
}

Network read_network(const std::vector<std::string>& paths, const ReadOptions& options,
                     const Messages& messages) {
  std::vector<Input> inputs = open_all(paths, options, messages);
  return read_inputs(inputs, options, messages);
}

Network parse_network(std::string_view name, std::string_view bytes, const ReadOptions& options,
                      const Messages& messages) {
  std::vector<Input> inputs;
  inputs.push_back(Input::of_bytes(name, bytes, Encoding::of(std::string(name), options.encodings)));
  if (format_of(inputs[0]) >= Format::gis)
    fail("{}: this format can only be read from a file", printable(name));
  return read_inputs(inputs, options, messages);
}

void add_places(Network& network, const ReadOptions& options, const Messages& messages) {
  if (options.places.empty()) return;
  NetworkBuilder builder({.encodings = options.encodings, .places = options.places}, messages);
  builder.facts().may_lack_roads = true;
  for (Input& input : open_all({options.places}, {.encodings = options.encodings}, messages))
    read_into(builder, input, Expected::nodes);
  std::move(builder).finish_as_places(network);
}

}  // namespace roadstar::formats
