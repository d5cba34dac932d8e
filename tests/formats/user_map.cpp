#include "user_map.hpp"

namespace roadstar::test {

UserMap::UserMap(std::initializer_list<File> files) {
  for (const File& file : files) paths_.push_back(scratch.write(file.name, file.content));
}

Finished UserMap::run(Words arguments) const {
  for (const std::string& path : paths_) arguments.insert(arguments.end(), {"--map", path});
  return roadstar(std::move(arguments));
}

Finished UserMap::route(const std::string& from, const std::string& to, Words options) const {
  options.insert(options.begin(), {"route", from, to, "--format", "json"});
  return run(std::move(options));
}

double UserMap::cost(const std::string& from, const std::string& to, Words options) const {
  const Finished result = route(from, to, std::move(options));
  INFO(result.err);
  CHECK(result.status <= 1);
  const std::string key = "\"cost\":";
  return result.status == 0 ? std::stod(result.out.substr(result.out.find(key) + key.size())) : -1;
}

void UserMap::check_refused(const Words& parts, Words options) const {
  options.insert(options.begin(), "places");
  const Finished result = run(std::move(options));
  CHECK(result.status == 2);
  check_has(result.err, parts);
}

void check_has(const std::string& text, const Words& parts) {
  for (const std::string& part : parts) CHECK_MESSAGE(contains(text, part), part, " is not in ", text);
}

std::string line(const std::string& coordinates, const std::string& properties) {
  const std::string type = coordinates.starts_with("[[[") ? "MultiLineString" : "LineString";
  return R"({"type":"Feature","properties":)" + properties + R"(,"geometry":{"type":")" + type +
         R"(","coordinates":)" + coordinates + "}}";
}

std::string point(const std::string& coordinates, const std::string& properties) {
  return R"({"geometry":{"coordinates":)" + coordinates +
         R"(,"type":"Point"},"type":"Feature","properties":)" + properties + "}";
}

std::string collection(const Words& features, const std::string& members) {
  std::string text = R"({"type":"FeatureCollection",)" + members + R"("features":[)";
  for (const std::string& feature : features) text += (&feature == features.data() ? "\n" : ",\n") + feature;
  return text + "]}";
}

doctest::Approx metres(double value) { return doctest::Approx(value).scale(1e6).epsilon(2e-9); }

}  // namespace roadstar::test
