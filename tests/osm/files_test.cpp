#include <bzlib.h>
#include <zlib.h>

#include "osm/extract.hpp"
#include "osm/import.hpp"
#include "osm/support/drawn_streets.hpp"
#include "planner/places/locate.hpp"

namespace roadstar::test {
namespace {

// Ways before their nodes, negative and huge ids, and a node that the extract lacks.
constexpr std::string_view kUntidy = R"(<osm version="0.6">
  <way id="-7"><nd ref="-1"/><nd ref="9007199254740993"/><nd ref="9007199254740993"/><nd ref="404"/>
    <nd ref="3"/><nd ref="4"/><tag k="highway" v="residential"/></way>
  <node id="9007199254740993" lat="0" lon="0.001"/>
  <node id="-1" lat="0" lon="0"/>
  <node id="4" lat="0" lon="0.004"/>
  <node id="3" lat="0" lon="0.003"/>
)";

double metres(const Atlas& atlas, std::string_view from, std::string_view to) {
  const Route route = Router(atlas).route(from, to, {.travel = {.cost = "distance"}});
  return route.found() ? route.metric->value(route.cost) : -1;
}

void check_untidy(const std::string& path) {
  INFO(path);
  const Atlas atlas = open_streets(path);
  CHECK(metres(atlas, "id:-1", "id:9007199254740993") == about(111.319));
  CHECK(metres(atlas, "id:3", "id:4") == about(111.319));
  CHECK(metres(atlas, "id:-1", "id:4") == -1);
  CHECK(atlas.map().id(RoadId{0}) == "-7");
  CHECK(contains(atlas.map().info().credit, "OpenStreetMap contributors"));
}

TEST_CASE("an unsorted, clipped file with odd ids loads in each compression") {
  const Scratch scratch;
  std::string xml = std::string(kUntidy) + "</osm>";
  check_untidy(scratch.write("a.osm", xml));

  gzFile zipped = gzopen(scratch.path("a.osm.gz").c_str(), "wb");
  gzputs(zipped, xml.c_str());
  gzclose(zipped);
  check_untidy(scratch.path("a.osm.gz"));

  BZFILE* packed = BZ2_bzopen(scratch.path("a.osm.bz2").c_str(), "wb");
  BZ2_bzwrite(packed, xml.data(), static_cast<int>(xml.size()));
  BZ2_bzclose(packed);
  check_untidy(scratch.path("a.osm.bz2"));
}

TEST_CASE("a small file that expands without end is refused") {
  const Scratch scratch;
  std::string xml = "<osm version='0.6'>";
  while (xml.size() < 40'000'000) xml += "<note/>" + std::string(1000, ' ');
  gzFile zipped = gzopen(scratch.path("a.osm.gz").c_str(), "wb");
  gzputs(zipped, xml.c_str());
  gzclose(zipped);
  BZFILE* packed = BZ2_bzopen(scratch.path("a.osm.bz2").c_str(), "wb");
  BZ2_bzwrite(packed, xml.data(), static_cast<int>(xml.size()));
  BZ2_bzclose(packed);
  for (const char* name : {"a.osm.gz", "a.osm.bz2"})
    CHECK_THROWS_WITH(open_streets(scratch.path(name)), doctest::Contains("expands more than 200 times"));
}

TEST_CASE("a file with too many nodes to hold gives the same map in two passes") {
  std::string xml(kUntidy);
  for (std::size_t i = 0; i < osm::kMostNodesReadBlind; ++i) {
    xml += fmt::format("<node id='{}' lat='1' lon='1'/>", 1000 + i);
  }
  check_untidy(Scratch().write("large.osm", xml + "</osm>"));
}

TEST_CASE("overlapping extracts join up") {
  const Scratch scratch;
  const Atlas atlas = Atlas::open({.maps = {scratch.write("west.osm", osm_xml("a b", {"abc"})),
                                            scratch.write("east.osm", osm_xml("  b c", {"abc"}))}});
  CHECK(atlas.map().road_count() == 2);
  CHECK(metres(atlas, place_of('a'), place_of('c')) == about(100));
  CHECK(open_streets(scratch.path()).map().road_count() == 2);
}

TEST_CASE("Overpass answers load, with nodes or with geometry") {
  const Scratch scratch;
  const std::string way = R"({"elements": [{"type": "way", "id": 1, "nodes": [1, 2],
                              "tags": {"highway": "primary", "oneway": "yes"})";
  for (const std::string rest : {R"(}, {"type": "node", "id": 1, "lat": 0, "lon": 0},
                                       {"type": "node", "id": 2, "lat": 0, "lon": 0.001}]})",
                                 R"(, "geometry": [{"lat": 0, "lon": 0}, {"lat": 0, "lon": 0.001}]}]})"}) {
    const Atlas atlas = open_streets(scratch.write("export.json", way + rest));
    CHECK(metres(atlas, "id:1", "id:2") == about(111.319));
    CHECK(metres(atlas, "id:2", "id:1") == -1);
  }
  CHECK_THROWS_WITH_AS(open_streets(scratch.write("bare.json", way + "}]}")),
                       doctest::Contains("without their nodes"), InputError);
  CHECK_THROWS_WITH_AS(open_streets(scratch.write("cut.json", way)), doctest::Contains("cut.json"),
                       InputError);
  CHECK(!osm::is_osm_file(scratch.write("own.json", R"({"towns": [{"name": "elements", "type": "node"}]})")));
  CHECK(!osm::is_osm_file(scratch.write("graph.json", R"({"elements": {"nodes": []}})")));
}

