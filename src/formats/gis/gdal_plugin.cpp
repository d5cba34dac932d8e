#include <gdal_priv.h>
#include <ogrsf_frmts.h>

#include <array>
#include <charconv>
#include <map>
#include <memory>
#include <mutex>
#include <utility>

#include "formats/gis/gdal.hpp"

namespace roadstar::formats::gdal {
namespace {

// Keeps GDAL's own messages off the terminal.
struct Quiet {
  Quiet() {
    CPLPushErrorHandler(CPLQuietErrorHandler);
    CPLErrorReset();
  }
  Quiet(const Quiet&) = delete;
  Quiet& operator=(const Quiet&) = delete;
  ~Quiet() { CPLPopErrorHandler(); }
};

std::string last_error(const char* otherwise) {
  return *CPLGetLastErrorMsg() != 0 ? CPLGetLastErrorMsg() : otherwise;
}

GDALDatasetUniquePtr open(const std::string& path, const std::string& encoding) {
  // Only plain file formats: some other drivers follow links to further files and servers.
  static constexpr const char* kDrivers[] = {"ESRI Shapefile", "GPKG", "FlatGeobuf", "LIBKML", "TopoJSON",
                                             "ESRIJSON",       "XLSX", "ODS",        nullptr};
  static std::once_flag registered;
  std::call_once(registered, GDALAllRegister);
  // A sheet comes as plain cells, like any other table.
  for (const char* key : {"OGR_XLSX_HEADERS", "OGR_ODS_HEADERS"})
    CPLSetThreadLocalConfigOption(key, "DISABLE");
  for (const char* key : {"OGR_XLSX_FIELD_TYPES", "OGR_ODS_FIELD_TYPES"})
    CPLSetThreadLocalConfigOption(key, "STRING");
  const std::string option = "ENCODING=" + encoding;
  const char* const options[] = {encoding.empty() ? nullptr : option.c_str(), nullptr};
  return GDALDatasetUniquePtr(
      GDALDataset::Open(path.c_str(), GDAL_OF_VECTOR | GDAL_OF_VERBOSE_ERROR, kDrivers, options));
}

std::string name_of(const OGRSpatialReference* system) {
  if (system == nullptr || system->IsLocal() != 0) return "";
  // A GeoPackage's stand-in for no system at all.
  if (system->GetName() != nullptr && STARTS_WITH_CI(system->GetName(), "Undefined")) return "";
  const char* authority = system->GetAuthorityName(nullptr);
  const char* code = system->GetAuthorityCode(nullptr);
  if (authority != nullptr && code != nullptr && EQUAL(authority, "EPSG")) return std::string("EPSG:") + code;
  char* text = nullptr;
  system->exportToWkt(&text);
  const std::unique_ptr<char, decltype(&VSIFree)> owner(text, VSIFree);
  return text != nullptr ? text : "";
}

void add_parts(const OGRGeometry& geometry, Feature& feature) {
  const OGRwkbGeometryType type = wkbFlatten(geometry.getGeometryType());
  if (geometry.IsEmpty() != 0) return;
  if (geometry.hasCurveGeometry() != 0) {
    const std::unique_ptr<OGRGeometry> straight(geometry.getLinearGeometry());
    if (straight) add_parts(*straight, feature);
  } else if (type == wkbPoint && feature.parts.empty()) {
    feature.is_point = true;
    feature.parts.push_back({{{geometry.toPoint()->getX(), geometry.toPoint()->getY()}, NAN}});
  } else if (type == wkbLineString) {
    if (std::exchange(feature.is_point, false)) feature.parts.clear();
    const OGRLineString& line = *geometry.toLineString();
    auto& points = feature.parts.emplace_back();
    for (int i = 0; i < line.getNumPoints(); ++i)
      points.push_back({{line.getX(i), line.getY(i)}, line.Is3D() != 0 ? line.getZ(i) : NAN});
  } else if (OGR_GT_IsSubClassOf(type, wkbGeometryCollection) != 0) {
    for (const OGRGeometry* part : *geometry.toGeometryCollection()) add_parts(*part, feature);
  }
}

std::string value_of(const OGRFeature& feature, int field) {
  if (!feature.IsFieldSetAndNotNull(field)) return "";
  if (feature.GetFieldDefnRef(field)->GetType() != OFTReal) return feature.GetFieldAsString(field);
  // Fixed, so that a whole number serves as an id.
  std::array<char, 400> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), feature.GetFieldAsDouble(field),
                                       std::chars_format::fixed)
                             .ptr};
}

std::string list_layers(const std::string& path, std::vector<Layer>& layers) {
  const Quiet quiet;
  const auto dataset = open(path, "");
  if (!dataset) return last_error("GDAL cannot open it");
  for (OGRLayer* source : dataset->GetLayers()) {
    const OGRwkbGeometryType type = wkbFlatten(source->GetGeomType());
    Layer& layer =
        layers.emplace_back(Layer{source->GetName(), name_of(source->GetSpatialRef()), layers.size()});
    layer.lines = type == wkbUnknown || type == wkbGeometryCollection || OGR_GT_IsCurve(type) != 0 ||
                  OGR_GT_IsSubClassOf(type, wkbMultiCurve) != 0;
    layer.is_folder = EQUAL(dataset->GetDriverName(), "LIBKML");
    layer.points = type == wkbPoint || type == wkbMultiPoint;
    const OGRFeatureDefn& definition = *source->GetLayerDefn();
    for (int i = 0; i < definition.GetFieldCount(); ++i)
      layer.fields.emplace_back(definition.GetFieldDefn(i)->GetNameRef());
    layer.fields.emplace_back(*source->GetFIDColumn() != 0 ? source->GetFIDColumn() : "fid");
  }
  return "";
}

