#include "base/text.hpp"
#include "cli/map_options.hpp"
#include "cli/output_options.hpp"
#include "output/map_file.hpp"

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
    map_.declare(options, Option::Takes::one_each_time);
  }

  ExitStatus run() override {
    if (path_.empty()) fail("build needs --output FILE; see `roadstar build --help`");
    refuse_to_overwrite(path_, map_.files());
    output::MapFile file(path_);
    const Atlas atlas = map_.open(compiled::Verify::always);
    file.write(atlas, {map_.costs.begin() + (map_.costs.empty() ? 0 : 1), map_.costs.end()});
    atlas.messages().note(fmt::format("wrote {}: {} nodes, {} roads", quote(path_), atlas.map().node_count(),
                                      atlas.map().road_count()));
    return kDone;
  }

 private:
  std::string path_;
  MapOptions map_;
};

const Registration kBuildCommand(std::make_unique<BuildCommand>());

}  // namespace
}  // namespace roadstar::cli
