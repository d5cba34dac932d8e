#include "base/text.hpp"
#include "cli/map_options.hpp"
#include "cli/output_options.hpp"
#include "output/maps/map_output.hpp"

namespace roadstar::cli {
namespace {

class BuildCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {5,
            "build",
            "Compile a map with its index, or convert it to JSON or GeoJSON",
            {"build --map malta.osm.pbf --output malta.roadstar",
             "build --map roads.csv --cost km --cost minutes --output roads.roadstar",
             "build --map streets.shp --output streets.geojson"}};
  }

  void declare(Options& options) override {
    options.text("--output", "FILE", "The file to write: .roadstar, .json or .geojson", path_);
    options.texts("--cost", "NAME",
                  "A cost to index: a field, or on streets time or distance; may be repeated", costs_);
    map_.declare(options, "cost");
  }

  ExitStatus run() override {
    if (path_.empty()) fail("build needs --output FILE; see `roadstar build --help`");
    refuse_to_overwrite(path_, map_.files());
    output::MapFile file(path_);
    if (!costs_.empty()) map_.open_options.reading.cost = costs_.front();
    const Atlas atlas = map_.open(Verify::always);
    file.write(atlas, {costs_.begin() + (costs_.empty() ? 0 : 1), costs_.end()});
    atlas.messages().note(fmt::format("wrote {}: {} nodes, {} roads", quote(path_), atlas.map().node_count(),
                                      atlas.map().road_count()));
    return kDone;
  }

 private:
  std::string path_;
  std::vector<std::string> costs_;
  MapOptions map_;
};

const Registration kBuildCommand(std::make_unique<BuildCommand>());

}  // namespace
}  // namespace roadstar::cli
