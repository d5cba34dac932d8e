
#include "cli/output_options.hpp"
#include "cli/pairs.hpp"
#include "cli/query_options.hpp"
#include "output/route_output.hpp"
#include "planner/trip.hpp"

namespace roadstar::cli {
namespace {

using output::Format;

class RouteCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {1,
            "route",
            "Find the best route between two places",
            {"route Paris Berlin", "route Arad Bucharest --map romania --algorithm greedy --trace",
             "route 48.85,2.35 \"Birmingham, GB\" --via Lille --output trip.gpx",
             "route Valletta Mdina --map malta.osm.pbf --profile bike",
             "route --pairs pairs.csv --map roads.csv"}};
  }

  void declare(Options& options) override {
    constexpr std::uint64_t kMostRoutes = 1000;
    options.texts("FROM", "", kPlaceHelp, ends_, Option::Takes::one);
    options.texts("TO", "", "Likewise", ends_, Option::Takes::one);
    options.texts("--via", "PLACE", "A stop on the way; may be repeated", stops_);
    options.count("--alternatives", "Also give up to N different routes", 0, kMostRoutes,
                  [this](std::uint64_t n) { alternatives_ = n; });
    options.text("--pairs", "FILE", "Answer many queries: CSV with the header from,to", pairs_);
    options.flag("--paths", "With --pairs, add each route's nodes", paths_);
    query_.declare_search(options);
    options.count("--solutions", "With bfs, list N loop-free routes, the fewest roads first", 1, kMostRoutes,
                  [this](std::uint64_t n) { query_.search.settings.solutions = n; });
    options.flag("--trace", "Show each expansion with its g, h, f and frontier", trace_);
    output_.declare(options, {Format::text, Format::json, Format::csv, Format::geojson, Format::gpx,
                              Format::svg, Format::dot});
    output_.declare_units(options);
    query_.declare_map(options);
  }

  ExitStatus run() override { return pairs_.empty() ? run_one() : run_many(); }

 private:
  ExitStatus run_one() {
    if (ends_.size() != 2) fail("route needs FROM and TO, or --pairs FILE; see `roadstar route --help`");
    if (paths_) fail("--paths goes with --pairs; a single route always has its path");
    output_.open(query_.files());
    const Format format = output_.format();
    const Atlas atlas = query_.map.open();
    output_.check_units(atlas);
    RouteOptions options = query_.for_routes(atlas);
    // A picture shows the search, unless the index answers without one.
    const bool indexed = Router(atlas, options).algorithm() == search::Algorithm::hierarchy;
    options.trace = trace_ || format == Format::dot ||
                    (format == Format::svg && !indexed && stops_.empty() && !alternatives_);
    Router router(atlas, std::move(options));

    ends_.insert(ends_.begin() + 1, stops_.begin(), stops_.end());
    const Route route = plan_trip(router, ends_, alternatives_);
    output_.finish(output::write_route(route, format, output_.style()));
    return report_outcome(route, format);
  }

  ExitStatus run_many() {
    if (!ends_.empty() || !stops_.empty() || trace_ || alternatives_ ||
        query_.search.settings.solutions > 1) {
      fail(
          "--pairs takes no FROM, TO, --via, --alternatives, --solutions or --trace; run those one route at "
          "a time");
    }
    output_.open(query_.files(pairs_), Format::csv);
    const Atlas atlas = query_.map.open(compiled::Verify::always);
    output_.check_units(atlas);
    return route_pairs(atlas, query_.for_routes(atlas), {pairs_, query_.map.encodings(), paths_}, output_);
  }

  std::vector<std::string> ends_;
  std::vector<std::string> stops_;
  std::optional<std::size_t> alternatives_;
  std::string pairs_;
  bool paths_ = false;
  bool trace_ = false;
  QueryOptions query_;
  OutputOptions output_;
};

const Registration kRouteCommand(std::make_unique<RouteCommand>());

}  // namespace
}  // namespace roadstar::cli
