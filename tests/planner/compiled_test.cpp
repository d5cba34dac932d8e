#include <xxhash.h>

#include <cstring>

#include "base/parallel.hpp"
#include "compiled/compiled_map.hpp"
#include "compiled/layout.hpp"
#include "compiled/on_demand.hpp"
#include "map/geometry/snap.hpp"
#include "output/maps/map_output.hpp"
#include "planner/maps.hpp"
#include "support/scratch.hpp"

namespace roadstar::test {
namespace {

std::string compile(const Network& network, const std::string& path, unsigned threads) {
  output::MapFile(path).write(Atlas(network, {.threads = threads}), {});
  return content_of(path);
}

TEST_CASE("a compiled map answers as its source does, and is the same on any number of threads") {
  const Scratch scratch;
  std::mt19937 random(5);
  const Network network = random_network(random, 60, true);
  CHECK((compile(network, scratch.path("a"), 1) == compile(network, scratch.path("b"), 3)));
  const Atlas atlas = Atlas::open({.maps = {scratch.path("a")}});
  const Costs expected = oracle_costs(network);
  Planner indexed(atlas), searching(atlas, {.heuristic = HeuristicKind::great_circle});
  CHECK(indexed.algorithm() == search::Algorithm::hierarchy);
  CHECK(searching.algorithm() == search::Algorithm::astar);
  for (int to = 0; to < 60; ++to) {
    CHECK(cost_of(route_of(indexed, "3", std::to_string(to))) == expected[3][to]);
    CHECK(cost_of(route_of(searching, "3", std::to_string(to))) == expected[3][to]);
  }
}

TEST_CASE("the quick index of a matrix does not end up in a compiled map") {
  const Scratch scratch;
  std::mt19937 random(5);
  const Network network = random_network(random, 60);
  const Atlas atlas(network);
  CHECK(atlas.weights(atlas.metric()).index(1, {}, false).labelled == 0);
  output::MapFile(scratch.path("after")).write(atlas, {});
  CHECK((content_of(scratch.path("after")) == compile(network, scratch.path("fresh"), 1)));
}

TEST_CASE("a file of format version 1 opens whole") {
  const Atlas atlas =
      Atlas::open({.maps = {source_file("tests/fixtures/version-1.roadstar")}, .verify = Verify::always});
  CHECK(atlas.map().info().profile == "car");
  for (const auto algorithm : {search::Algorithm::hierarchy, search::Algorithm::astar}) {
    Planner planner(atlas, {.algorithm = algorithm});
    // The left turn at node 2 is banned.
    CHECK(letters(route_of(planner, "id:1", "id:5")) == "12345");
    const Route route = route_of(planner, "Östby", "Mill Lane");
    CHECK(route.found());
    CHECK(atlas.map().name(route.stretches.back().directed_road.road()) == "Mill Lane");
    CHECK(atlas.metric("distance")
              .value(route_of(planner, "0,0.0005", "id:2").measure(atlas.metric("distance"))) ==
          doctest::Approx(55.66).epsilon(1e-3));
  }
}

TEST_CASE("an open map outlives its file") {
  const Scratch scratch;
  const std::string good = compile(draw("A-B 1, B-C 2"), scratch.path("live"), 1);
  const Atlas atlas = Atlas::open({.maps = {scratch.path("live")}});
  for (const std::string& other : {compile(draw("A-B 5, B-C 7"), scratch.path("other"), 1),
                                   std::string(good.size(), 'x'), std::string()}) {
    scratch.write("live", other);
    CHECK(cost_of(Router(atlas).route("A", "C")) == 3);
  }
}

TEST_CASE("a large file without block checksums is verified whole, even for one query") {
  const Scratch scratch;
  std::string bytes = content_of(source_file("tests/fixtures/version-1.roadstar"));
  compiled::Trailer trailer;
  std::memcpy(&trailer, &bytes[bytes.size() - sizeof trailer], sizeof trailer);
  bytes.resize(bytes.size() - sizeof trailer);
  bytes.insert(bytes.size() - trailer.entry_count * sizeof(compiled::Entry), 9 << 20, '\0');
  trailer.checksum = XXH3_64bits(bytes.data(), bytes.size());
  trailer.file_size = bytes.size() + sizeof trailer;
  bytes.append(reinterpret_cast<const char*>(&trailer), sizeof trailer);
  const auto open = [&] { return compiled::open(scratch.write("x", bytes), Verify::as_read); };
  CHECK(open().map.info().profile == "car");
  ++bytes[bytes.size() / 2];
  CHECK_THROWS_WITH(open(), doctest::Contains("damaged"));
}

TEST_CASE("threads read on demand more blocks than are loaded one by one") {
  const Scratch scratch;
  constexpr std::size_t kBlocks = 9001;
  std::vector<std::uint64_t> checksums;
  std::ofstream out(scratch.path("blocks"), std::ios::binary);
  for (std::size_t i = 0; i < kBlocks; ++i) {
    const std::string block(i + 1 < kBlocks ? compiled::kBlockSize : 100, static_cast<char>(i));
    checksums.push_back(XXH3_64bits(block.data(), block.size()));
    out << block;
  }
  out.close();
  const auto file = std::make_shared<const compiled::MapFile>(scratch.path("blocks"));
  const auto bytes = compiled::read_on_demand(file, file->size(), checksums);
  REQUIRE(bytes.has_value());
  CHECK_FALSE(compiled::read_on_demand(file, file->size(), checksums).has_value());
  std::atomic<std::size_t> right = 0;
  parallel_for(2 * kBlocks, 4, [&](unsigned /*worker*/, std::size_t item) {
    const std::size_t block = item / 2 * 7 % kBlocks;
    if ((*bytes)[block * compiled::kBlockSize + 99] == static_cast<char>(block)) ++right;
  });
  CHECK(right == 2 * kBlocks);
}

TEST_CASE("a truncated, foreign, newer or damaged file is refused") {
  const Scratch scratch;
  const std::string good = compile(draw("A-B 1, B-C 2"), scratch.path("good"), 1);
  const auto open = [&](const std::string& bytes) {
    Atlas::open({.maps = {scratch.write("x.roadstar", bytes)}});
  };
  const auto changed = [&](std::size_t at) {
    std::string bytes = good;
    ++bytes[at];
    return bytes;
  };
  CHECK_NOTHROW(open(good));
  CHECK_THROWS_WITH(open(good.substr(0, good.size() / 2)), doctest::Contains("truncated"));
  CHECK_THROWS_WITH(open(""), doctest::Contains("not a compiled map"));
  CHECK_THROWS_WITH(open("{\"towns\": [], \"roads\": []}"), doctest::Contains("not a compiled map"));
  CHECK_THROWS_WITH(open(changed(offsetof(compiled::Header, version))),
                    doctest::Contains("format version 2"));
  for (std::size_t at = 0; at < good.size(); at += 7) CHECK_THROWS_AS(open(changed(at)), InputError);
}

}  // namespace
}  // namespace roadstar::test
