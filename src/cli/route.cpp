
#include "cli/map_options.hpp"
#include "cli/output_options.hpp"
#include "cli/pairs.hpp"
#include "planner/engines/engine.hpp"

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
    options.texts("FROM", "", kPlaceHelp, ends_, Option::Takes::one);
    options.texts("TO", "", "Likewise", ends_, Option::Takes::one);
    options.texts("--via", "PLACE", "A stop on the way; may be repeated", stops_);
    options.text("--pairs", "FILE", "Answer many queries: CSV with the header from,to", pairs_);
    options.flag("--paths", "With --pairs, add each route's nodes", paths_);
    map_.declare_request(options, request_);
    output_.declare(options, {Format::text, Format::json, Format::csv, Format::geojson, Format::gpx,
                              Format::svg, Format::dot});
    output_.declare_units(options);
    map_.declare(options);
  }

  ExitStatus run() override { return pairs_.empty() ? run_one() : run_many(); }

 private:
  ExitStatus run_one() {
    if (ends_.size() != 2) fail("route needs FROM and TO, or --pairs FILE; see `roadstar route --help`");
    if (paths_) fail("--paths goes with --pairs; a single route always has its path");
    output_.open(map_.files());
    const Format format = output_.format();
    const Atlas atlas = map_.open();
    output_.check_units(atlas);
    // A picture shows the search, unless the index answers without one.
    const auto is_indexed = [&] {
      return algorithm_for(atlas.weights(atlas.metric()), request_) == search::Algorithm::hierarchy;
    };
    request_.trace = request_.trace || format == Format::dot ||
                     (format == Format::svg && !is_indexed() && stops_.empty() && !request_.alternatives);
    ends_.insert(ends_.begin() + 1, stops_.begin(), stops_.end());
    const Route route = Router(atlas).route(locate_all(atlas, ends_), request_);
    output_.finish(output::write_route(route, format, output_.style()));
    return report_outcome(route, format);
  }

  ExitStatus run_many() {
    if (!ends_.empty() || !stops_.empty() || request_.trace || request_.alternatives ||
        request_.settings.solutions > 1) {
      fail(
          "--pairs takes no FROM, TO, --via, --alternatives, --solutions or --trace; run those one route at "
          "a time");
    }
    output_.open(map_.files({pairs_}), Format::csv);
    const Atlas atlas = map_.open(Verify::always);
    output_.check_units(atlas);
    return route_pairs(atlas, Query::of(atlas, request_), {pairs_, paths_}, output_);
  }

  std::vector<std::string> ends_;
  std::vector<std::string> stops_;
  RouteRequest request_;
  std::string pairs_;
  bool paths_ = false;

  MapOptions map_;
  OutputOptions output_;
};

const Registration kRouteCommand(std::make_unique<RouteCommand>());

}  // namespace
}  // namespace roadstar::cli
