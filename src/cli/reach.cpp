
#include "base/text.hpp"
#include "cli/map_options.hpp"
#include "cli/output_options.hpp"
#include "planner/queries/queries.hpp"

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
    map_.declare_request(options, request_);
    output_.declare(options, {Format::text, Format::json, Format::csv, Format::geojson, Format::svg});
    output_.declare_units(options);
    map_.declare(options);
  }

  ExitStatus run() override {
    if (from_.empty() || request_.within.empty())
      fail("reach needs FROM and then --within COST; see `roadstar reach --help`");
    output_.open(map_.files());
    const Atlas atlas = map_.open();
    output_.check_units(atlas);
    if (!atlas.options().reading.cost.empty()) request_.travel.cost = atlas.metric().name;
    const Metric& metric = metric_for(atlas, request_);
    // A bare length is in the unit that the text shows.
    if (const auto unit = output_.style().length_unit;
        unit && atlas.map().measuring(Quantity::length, metric) == &metric) {
      for (std::string& limit : request_.within) limit += parse_number(limit) ? unit->symbol : "";
    }
    const Reach found = Router(atlas).reach(locate(atlas, from_), request_);
    output_.finish(output::write_reach(found, output_.format(), output_.style()));
    return kDone;
  }

 private:
  std::string from_;
  ReachRequest request_;
  MapOptions map_;
  OutputOptions output_;
};

const Registration kReachCommand(std::make_unique<ReachCommand>());

}  // namespace
}  // namespace roadstar::cli
