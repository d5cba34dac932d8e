
#include "base/text.hpp"
#include "cli/output_options.hpp"
#include "cli/query_options.hpp"
#include "output/reach_output.hpp"
#include "planner/locate.hpp"

namespace roadstar::cli {
namespace {

using output::Format;

class ReachCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {7,
            "reach",
            "Find everything within a cost of a place",
            {"reach Paris --within 100km 200km",
             "reach Valletta --within 10min 20min --map malta.osm.pbf --output reach.svg"}};
  }

  void declare(Options& options) override {
    options.text("FROM", "", kPlaceHelp, from_);
    options.texts("--within", "COST", "Costs in the map's unit, or with their own: 30min, 50km", within_,
                  Option::Takes::several);
    options.flag("--reverse", "What can reach the place, instead", reverse_);
    output_.declare(options, {Format::text, Format::json, Format::csv, Format::geojson, Format::svg});
    output_.declare_units(options);
    query_.declare_map(options);
  }

  ExitStatus run() override {
    if (from_.empty() || within_.empty())
      fail("reach needs FROM and then --within COST; see `roadstar reach --help`");
    output_.open(query_.files());
    const Atlas atlas = query_.map.open();
    output_.check_units(atlas);
    const Metric& metric = query_.map.costs.empty() ? metric_for_limits(atlas, within_) : atlas.metric();
    // A bare length is in the unit that the text shows.
    if (const auto unit = output_.style().length_unit;
        unit && atlas.measuring(Quantity::length, metric) == &metric) {
      for (std::string& limit : within_) limit += parse_number(limit) ? unit->symbol : "";
    }
    const RouteOptions options = query_.for_routes(atlas, &metric);
    const Reach found = reach(atlas, {atlas.map(), metric, &options.conditions}, locate(atlas, from_),
                              within_, reverse_ ? Flood::Direction::inward : Flood::Direction::outward);
    output_.finish(output::write_reach(found, output_.format(), output_.style()));
    return kDone;
  }

 private:
  std::string from_;
  std::vector<std::string> within_;
  bool reverse_ = false;
  QueryOptions query_;
  OutputOptions output_;
};

const Registration kReachCommand(std::make_unique<ReachCommand>());

}  // namespace
}  // namespace roadstar::cli
