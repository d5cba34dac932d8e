#pragma once

#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace roadstar::test {

using Json = nlohmann::json;

inline Json json_of(std::vector<std::string> arguments, int status = 0) {
  arguments.insert(arguments.end(), {"--format", "json"});
  const Finished run = roadstar(arguments);
  INFO(run.err);
  REQUIRE(run.status == status);
  return Json::parse(run.out);
}

inline std::string towns_of(const Json& route) {
  std::string names;
  for (const Json& town : route["path"])
    names += (names.empty() ? "" : ", ") + town["name"].get<std::string>();
  return names;
}

}  // namespace roadstar::test
