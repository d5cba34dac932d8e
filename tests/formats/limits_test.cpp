#include <zlib.h>

#include <random>

#include "formats/mapping/builder.hpp"
#include "formats/read_network.hpp"
#include "user_map.hpp"

namespace roadstar::test {
namespace {

std::string gzipped(const Scratch& scratch, const std::string& start, const std::string& repeated,
                    int times) {
  const std::string path = scratch.path("map.gz");
  gzFile file = gzopen(path.c_str(), "wb");
  gzputs(file, start.c_str());
  for (int i = 0; i < times; ++i) gzputs(file, repeated.c_str());
  gzclose(file);
  return path;
}

bool is_sound(const Network& network) {
  const auto is_node = [&](NodeId node) { return index(node) < network.node_count(); };
  const auto is_point = [&](geo::Point point) {
    return network.info.surface == geo::Surface::earth ? point.fits_earth()
                                                       : std::isfinite(point.x + point.y);
  };
  const auto are_costs = [&](const std::vector<double>& values) {
    return values.size() == network.roads.size() &&
           std::ranges::all_of(values, [](double value) { return value >= 0 && value <= kHighestCost; });
  };
  return !network.costs.empty() &&
         (network.points.empty() || network.points.size() == network.node_count()) &&
         std::ranges::all_of(network.roads,
                             [&](const Road& road) { return is_node(road.from) && is_node(road.to); }) &&
         std::ranges::all_of(network.points,
                             [&](geo::Point point) { return !point.known() || is_point(point); }) &&
         std::ranges::all_of(network.shapes.points, is_point) &&
         std::ranges::all_of(network.costs, [&](const CostColumn& column) {
           return are_costs(column.forward) && (column.backward.empty() || are_costs(column.backward));
         });
}

}  // namespace

TEST_CASE("any format may be gzipped") {
  const Scratch scratch;
  const std::string path = gzipped(scratch, "from,to,cost\n", "A,B,4\n", 1);
  CHECK(UserMap::at({path}).cost("A", "B") == 4);
  UserMap("cut.csv.gz", content_of(path).substr(0, 20)).check_refused({"cut short"});
}

TEST_CASE("input past a limit is refused") {
  UserMap("a.json", std::string(1'000'000, '[')).check_refused({"limit"});
  UserMap("a.json", "{\"x\":" + std::string(1'000'000, '[')).check_refused({"nested", "limit"});
  std::string tags = "<graphml>";
  for (int i = 0; i < 1000; ++i) tags += "<graph><node id=\"" + std::to_string(i) + "\">";
  for (int i = 0; i < 1000; ++i) tags += "</node></graph>";
  UserMap("a.graphml", tags + "</graphml>").check_refused({"nested", "limit"});
  UserMap("a.gr", "p sp 4000000000 1\na 1 2 3\n").check_refused({"4000000000", "limit"});
  UserMap("a.gr", "p sp 400000000 1\na 1 2 3\n").check_refused({"400000000", "limit"});
  UserMap("a.gr", "p sp 400000000 400000000\na 1 2 3\n").check_refused({"cut short"});
  const Scratch scratch;
  UserMap::at({gzipped(scratch, "{", std::string(1 << 20, ' '), 40)}).check_refused({"expands", "limit"});
  UserMap::at({gzipped(scratch, "from,to\n", std::string(1 << 20, 'a'), 40)}).check_refused({"limit"});
}

TEST_CASE("a damaged file gives a sound network or a message") {
  const Words seeds = {
      R"({"unit":"km","towns":[{"name":"A","lat":1,"lon":2},{"id":"b","lat":2,"lon":2}],"roads":[{"from":"A","to":"b","geometry":[[2,1.5]]},{"from":"b","to":"A","cost":4,"reverse_cost":1}],"estimates":{"A":{"b":1}}})",
      R"({"nodes":{"A":{"coords":[1,2],"edges":{"B":2}},"B":{"edges":[["C",3]]}},"crs":"EPSG:32633"})",
      collection({line("[[[0,0],[1,0],[2,0]],[[1,0],[1,1]]]", R"({"speed":5,"oneway":"T"})"),
                  point("[1,0]", R"({"name":"A"})")}),
      "id;source;target;cost;reverse_cost;x1;y1;x2;y2\n1;1;2;1,5;-1;0;0;3;4\n2;2;3;7;7;3;4;5;5\n",
      "km,speed,wkt\n3,50,\"MULTILINESTRING((0 0,1 1),(2 2,3 3))\"\n4,9,\"LINESTRING(1 1,1.01 2)\"\n",
      ",A,B,C\nA,0,1,2\nB,1,0,3\nC,2,3,0\n",
      "<NUMBER OF ZONES> 1\n<FIRST THRU NODE> 2\n1 2 9 1 4 ;\n",
      "p sp 3 2\na 1 2 5\na 2 3 1\n",
      R"(<graphml><key id="x" attr.name="x"/><key id="y" attr.name="y"><default>2</default></key><graph><node id="a"><data key="x">1</data></node><edge source="a" target="a"/></graph></graphml>)"};
  const Words pieces = {"",   "",   "-",    "1e308", "nan", "inf", ",", "\n",   "\"",
                        "[]", "{}", "null", "0",     " ",   ";",   "(", "99999"};
  std::mt19937 random(1);
  int read = 0;
  for (int trial = 0; trial < 6000; ++trial) {
    std::string text = seeds[trial % seeds.size()];
    for (unsigned edits = 1 + random() % 2; edits > 0; --edits) {
      const std::size_t at = random() % text.size();
      const std::size_t size = random() % 4;
      text.replace(at, size, pieces[random() % pieces.size()]);
    }
    try {
      const bool sound =
          is_sound(formats::parse_network("map", text, {.join = trial % 4 == 0 ? 1e5 : 0}, {}));
      if (!sound) FAIL_CHECK(text);
      ++read;
    } catch (const InputError& error) {
      if (std::string_view(error.what()).empty()) FAIL_CHECK(text);
    }
  }
  CHECK(read > 500);
}

TEST_CASE("records need no file") {
  formats::NetworkBuilder builder({}, {});
  formats::Record road = builder.record(formats::RecordKind::road);
  road.start({"edges", 0, 1});
  for (const auto& [field, value] :
       {std::pair("u", "A"), std::pair("v", "B"), std::pair("length_km", "2.5")}) {
    road.set(road.field(field), value);
  }
  builder.add(road);
  const Network network = std::move(builder).finish();
  CHECK(network.costs[0].unit == "km");
  CHECK(network.costs[0].forward == std::vector{2.5});
}

}  // namespace roadstar::test
