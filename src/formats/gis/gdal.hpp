#pragma once

#include <cstddef>
#include <functional>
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
  bool lines = false;
  bool points = false;
  std::vector<std::string> fields;
};

struct Feature {
  std::vector<std::string> values;             // per field
  std::vector<std::vector<geo::Point>> parts;  // lines, or one point
  bool is_point = false;
};

struct Module {
  std::string (*list_layers)(const std::string& path, std::vector<Layer>& layers);
  std::string (*read_layer)(const std::string& path, const std::string& encoding, const std::string& layer,
                            const std::function<void(const Feature&)>& take);
  // Leaves an infinite point where it cannot convert one.
  std::string (*to_degrees)(const std::string& crs, std::span<geo::Point> points);
};

inline constexpr const char* kModuleSymbol = "roadstar_gdal_module";

// Loads the module. If it is missing, the message says that `purpose` needs it.
const Module& module(std::string_view purpose);

}  // namespace roadstar::formats::gdal
