#include "base/text.hpp"
#include "cli/map_options.hpp"
#include "cli/output_options.hpp"
#include "output/routes/route_output.hpp"
#include "planner/queries/planner.hpp"
#include "search/algorithm.hpp"

namespace roadstar::cli {
namespace {

using output::Format;
using search::Algorithm;

class CompareCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {2,
            "compare",
            "Run greedy, uniform-cost and A* search side by side",
            {"compare Arad Bucharest --map romania", "compare Paris Berlin --output searches.svg",
             "compare Ivanovo Moscow --map ivanovo --algorithm hill,bfs,astar"}};
  }

  void declare(Options& options) override {
    options.texts("FROM", "", kPlaceHelp, ends_, Option::Takes::one);
    options.texts("TO", "", "Likewise", ends_, Option::Takes::one);
    options.group("Search");
    options.add("--algorithm", "astar|ucs|greedy|hill|bfs|dfs|ids|ida|sma|hierarchy",
                "The strategies to compare", Option::Takes::one_each_time, [this](const std::string& names) {
                  for (const auto name : split(names, ','))
                    algorithms_.push_back(search::algorithm_named(trim(name)));
                });
    map_.declare_request(options, request_, "algorithm alternatives solutions trace");
    output_.declare(options, {Format::text, Format::json, Format::csv, Format::geojson, Format::svg});
    output_.declare_units(options);
    map_.declare(options);
  }

  ExitStatus run() override {
    if (ends_.size() != 2) fail("compare needs FROM and TO; see `roadstar compare --help`");
    output_.open(map_.files());
    const Atlas atlas = map_.open();
    output_.check_units(atlas);
    const Query common = Query::of(atlas, request_);
    const auto [from, to] = locate(atlas, ends_[0], ends_[1]);
    if (algorithms_.empty()) algorithms_ = {Algorithm::greedy, Algorithm::ucs, Algorithm::astar};

    Planner planner(atlas);
    std::vector<Route> routes;
    for (const Algorithm algorithm : algorithms_) {
      planner.configure(query_for(algorithm, common));
      planner.explain_fully(routes.emplace_back(planner.route(from, to)));
    }
    output_.finish(output::write_comparison(routes, output_.format(), output_.style()));
    const auto best = std::ranges::min_element(routes, {}, &Route::status);
    return exit_status(best->status);
  }

 private:
  // Each algorithm gets the settings that are its own.
  [[nodiscard]] Query query_for(Algorithm algorithm, Query query) const {
    RouteRequest& request = query.request;
    request.algorithm = algorithm;
    request.trace = output_.format() == Format::svg && algorithm != Algorithm::hierarchy;
    if (algorithm != Algorithm::astar) request.settings.weight = 1;
    if (!search::bounds_memory(algorithm)) request.settings.memory.reset();
    if (!search::uses_heuristic(algorithm)) {
      request.heuristic.reset();
      request.estimates.clear();
    }
    return query;
  }

  std::vector<std::string> ends_;
  std::vector<Algorithm> algorithms_;
  RouteRequest request_;
  MapOptions map_;
  OutputOptions output_;
};

const Registration kCompareCommand(std::make_unique<CompareCommand>());

}  // namespace
}  // namespace roadstar::cli
