#include "cli/query_options.hpp"

#include "cli/console.hpp"
#include "planner/closures.hpp"
#include "planner/query_files/delays.hpp"
#include "planner/query_files/estimates_file.hpp"

namespace roadstar::cli {

void QueryOptions::declare_map(Options& options) {
  options.group("Closures");
  options.texts("--avoid", "X",
                "Close a road (id or name), a town, or toll, ferry or motorway; may be repeated", avoided);
  options.text("--delays", "FILE",
               "CSV of roads that cost more today: road (or from,to), and delay, cost or factor", delays);
  map.declare(options);
}

void QueryOptions::declare_search(Options& options, Option::Takes algorithms_taken) {
  search.declare(options, "great-circle|table|zero", algorithms_taken);
  options.text("--estimates", "FILE", "A heuristic table for the goal: CSV of town and estimate", estimates);
}

RouteOptions QueryOptions::for_routes(const Atlas& atlas, const Metric* metric) const {
  RouteOptions options{.metric = metric != nullptr ? metric : &atlas.metric(),
                       .algorithm = search.algorithm(),
                       .settings = search.settings};
  if (!search.heuristic.empty()) options.heuristic = heuristic_named(search.heuristic);
  if (!estimates.empty())
    options.estimates = read_estimates(atlas, *options.metric, estimates, map.encodings());
  avoid(atlas, avoided, options.conditions);
  if (!delays.empty()) read_delays(atlas, *options.metric, delays, map.encodings(), options.conditions);
  return options;
}

std::vector<std::string> QueryOptions::files(const std::string& also) const {
  std::vector<std::string> all = map.files();
  all.insert(all.end(), {delays, estimates, also});
  return all;
}

ExitStatus report_outcome(const Route& route, output::Format format) {
  if (!route.found() && format != output::Format::text && format != output::Format::json)
    report_error("no route: " + route.reason);
  return exit_status(route.status);
}

}  // namespace roadstar::cli
