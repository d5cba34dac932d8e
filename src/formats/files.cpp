#include "formats/files.hpp"

#include <algorithm>
#include <filesystem>

#include "base/error.hpp"
#include "base/expansion.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/gis/gdal.hpp"
#include "formats/text/numbers.hpp"
#include "formats/text/rows.hpp"

namespace roadstar::formats {
namespace {

namespace fs = std::filesystem;

bool is_file(const fs::path& path) {
  std::error_code missing;
  return fs::is_regular_file(path, missing);
}

// The zip or the workbook that the path leads into, if any.
std::string container_of(const std::string& path) {
  for (std::size_t slash = path.find('/', 1); slash != std::string::npos; slash = path.find('/', slash + 1)) {
    if (is_file(path.substr(0, slash))) return path.substr(0, slash);
  }
  return "";
}

std::string zip_root(const std::string& zip) { return "/vsizip/{" + fs::absolute(zip).string() + '}'; }

// Refuses a zip that expands far more than any real map does.
std::vector<std::string> files_in_zip(const std::string& zip) {
  std::vector<std::string> paths;
  std::size_t unpacked = 0;
  for (const auto& [name, size] : gdal::module(printable(zip)).list_zip(zip_root(zip))) {
    unpacked += size;
    if (!name.starts_with("__MACOSX")) paths.push_back(fmt::format("{}/{}", zip, name));
  }
  if (paths.empty())
    fail("{}: the file is empty, damaged or not what its name says; save it again", printable(zip));
  if (expands_too_far(fs::file_size(zip), unpacked)) {
    fail("{}: it expands more than {} times, which is the limit; if it is a real map, unzip it first",
         printable(zip), kMostExpansion);
  }
  return paths;
}

std::vector<gdal::Layer> sheets_of(const std::string& workbook) {
  files_in_zip(workbook);
  std::vector<gdal::Layer> sheets;
  const std::string error = gdal::module(printable(workbook)).list_layers(gdal_path(workbook), sheets);
  if (!error.empty()) fail("cannot read {}: {}", printable(workbook), printable(error));
  return sheets;
}

void append_cell(std::string& csv, std::string_view cell) {
  csv += '"';
  for (const char c : cell) csv.append(c == '"' ? 2 : 1, c);
  // A sheet's 1.234 is never 1234.
  const auto number = written_number(cell);
  csv += number && number->doubtful && number->decimal_mark == '.' ? "0\"" : "\"";
}

std::string sheet_as_csv(const std::string& workbook, const std::string& name) {
  const auto sheets = sheets_of(workbook);
  const auto sheet = std::ranges::find(sheets, name, &gdal::Layer::name);
  if (sheet == sheets.end()) fail("{} has no sheet {}; check its name", printable(workbook), quote(name));
  std::string csv;
  std::int64_t line = 1;
  const auto take = [&](const gdal::Feature& row) {
    for (; line < row.number; ++line) csv += '\n';
    for (const std::string& cell : row.values)
      append_cell(&cell == row.values.data() ? csv : csv += ',', cell);
  };
  const std::string error =
      gdal::module(name).read_layer(gdal_path(workbook), "", false, sheet->number, take);
  if (!error.empty()) fail("cannot read {}: {}", printable(workbook), printable(error));
  return csv;
}

}  // namespace

std::string extension_of(std::string_view path) {
  const std::string name = lowercase(path);
  return fs::path(name.ends_with(".gz") ? name.substr(0, name.size() - 3) : name).extension().string();
}

bool is_workbook(const std::string& path) {
  return is_one_of(extension_of(path), ".xlsx .xlsm .ods") && is_file(path);
}

std::optional<std::vector<std::string>> members_of(const std::string& path) {
  std::vector<std::string> members;
  std::error_code error;
  if (is_workbook(path)) {
    // The last field is a row's number.
    for (const gdal::Layer& sheet : sheets_of(path)) {
      if (sheet.fields.size() > 1) members.push_back(path + '/' + sheet.name);
    }
    return members;
  }
  if (fs::is_directory(path, error)) {
    for (const auto& entry : fs::directory_iterator(path, error)) members.push_back(entry.path().string());
    if (error) fail("cannot read the folder {}: {}", printable(path), error.message());
  } else if (extension_of(path) == ".zip" && is_file(path)) {
    members = files_in_zip(path);
  } else {
    return std::nullopt;
  }
  std::ranges::sort(members);
  return members;
}

std::string gdal_path(const std::string& path) {
  const std::string zip = container_of(path);
  if (extension_of(path) == ".kmz" && is_file(path)) files_in_zip(path);
  // GDAL gives some relative names, such as "GPKG:...", a meaning of its own.
  if (zip.empty()) return fs::absolute(path).string();
  files_in_zip(zip);
  return zip_root(zip) + path.substr(zip.size());
}

Input open_input(const std::string& path, const Encodings& encodings, const Messages& messages) {
  const std::string container = container_of(path);
  const Encoding encoding = Encoding::of(path, encodings);
  if (container.empty())
    return {path == "-" ? "standard input" : path, file_source(path, messages), encoding};
  if (is_workbook(container)) {
    auto csv =
        std::make_shared<const std::string>(sheet_as_csv(container, path.substr(container.size() + 1)));
    return {path, [csv, read = memory_source(*csv)](std::span<char> room) { return read(room); }};
  }
  auto read = gdal::module(printable(container)).open_member(gdal_path(path));
  if (!read) fail("cannot read {}: there is no such file; check the path", printable(path));
  const auto source = [path, read = std::move(read)](std::span<char> room) {
    const auto size = read(room);
    if (!size) fail("{}: the zip is damaged or cut short; fetch the file again", printable(path));
    return *size;
  };
  return {path, source, encoding};
}

void read_table(const std::string& path, const Encodings& encodings,
                const std::function<void(const TableRow&)>& on_row) {
  const auto sheets = is_workbook(path) ? *members_of(path) : std::vector{path};
  if (sheets.empty()) return;
  if (sheets.size() > 1)
    fail("{} has several sheets; name one, as in {}", printable(path), quote(sheets.front()));
  Input input = open_input(sheets.front(), encodings);
  Rows rows(input, sniff_layout(input, Spaces::are_text));
  while (rows.next()) on_row({rows.line(), rows.cells()});
}

}  // namespace roadstar::formats
