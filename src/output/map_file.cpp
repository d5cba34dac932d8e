#include "output/map_file.hpp"

#include "base/text.hpp"
#include "output/map_output.hpp"

namespace roadstar::output {

MapFile::MapFile(const std::string& path) : format_(format_of_file(path)), file_(path) {
  constexpr std::string_view kRemedy = "end the name with .roadstar, .json or .geojson";
  refuse_foreign_format(path, kRemedy);
  if (format_ && format_ != Format::json && format_ != Format::geojson)
    fail("a map cannot be saved as {}; {}", quote(path), kRemedy);
}

void MapFile::write(const Atlas& atlas, const std::vector<std::string>& costs) {
  const RoadMap& map = atlas.map();
  const auto limits_turns = [&](NodeId node) {
    const auto [first, end] = map.topology().states_of(node);
    return end > first + 2 || map.graph().first_arc[end] > map.graph().first_arc[first + 1];
  };
  if (format_ && !map.info().streets && std::ranges::any_of(map.nodes(), limits_turns))
    fail("the map has turn rules, which JSON cannot hold; end the name with .roadstar");
  if (format_) {
    write_map(atlas.map(), atlas.metric(), *format_, [&](std::string_view text) {
      atlas.messages().progress("writing", -1);
      file_.write(text);
    });
  } else {
    atlas.save(file_, costs);
  }
  file_.commit();
  if (format_ && atlas.map().info().streets)
    atlas.messages().note("only a .roadstar file keeps turn rules, barriers and the time that turns take");
}

}  // namespace roadstar::output
