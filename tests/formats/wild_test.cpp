#include <map>

#include "base/text.hpp"
#include "formats/files.hpp"
#include "user_map.hpp"

namespace roadstar::test {
namespace {

// The only files that need more than --cost.
const std::map<std::string, Words> kOptions = {{"matrix-ukraine-cp1251", {"--encoding", "windows-1251"}},
                                               {"geopackage-many-layers", {"--layer", "network"}}};

bool needs_gdal(const std::string& name) {
  return contains(name, "geopackage") || contains(name, "shapefile") || contains(name, "projected") ||
         name == "gmns-lima" || name == "json-networkx-node-link";
}

template <class Check>
void for_each_route(const std::string& table, const Check& check) {
  const std::string folder = shared_file("wild/");
  formats::read_table(folder + table, {}, [&](const formats::TableRow& row) {
    const Words cells(row.cells.begin(), row.cells.end());
    if (row.line == 1 || (needs_gdal(cells[0]) && ROADSTAR_HAS_GDAL == 0)) return;
    INFO(cells[0], ": ", cells[2], " to ", cells[3]);
    Words paths;
    for (const std::string_view file : split(cells[1], ' '))
      paths.push_back(folder + cells[0] + '/' + std::string(file));
    check(UserMap::at(paths), cells, kOptions.contains(cells[0]) ? kOptions.at(cells[0]) : Words{});
  });
}

}  // namespace

SAMPLE_TEST_CASE("real files give the reference costs") {
  for_each_route("EXPECTED.csv", [](const UserMap& map, const Words& row, Words options) {
    const bool measured = row[4].empty();
    if (!measured && row[4] != "(value)") options.insert(options.end(), {"--cost", row[4]});
    // Files of lines have a reference for each reading of their one-way tags.
    if (measured && row[5] == "false") options.emplace_back("--undirected");
    const double expected = std::stod(row[6]);
    // The reference shifts NAD83 by 1.2 m and GDAL does not, which moves both ends. The test below has
    // the same routes by x and y.
    const double margin = row[0] == "shapefile-state-plane-feet" ? 2.4 : expected * (measured ? 5e-5 : 1e-9);
    CHECK(std::abs(map.cost(row[2], row[3], options) - expected) <= margin);
  });
}

SAMPLE_TEST_CASE("real files on a plane give the reference lengths") {
  for_each_route("EXPECTED-planar.csv", [](const UserMap& map, const Words& row, Words options) {
    options.insert(options.end(), {"--crs", "plane"});
    CHECK(map.cost("xy:" + row[2], "xy:" + row[3], options) ==
          doctest::Approx(std::stod(row[6])).epsilon(1e-5));
  });
}

}  // namespace roadstar::test
