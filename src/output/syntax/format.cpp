#include "output/syntax/format.hpp"

#include "base/choice.hpp"
#include "base/words.hpp"

namespace roadstar::output {
namespace {

constexpr Choice<Format> kFormats[] = {
    {"text", Format::text}, {"json", Format::json}, {"csv", Format::csv}, {"geojson", Format::geojson},
    {"gpx", Format::gpx},   {"svg", Format::svg},   {"dot", Format::dot}};
constexpr Choice<Format> kOtherExtensions[] = {
    {"txt", Format::text}, {"jsonl", Format::json}, {"gv", Format::dot}};

}  // namespace

std::string_view name_of(Format format) { return name_in(kFormats, format); }

Format format_named(std::string_view name) { return choose(kFormats, name, "format"); }

std::optional<Format> format_of_file(std::string_view path) {
  const auto dot = path.rfind('.');
  if (dot == std::string_view::npos) return std::nullopt;
  const auto format = find_choice(kFormats, path.substr(dot + 1));
  return format ? format : find_choice(kOtherExtensions, path.substr(dot + 1));
}

void refuse_foreign_format(std::string_view path, std::string_view remedy) {
  constexpr std::string_view kForeign =
      "pdf ps eps png jpg jpeg gif webp bmp tif tiff html htm doc docx odt rtf ppt pptx xls xlsx xlsm ods "
      "tsv parquet feather arrow "
      "npy npz h5 pkl pickle gpkg shp dbf fgb gdb kml kmz gml dxf dwg topojson mbtiles pmtiles sqlite db osm "
      "pbf xml graphml "
      "gexf yaml yml tcx fit zip gz bz2 xz zst 7z tar";
  const std::size_t dot = path.rfind('.');
  const std::string extension = dot == std::string_view::npos ? "" : lowercase(path.substr(dot + 1));
  if (is_one_of(extension, kForeign))
    fail("cannot write {}: roadstar does not write .{} files; {}", quote(path), extension, remedy);
}

std::string Style::paint(std::string_view code, std::string_view text) const {
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

}  // namespace roadstar::output
