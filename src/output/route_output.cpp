#include "output/route_output.hpp"

namespace roadstar::output {

std::string write_route(const Route& route, Format format, const Style& style) {
  switch (format) {
    case Format::text:
      return route_text(route, style);
    case Format::json: {
      std::string out;
      JsonWriter json(out);
      write_route_members(json.begin_object(), route);
      json.end_object();
      return out + '\n';
    }
    case Format::csv:
      return route_csv(route);
    case Format::geojson:
      return route_geojson({&route, 1});
    case Format::gpx:
      return route_gpx(route);
    default:
      fail("a route has no format {}", name_of(format));
  }
}

}  // namespace roadstar::output
