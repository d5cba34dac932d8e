#include "formats/read_gis.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/files.hpp"
#include "formats/gis/gdal.hpp"

namespace roadstar::formats {
namespace {

std::vector<gdal::Layer> choose_layers(std::vector<gdal::Layer> layers, const std::string& path,
                                       const std::string& wanted, bool may_lack_roads) {
  std::string names;
  for (const gdal::Layer& layer : layers) {
    if (layer.lines || layer.points)
      append_listed(names, quote(layer.name) + (layer.lines ? " (lines)" : " (points)"));
  }
  if (names.empty() && may_lack_roads) return {};
  if (names.empty()) fail("{}: it has no layer of lines; roads must be lines, not areas", printable(path));
  if (layers.size() == 1 || (wanted.empty() && layers[0].is_folder)) return layers;
  const auto asked = split(wanted, ',');
  const bool has_lines = std::ranges::any_of(layers, &gdal::Layer::lines);
  std::erase_if(layers, [&](const gdal::Layer& layer) {
    return wanted.empty() ? !(has_lines ? layer.lines : layer.points)
                          : std::ranges::count(asked, layer.name) == 0;
  });
  if (layers.size() == asked.size()) return layers;
  fail("{}: {}; choose from {} with " OPTION("layer"), printable(path),
       wanted.empty() ? "several layers could be the roads" : "it has no layer " + quote(wanted), names);
}

void set_geometry(const gdal::Feature& feature, Record& record) {
  for (const auto& part : feature.parts) {
    for (const auto& [point, height] : part) {
      if (!std::isfinite(point.x) || !std::isfinite(point.y)) {
        fail("{}: a coordinate is not a number; repair the feature's geometry", record.where.text());
      }
      record.add_point(point, height);
    }
    if (!feature.is_point) record.end_part();
  }
  if (!feature.is_point) record.end_line();
}

void require(const std::string& error, const std::string& path) {
  if (!error.empty()) fail("cannot read {}: {}", printable(path), printable(error));
}

}  // namespace

void read_gis(const std::string& path, std::string_view driver, NetworkBuilder& builder) {
  const gdal::Module& module = gdal::module(printable(path));
  const std::string file = std::string(driver) + gdal_path(path);
  const Encoding encoding = Encoding::of(path, builder.options().encodings);
  std::vector<gdal::Layer> layers;
  require(module.list_layers(file, layers), path);
  for (const gdal::Layer& layer :
       choose_layers(layers, path, builder.options().layer, builder.facts().may_lack_roads)) {
    builder.state_crs(layer.crs, path);
    builder.facts().is_layer = true;
    if (layers.size() > 1 && !layer.is_folder) builder.remark("layer " + quote(layer.name));
    Record road = builder.record(RecordKind::road);
    Record node = builder.record(RecordKind::node);
    for (const std::string& field : layer.fields) {
      road.add_field(field);
      node.add_field(field);
    }
    std::size_t number = 0;
    const auto take = [&](const gdal::Feature& feature) {
      Record& record = feature.is_point ? node : road;
      record.start({path, 0, ++number});
      set_geometry(feature, record);
      for (std::size_t i = 0; i < feature.values.size(); ++i) record.set(i, trim(feature.values[i]));
      const std::string id = layer.is_folder ? "" : std::to_string(feature.number);
      record.set(feature.values.size(), id);
      if (!record.geometry.empty()) builder.add(record);
    };
    require(module.read_layer(file, encoding.name, encoding.named_for_file, layer.number, take), path);
  }
}

}  // namespace roadstar::formats
