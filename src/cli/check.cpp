#include "base/text.hpp"
#include "cli/map_options.hpp"
#include "cli/output_options.hpp"
#include "output/maps/check_output.hpp"
#include "planner/requests/query.hpp"

namespace roadstar::cli {
namespace {

using output::Format;

class CheckCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {4,
            "check",
            "Report what is wrong with a map, or with a table of estimates",
            {"check --map romania", "check --map roads.geojson --output faults.geojson",
             "check --map romania --estimates mine.csv --goal Bucharest"}};
  }

  void declare(Options& options) override {
    options.number("--gap", "METRES", "Report ends that come this near a road (default: 5)",
                   [this](double width) { gap_ = width; });
    options.text("--estimates", "FILE", "Check this heuristic table too: CSV of town and estimate",
                 estimates_);
    options.text("--goal", "TOWN", "The goal of that table (default: its town with the estimate 0)", goal_);
    output_.declare(options, {Format::text, Format::json, Format::csv, Format::geojson});
    map_.declare(options);
  }

  ExitStatus run() override {
    if (!goal_.empty() && estimates_.empty())
      fail("--goal goes with --estimates FILE; give both, or neither");
    output_.open(map_.files({estimates_}));
    const Atlas atlas = map_.open(Verify::always);
    const RoadMap& map = atlas.map();
    output::CheckReport report{&map, check_map(map, atlas.metric(), gap_, atlas.threads())};
    for (const Estimates& table : map.estimates()) {
      report.estimates.push_back(check_estimates(map, map.metrics().front(), table));
    }
    if (!estimates_.empty())
      report.estimates.push_back(check_estimates(map, atlas.metric(), own_table(atlas)));
    output_.finish(output::write_check(report, output_.format(), output_.style()));
    return report.error_count() > 0 ? kNoRoute : kDone;
  }

 private:
  [[nodiscard]] Estimates own_table(const Atlas& atlas) const {
    Estimates table = read_estimates(atlas, atlas.metric(), estimates_);
    if (goal_.empty()) return table;
    table.goal = locate(atlas, goal_).node;
    if (table.goal == NodeId::none) fail("--goal {} is not a node of the map; name a town", quote(goal_));
    return table;
  }

  std::optional<double> gap_;
  std::string estimates_;
  std::string goal_;
  MapOptions map_;
  OutputOptions output_;
};

const Registration kCheckCommand(std::make_unique<CheckCommand>());

}  // namespace
}  // namespace roadstar::cli
