#include "formats/json/geometry.hpp"

namespace roadstar::formats {

bool is_feature(Json value) {
  const std::string_view type = value.is(JsonKind::object) ? value.text_of("type") : "";
  return type == "Feature" || (type.ends_with("LineString") && value.find("coordinates"));
}

void add_points(Json coordinates, Record& record) {
  for (const Json item : coordinates) {
    if (item.is_point()) {
      const Json y = item.begin().end();
      const bool has_height = y.end() != item.end() && y.end().is(JsonKind::number);
      record.add_point({item.begin().number(), y.number()}, has_height ? y.end().number() : NAN);
    } else if (item.is(JsonKind::array) && (item.empty() || item.begin().is(JsonKind::array))) {
      add_points(item, record);
      record.end_part();
    } else {
      fail("{}: a point of the line is not two numbers; write it as [longitude, latitude]",
           record.where.text());
    }
  }
}

void add_geometry(Json geometry, Record& record) {
  const std::string_view type = geometry.text_of("type");
  if (const auto parts = geometry.find("geometries")) {
    for (const Json part : *parts) {
      if (part.text_of("type").ends_with("LineString")) add_geometry(part, record);
      record.end_part();
    }
  }
  const auto coordinates = geometry.find("coordinates");
  if (coordinates && type.ends_with("LineString")) add_points(*coordinates, record);
  if (coordinates && type.ends_with("Point") && !coordinates->empty()) {
    const Json point = type == "Point" ? *coordinates : coordinates->begin();
    if (!point.is_point()) {
      fail("{}: the point is not two numbers; write it as [longitude, latitude]", record.where.text());
    }
    record.geometry = {{point.begin().number(), point.begin().end().number()}};
  } else {
    record.end_line();
  }
}

}  // namespace roadstar::formats