std::string read_layer(const std::string& path, const std::string& encoding, bool overrules,
                       std::size_t number, const std::function<void(const Feature&)>& take) {
  const Quiet quiet;
  GDALDatasetUniquePtr dataset;
  const auto layer_in = [&](const std::string& recoded_from) {
    dataset = open(path, recoded_from);
    return dataset ? dataset->GetLayer(static_cast<int>(number)) : nullptr;
  };
  OGRLayer* layer = layer_in("");
  const char* stated = layer != nullptr ? layer->GetMetadataItem("SOURCE_ENCODING", "SHAPEFILE") : nullptr;
  if (!encoding.empty() && (overrules || stated == nullptr || !EQUAL(stated, "UTF-8")))
    layer = layer_in(encoding);
  if (layer == nullptr) return last_error("GDAL cannot open it");
  CPLErrorReset();
  for (const auto& source : *layer) {
    if (CPLGetLastErrorType() >= CE_Failure) break;
    Feature feature{source->GetFID()};
    if (source->GetGeometryRef() != nullptr) add_parts(*source->GetGeometryRef(), feature);
    for (int i = 0; i < source->GetFieldCount(); ++i) feature.values.push_back(value_of(*source, i));
    take(feature);
  }
  return CPLGetLastErrorType() >= CE_Failure ? last_error("it is damaged") : "";
}

bool parse_crs(const std::string& crs, OGRSpatialReference& system) {
  // The limitations keep a name from being read as a file or an address.
  return system.SetFromUserInput(crs.c_str(), OGRSpatialReference::SET_FROM_USER_INPUT_LIMITATIONS_get()) ==
         OGRERR_NONE;
}

bool is_geographic(const std::string& crs) {
  const Quiet quiet;
  OGRSpatialReference system;
  return parse_crs(crs, system) && system.IsGeographic() != 0;
}

std::unique_ptr<OGRCoordinateTransformation> transformation_from(const std::string& crs) {
  OGRSpatialReference source;
  OGRSpatialReference degrees;
  if (!parse_crs(crs, source)) return nullptr;
  degrees.SetWellKnownGeogCS("WGS84");
  source.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
  degrees.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
  return std::unique_ptr<OGRCoordinateTransformation>(OGRCreateCoordinateTransformation(&source, &degrees));
}

std::string to_degrees(const std::string& crs, std::span<geo::Point> points) {
  // Finding a transformation takes milliseconds, and queries come one point at a time. The cache is
  // never destroyed, because PROJ may be gone by then.
  static std::mutex mutex;
  static auto& known = *new std::map<std::string, std::unique_ptr<OGRCoordinateTransformation>>;
  const std::lock_guard lock(mutex);
  const Quiet quiet;
  auto& transformation = known[crs];
  if (!transformation) transformation = transformation_from(crs);
  if (!transformation) return last_error("GDAL does not know it");
  for (geo::Point& point : points) {
    if (point.known() && transformation->Transform(1, &point.x, &point.y) == 0) point = {HUGE_VAL, HUGE_VAL};
  }
  return "";
}

std::vector<std::pair<std::string, std::size_t>> list_zip(const std::string& path) {
  const Quiet quiet;
  std::vector<std::pair<std::string, std::size_t>> members;
  const CPLStringList names(VSIReadDirRecursive(path.c_str()));
  for (int i = 0; i < names.size(); ++i) {
    VSIStatBufL status{};
    if (VSIStatL((path + '/' + names[i]).c_str(), &status) == 0 && VSI_ISREG(status.st_mode))
      members.emplace_back(names[i], status.st_size);
  }
  return members;
}

std::function<std::optional<std::size_t>(std::span<char>)> open_member(const std::string& path) {
  const Quiet quiet;
  VSIStatBufL status{};
  VSILFILE* opened = VSIStatL(path.c_str(), &status) == 0 ? VSIFOpenL(path.c_str(), "rb") : nullptr;
  if (opened == nullptr) return {};
  return [file = std::shared_ptr<VSILFILE>(opened, VSIFCloseL),
          left = static_cast<std::size_t>(status.st_size)](std::span<char> room) mutable {
    const Quiet while_reading;
    const std::size_t wanted = std::min(room.size(), left);
    left -= wanted;
    const bool sound =
        VSIFReadL(room.data(), 1, wanted, file.get()) == wanted && CPLGetLastErrorType() < CE_Failure;
    return sound ? std::optional(wanted) : std::nullopt;
  };
}

}  // namespace

extern "C" [[gnu::visibility("default")]] const Module roadstar_gdal_module{
    list_layers, read_layer, to_degrees, is_geographic, list_zip, open_member};

}  // namespace roadstar::formats::gdal
