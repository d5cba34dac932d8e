#include "cli/results.hpp"

namespace roadstar::test {
namespace {

TEST_CASE("a reach area in GeoJSON is cut at the antimeridian") {
  const Scratch scratch;
  const std::string map = scratch.write(
      "a.geojson", R"({"type":"FeatureCollection","features":[{"type":"Feature","properties":{},)"
                   R"("geometry":{"type":"LineString","coordinates":[[179.9,-17],[-179.9,-17]]}}]})");
  const Finished run = roadstar({"reach", "id:1", "--within", "50km", "--map", map, "--format", "geojson"});
  REQUIRE(run.status == 0);
  const Json polygons = Json::parse(run.out)["features"][0]["geometry"]["coordinates"];
  REQUIRE(polygons.size() == 2);
  for (const Json& polygon : polygons) {
    std::vector<double> longitudes;
    for (const Json& point : polygon[0]) longitudes.push_back(point[0].get<double>());
    const auto [west, east] = std::ranges::minmax(longitudes);
    CHECK(std::max(-west, east) == 180);
    CHECK(east - west < 0.2);
  }
}

}  // namespace
}  // namespace roadstar::test
