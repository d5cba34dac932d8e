#include "formats/read_network.hpp"

#include <filesystem>

#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/dimacs.hpp"
#include "formats/graphml/read_graphml.hpp"
#include "formats/json/read_json.hpp"
#include "formats/read_gis.hpp"
#include "formats/tables/read_delimited.hpp"
#include "formats/tables/tntp.hpp"

namespace roadstar::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kTellingBytes = 1 << 16;
constexpr std::size_t kMostFiles = 200;

enum class Format { table, json, graphml, tntp, dimacs, gis };

std::string extension_of(std::string_view path) {
  const std::string name = lowercase(path);
  return fs::path(name.ends_with(".gz") ? name.substr(0, name.size() - 3) : name).extension().string();
}

bool is_for_gdal(std::string_view path) { return is_one_of(extension_of(path), ".shp .gpkg .fgb"); }

// GDAL recodes the fields of its own formats.
Input open_input(const std::string& path, const ReadOptions& options, const Messages& messages) {
  return Input::of_file(path, is_for_gdal(path) ? "" : options.encoding, messages);
}

// The content decides, since names such as roads.txt and map.json say little.
Format format_of(Input& input) {
  const std::string_view start = input.peek(kTellingBytes);
  const std::string extension = extension_of(input.name());
  if (is_for_gdal(input.name()) || start.starts_with("SQLite format 3")) return Format::gis;
  if (start.starts_with("PK\3\4")) {
    fail("{}: this is a zip or a spreadsheet; unzip it, or save the sheet as CSV", printable(input.name()));
  }
  if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff")) fail_encoding({input.name()});
  const std::string_view text = trim(start);
  if (text.starts_with("<NUMBER OF") || text.find("<END OF METADATA>") != std::string_view::npos)
    return Format::tntp;
  if (is_one_of(extension, ".csv .tsv")) return Format::table;
  if (text.starts_with('<')) return Format::graphml;
  if (text.find_first_of("{[\x1e") == 0 || is_one_of(extension, ".json .geojson")) return Format::json;
  return looks_like_dimacs(start) ? Format::dimacs : Format::table;
}

bool is_named_for(const Input& input, std::string_view words) {
  const std::string name = lowercase(fs::path(input.name()).filename().string());
  return std::ranges::any_of(split(words, ' '),
                             [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

bool is_named_for_roads(const Input& input) {
  return is_named_for(input, "road edge link arc route dist connect");
}

void read_into(NetworkBuilder& builder, Input& input, Expected expected) {
  const std::string crs = builder.facts().info.crs;
  switch (format_of(input)) {
    case Format::table:
      return read_delimited(input, expected, builder);
    case Format::tntp:
      return read_tntp(input, builder);
    case Format::gis:
      return read_gis(input.name(), builder);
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
    fail("--join is {}; give a width in metres, from 0 up", options.join);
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
    const bool of_nodes = is_named_for(input, "node town cit location point place coord vert station");
    const bool of_roads = last_hope || (is_named_for_roads(input) && !of_nodes);
    read_into(builder, input, of_roads ? Expected::roads : Expected::either);
  }
  return std::move(builder).finish();
}

// A Shapefile's other parts come with its .shp.
std::string main_file(const std::string& path) {
  const bool is_part = is_one_of(extension_of(path), ".shx .dbf .prj .cpg");
  return is_part ? fs::path(path).replace_extension(path.back() < 'a' ? ".SHP" : ".shp").string() : path;
}

}  // namespace

// GMNS and TNTP folders also hold other tables.
std::vector<std::string> map_files_in(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code error;
  const bool gmns =
      fs::exists(fs::path(folder) / "link.csv", error) && fs::exists(fs::path(folder) / "node.csv", error);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = lowercase(entry.path().filename().string());
    const std::string extension = extension_of(name);
    const bool aside = name.starts_with('.') || name.starts_with("readme") || name.starts_with("licen") ||
                       (gmns && !is_one_of(name, "link.csv node.csv config.csv")) ||
                       (extension == ".tntp" && name.find("net") == std::string::npos &&
                        name.find("node") == std::string::npos);
    if (aside ||
        !is_one_of(extension, ".csv .tsv .txt .json .geojson .graphml .tntp .gr .co .shp .gpkg .fgb"))
      continue;
    files.push_back(entry.path().string());
  }
  if (error) fail("cannot read the folder {}: {}", printable(folder), error.message());
  std::ranges::sort(files);
  return files;
}

Network read_network(const std::vector<std::string>& paths, const ReadOptions& options,
                     const Messages& messages) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    std::error_code ignored;
    const bool folder = fs::is_directory(path, ignored);
    std::string names;
    const auto found = folder ? map_files_in(path) : std::vector{main_file(path)};
    if (found.empty()) fail("the folder {} holds no map file; name the file itself", printable(path));
    for (const std::string& file : found) {
      if (std::ranges::count(files, file) == 0) files.push_back(file);
      if (files.size() > kMostFiles)
        fail("{}: a map may have at most {} files; name those that you mean", printable(path), kMostFiles);
      append_listed(names, printable(fs::path(file).filename().string()));
    }
    if (folder) messages.note(fmt::format("reading {} from {}", names, printable(path)));
  }
  if (files.empty()) fail("no map file was given; name one");
  std::vector<Input> inputs;
  inputs.reserve(files.size());
  for (const std::string& file : files) inputs.push_back(open_input(file, options, messages));
  // The roads come first, so that the other tables are known not to be the only hope of any.
  std::ranges::stable_partition(inputs, is_named_for_roads);
  return read_inputs(inputs, options, messages);
}

Network parse_network(std::string_view name, std::string_view bytes, const ReadOptions& options,
                      const Messages& messages) {
  std::vector<Input> inputs;
  inputs.push_back(Input::of_bytes(name, bytes, options.encoding));
  if (format_of(inputs[0]) == Format::gis)
    fail("{}: this format can only be read from a file", printable(name));
  return read_inputs(inputs, options, messages);
}

void add_places(Network& network, const ReadOptions& options, const Messages& messages) {
  if (options.places.empty()) return;
  NetworkBuilder builder({.encoding = options.encoding, .places = options.places}, messages);
  builder.facts().may_lack_roads = true;
  Input input = open_input(options.places, options, messages);
  read_into(builder, input, Expected::nodes);
  std::move(builder).finish_as_places(network);
}

}  // namespace roadstar::formats
