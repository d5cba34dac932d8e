#include "base/text.hpp"
#include "cli/map_options.hpp"
#include "cli/output_options.hpp"
#include "output/map_output.hpp"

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
    const auto format = output::format_of_file(path_);
    if (format && format != output::Format::json && format != output::Format::geojson) {
      fail("build cannot write {}; end the name with .roadstar, .json or .geojson", quote(path_));
    }
    OutputFile file(path_);
    const Atlas atlas = map_.open(compiled::Verify::always);
    if (format) {
      convert(atlas, *format, file);
    } else {
      atlas.save(file, {map_.costs.begin() + (map_.costs.empty() ? 0 : 1), map_.costs.end()});
    }
    file.commit();
    atlas.messages().note(fmt::format("wrote {}: {} nodes, {} roads", quote(path_), atlas.map().node_count(),
                                      atlas.map().road_count()));
    return kDone;
  }

 private:
  static void convert(const Atlas& atlas, output::Format format, OutputFile& file) {
    output::write_map(atlas.map(), atlas.metric(), format, [&](std::string_view text) { file.write(text); });
    if (atlas.map().info().streets) {
      atlas.messages().note("only a .roadstar file keeps turn rules, barriers and the time that turns take");
    }
  }

  std::string path_;
  MapOptions map_;
};

const Registration kBuildCommand(std::make_unique<BuildCommand>());

}  // namespace
}  // namespace roadstar::cli
