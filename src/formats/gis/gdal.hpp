#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "geo/point.hpp"

// What the module that links GDAL offers. Linking GDAL into the program would add 45 ms to every start.
// Errors are returned as text, which is empty when all went well.
namespace roadstar::formats::gdal {

struct Layer {
  std::string name;
  std::string crs;  // empty if unknown
  std::size_t number;
  bool lines = false;
  bool points = false;
  std::vector<std::string> fields;
  bool is_folder = false;  // of KML, which only groups features
};

struct Vertex {
  geo::Point point;
  double height;  // NaN if the layer has none
};

struct Feature {
  std::int64_t number;
  std::vector<std::string> values;         // per field
  std::vector<std::vector<Vertex>> parts;  // lines, or one point
  bool is_point = false;
};

struct Module {
  std::string (*list_layers)(const std::string& path, std::vector<Layer>& layers);
  // Unless it `overrules`, the encoding gives way to a Shapefile's statement that it is UTF-8.
  std::string (*read_layer)(const std::string& path, const std::string& encoding, bool overrules,
                            std::size_t layer, const std::function<void(const Feature&)>& take);
  // Leaves an infinite point where it cannot convert one.
  std::string (*to_degrees)(const std::string& crs, std::span<geo::Point> points);
  bool (*is_geographic)(const std::string& crs);
  // The files in a zip, each with its size.
  std::vector<std::pair<std::string, std::size_t>> (*list_zip)(const std::string& path);
  // One of them, as a stream that gives nothing where it is damaged; empty if there is none.
  std::function<std::optional<std::size_t>(std::span<char> room)> (*open_member)(const std::string& path);
};

inline constexpr const char* kModuleSymbol = "roadstar_gdal_module";

// Loads the module. If it is missing, the message says that `purpose` needs it.
const Module& module(std::string_view purpose);

}  // namespace roadstar::formats::gdal
