#include "cli/results.hpp"

namespace roadstar::test {
namespace {

// Members are named by paths such as "path.0.lat".
void check_members(const Json& result, const Json& check) {
  for (const auto& [path, right] : check["right"].items()) {
    std::string pointer = '/' + path;
    std::ranges::replace(pointer, '.', '/');
    const Json found = result.value(Json::json_pointer(pointer), Json());
    INFO(path << " is " << found);
    CHECK((right.is_number() && found.is_number()
               ? std::abs(found.get<double>() / right.get<double>() - 1) <= check.value("tolerance", 0.005)
               : found == right));
  }
}

TEST_CASE("each file of tests/cases gives its right answer" * doctest::skip(ROADSTAR_HAS_GDAL == 0)) {
  int checks = 0;
  for (const auto& folder : std::filesystem::directory_iterator(source_file("tests/cases"))) {
    const Json described = Json::parse(content_of(folder.path() / "case.json"));
    for (const Json& check : described["checks"]) {
      std::vector<std::string> command{"env", "-C", folder.path(), ROADSTAR_PROGRAM};
      command.insert(command.end(), check["args"].begin(), check["args"].end());
      command.insert(command.end(), {"--format", "json"});
      const Finished run = run_program(command);
      INFO(folder.path().filename().string() << ": " << check["args"] << '\n' << run.err);
      REQUIRE((run.status == 2) == (check["right"] == "refused"));
      if (run.status != 2) check_members(Json::parse(run.out), check);
      ++checks;
    }
  }
  CHECK(checks > 30);
}

}  // namespace
}  // namespace roadstar::test
