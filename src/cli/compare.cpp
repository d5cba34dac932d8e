#include "cli/output_options.hpp"
#include "cli/query_options.hpp"
#include "output/route_output.hpp"
#include "planner/explain.hpp"
#include "planner/locate.hpp"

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
    query_.declare_search(options, Option::Takes::one_each_time);
    output_.declare(options, {Format::text, Format::json, Format::csv, Format::geojson, Format::svg});
    output_.declare_units(options);
    query_.declare_map(options);
  }

  ExitStatus run() override {
    if (ends_.size() != 2) fail("compare needs FROM and TO; see `roadstar compare --help`");
    output_.open(query_.files());
    const Atlas atlas = query_.map.open();
    output_.check_units(atlas);
    const RouteOptions common = query_.for_routes(atlas);
    const auto [from, to] = locate(atlas, ends_[0], ends_[1]);
    auto algorithms = query_.search.algorithms;
    if (algorithms.empty()) algorithms = {Algorithm::greedy, Algorithm::ucs, Algorithm::astar};

    Router router(atlas);
    std::vector<Route> routes;
    for (const Algorithm algorithm : algorithms) {
      router.configure(options_for(algorithm, common));
      explain_fully(router, routes.emplace_back(router.route(from, to)));
    }
    output_.finish(output::write_comparison(routes, output_.format(), output_.style()));
    const auto best = std::ranges::min_element(routes, {}, &Route::status);
    return exit_status(best->status);
  }

 private:
  // Each algorithm gets the settings that are its own.
  [[nodiscard]] RouteOptions options_for(Algorithm algorithm, RouteOptions options) const {
    options.algorithm = algorithm;
    options.trace = output_.format() == Format::svg && algorithm != Algorithm::hierarchy;
    if (algorithm != Algorithm::astar) options.settings.weight = 1;
    if (!search::bounds_memory(algorithm)) options.settings.memory.reset();
    if (!search::uses_heuristic(algorithm)) {
      options.heuristic.reset();
      options.estimates.reset();
    }
    return options;
  }

  std::vector<std::string> ends_;
  QueryOptions query_;
  OutputOptions output_;
};

const Registration kCompareCommand(std::make_unique<CompareCommand>());

}  // namespace
}  // namespace roadstar::cli
