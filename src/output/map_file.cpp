#include "output/map_file.hpp"

#include "base/text.hpp"
#include "output/map_output.hpp"

namespace roadstar::output {

MapFile::MapFile(const std::string& path) : format_(format_of_file(path)), file_(path) {
  if (format_ && format_ != Format::json && format_ != Format::geojson)
    fail("a map cannot be saved as {}; end the name with .roadstar, .json or .geojson", quote(path));
}

void MapFile::write(const Atlas& atlas, const std::vector<std::string>& costs) {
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