TEST_CASE("a broken or empty file is refused by name") {
  const Scratch scratch;
  for (const std::string& path :
       {scratch.write("cut.osm", kUntidy), scratch.write("text.osm.pbf", "not a map"),
        scratch.write("nothing.osm.pbf", ""), scratch.write("text.osm.bz2", "not a map"),
        scratch.write("bare.osm", "<osm version='0.6'/>"), scratch.path("absent.osm")}) {
    const std::string name = std::filesystem::path(path).filename();
    CHECK_THROWS_WITH_AS(open_streets(path), doctest::Contains(name.c_str()), InputError);
  }
}

TEST_CASE("towns and streets are places, under all their names") {
  const DrawnStreets map(
      "A" + std::string(60, ' ') + "B\na b c" + std::string(54, ' ') + "d e\n    f",
      {"A | place=village | name=Aach | name:fr=Aix | name:etymology=water | population=1 200",
       "B | place=village | name=Bern", "ab | name=Main Street", "bc | name=Main Street", "cd",
       "de | name=Main Street | name:de=Hauptstraße", "cf | highway=steps | name=The Steps"});
  const Places& places = map.atlas().map().places();
  CHECK(places.population(places.named("aix").at(0).place) == 1200);
  CHECK(places.named("water").empty());
  CHECK(places.named("Main Street").size() == 2);
  CHECK(places.named("Main Street, Aix").size() == 1);
  CHECK(places.region(places.named("Hauptstraße").at(0).place) == "Bern");
  CHECK(metres(map.atlas(), "Aach", "Main Street, Bern") == about(1500));
  CHECK(metres(map.atlas(), "Aach", "The Steps") == about(100));
}

SAMPLE_TEST_CASE("Malta has a drive from Valletta to Mdina, and a ferry to Gozo") {
  const std::string path = shared_file("osm/malta.osm.pbf");
  const Atlas atlas = open_streets(path);
  for (const char* from : {"Valletta", "Triq ir-Repubblika, Valletta"}) {
    CHECK(metres(atlas, from, "Mdina") == doctest::Approx(12'000).epsilon(0.15));
  }
  const Route route = Router(atlas).route("Valletta", "Victoria");
  CHECK(std::ranges::any_of(route.stretches, [&](const Stretch& s) {
    return atlas.map().road(s.directed_road.road()).has(Road::kFerry);
  }));
}

TEST_CASE("without its roads, a route from the index still has its time and its distance") {
  const DrawnStreets streets("a b c\n\nd   e", {"abc", "adec | highway=primary"});
  const Atlas& atlas = streets.atlas();
  const Metric& distance = atlas.metric("distance");
  const auto [from, to] = locate(atlas, "0.00001,0.0002", place_of('e'));
  for (const auto algorithm : {search::Algorithm::hierarchy, search::Algorithm::astar}) {
    Planner planner(atlas, {.algorithm = algorithm});
    CHECK(planner.cost(from, to).measure(distance) == planner.route(from, to).measure(distance));
    CHECK(planner.cost(from, to).measure(distance) > 0);
  }
}

}  // namespace
}  // namespace roadstar::test
