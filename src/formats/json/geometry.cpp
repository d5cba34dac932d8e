#include "formats/json/geometry.hpp"

#include "formats/mapping/wkt.hpp"

namespace roadstar::formats {

bool is_feature(Json value) {
  const std::string_view type = value.is(JsonKind::object) ? value.text_of("type") : "";
  return type == "Feature" || (type.ends_with("LineString") && value.find("coordinates"));
}

void add_points(Json coordinates, Record& record) {
  for (const Json item : coordinates) {
    if (item.is_point()) {
      record.geometry.push_back({item.begin().number(), item.begin().end().number()});
    } else if (item.is(JsonKind::array) && (item.empty() || item.begin().is(JsonKind::array))) {
      add_points(item, record);
      end_part(record.geometry);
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
      end_part(record.geometry);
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
    end_line(record.geometry);
  }
}

}  // namespace roadstar::formats
