#include <doctest/doctest.h>

#include <regex>
#include <set>

#include "planner/maps.hpp"
#include "support/scratch.hpp"

namespace roadstar::test {
namespace {

template <class Request>
Request filled(const std::vector<std::pair<std::string_view, std::string_view>>& texts) {
  Request request;
  for (const auto& [id, text] : texts)
    std::ranges::find(options_of<Request>(), id, &OptionInfo::id)->set(request, text);
  validate(request);
  return request;
}

TEST_CASE("the table fills a request in") {
  const auto request = filled<RouteRequest>({{"avoid", "A"},
                                             {"avoid", "B"},
                                             {"algorithm", "SMA"},
                                             {"memory", "1e3"},
                                             {"timeout", "0.5"},
                                             {"trace", "true"}});
  CHECK(request.travel.avoid == std::vector<std::string>{"A", "B"});
  CHECK(request.algorithm == search::Algorithm::sma);
  CHECK(request.settings.memory == 1000);
  CHECK(request.settings.limits.timeout_seconds == 0.5);
  CHECK(request.trace);
  CHECK(filled<OpenOptions>({{"join", "2"}}).reading.join == 2);
}

TEST_CASE("a bad option is refused with its id") {
  const std::pair<std::string_view, std::string_view> rows[] = {
      {"weight", "0.5"},       {"weight", "nan"},        {"memory", "0"},    {"memory", "5"},
      {"alternatives", "1.5"}, {"alternatives", "1001"}, {"solutions", "0"}, {"solutions", "4294967297"},
      {"timeout", "-1"},       {"trace", "maybe"}};
  for (const auto& row : rows) {
    std::vector<std::string> ids;
    try {
      filled<RouteRequest>({row});
    } catch (const InputError& error) {
      ids = error.options();
    }
    INFO(row.first << '=' << row.second);
    CHECK(std::ranges::count(ids, row.first) == 1);
  }
}

TEST_CASE("the library names options by their ids, and never by a flag") {
  std::set<std::string, std::less<>> ids{"format", "goal", "host",       "output",
                                         "pairs",  "port", "undirected", "via"};
  for (const auto& option : options_of<RouteRequest>()) ids.emplace(option.id);
  for (const auto& option : options_of<OpenOptions>()) ids.emplace(option.id);
  const std::regex marked(R"(OPTION\("([a-z_]+))");
  const std::regex flag(R"("[^"]* --(?!list|allow)[a-z])");
  for (const auto& file : std::filesystem::recursive_directory_iterator(source_file("src"))) {
    if (!file.path().extension().string().ends_with("pp") || file.path().parent_path().filename() == "cli")
      continue;
    std::ifstream lines(file.path());
    for (std::string line; std::getline(lines, line);) {
      std::smatch match;
      if (contains(line, "OPTION(") && std::regex_search(line, match, marked))
        CHECK_MESSAGE(ids.contains(match.str(1)), line);
      if (contains(line, " --")) CHECK_MESSAGE(!std::regex_search(line, flag), line);
    }
  }
}

TEST_CASE("the index is the default once it is there, unless the request needs a search") {
  const Atlas atlas(draw("A-B 1, B-C 2"));
  Router router(atlas);
  CHECK(router.route("A", "C").algorithm == search::Algorithm::astar);
  atlas.build_index();
  CHECK(router.route("A", "C").algorithm == search::Algorithm::hierarchy);
  CHECK(router.route("A", "C", {.trace = true}).algorithm == search::Algorithm::astar);
  CHECK(router.route("A", "C", {.settings = {.weight = 2}}).algorithm == search::Algorithm::astar);
  CHECK(!router.route("A", "C", {.travel = {.avoid = {"r2"}}}).found());

  const auto towns = locate_all(atlas, std::vector<std::string>{"A", "C"});
  std::array<double, 4> costs{};
  router.matrix(towns, towns, costs);
  CHECK(costs == std::array<double, 4>{0, 3, 3, 0});
}

}  // namespace

}  // namespace roadstar::test
