#include "hierarchy/build.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <type_traits>

#include "base/error.hpp"
#include "hierarchy/matrix.hpp"
#include "hierarchy/networks.hpp"
#include "hierarchy/potential.hpp"
#include "hierarchy/query.hpp"

namespace roadstar::hierarchy::test {
namespace {

// Passes the bytes of each field to `edit`, and keeps what it makes of them.
struct ByteEditor {
  std::function<void(std::span<std::byte>)> edit;

  void operator()(const char* /*name*/, std::uint32_t& number) const {
    edit(std::as_writable_bytes(std::span(&number, 1)));
  }
  template <class T>
  void operator()(const char* /*name*/, Array<T>& array) const {
    static_assert(std::has_unique_object_representations_v<T>);
    std::vector<T> items(array.begin(), array.end());
    edit(std::as_writable_bytes(std::span(items)));
    array = std::move(items);
  }
  template <class Nested>
  void operator()(const char* /*name*/, Nested& nested) const {
    nested.fields(*this);
  }
};

std::vector<std::byte> bytes_of(Hierarchy hierarchy) {
  std::vector<std::byte> all;
  ByteEditor{[&](std::span<std::byte> bytes) { all.insert(all.end(), bytes.begin(), bytes.end()); }}(
      "", hierarchy);
  return all;
}

Hierarchy with_bit_flipped(Hierarchy hierarchy, std::size_t bit) {
  std::size_t offset = bit / 8;
  ByteEditor{[&](std::span<std::byte> bytes) {
    if (offset < bytes.size()) bytes[offset] ^= std::byte{1} << (bit % 8);
    offset -= bytes.size();
  }}("", hierarchy);
  return hierarchy;
}

// The answers may be wrong, but they must come, and name arcs that exist.
void ask_everything(Random& random, const Network& network, const Hierarchy& hierarchy) {
  const std::vector<std::vector<Anchor>> ends{random_anchors(random, network),
                                              random_anchors(random, network)};
  std::vector<ArcId> arcs;
  Query(network.graph, hierarchy).route(ends[0], ends[1], arcs);
  CHECK(std::ranges::all_of(arcs, [&](ArcId arc) { return arc < network.graph.arc_count(); }));
  Matrix matrix(hierarchy);
  std::vector<Cost> row(ends.size());
  matrix.fill_row(ends[0], matrix.prepare(ends), row);
  Potential potential(hierarchy);
  potential.aim(ends[1]);
  for (StateId state{}; state < network.graph.state_count(); ++state) CHECK(potential(state) >= 0);
}

TEST_CASE("the hierarchy is the same on any number of threads") {
  Random random(1);
  for (const Network& network : {grid(random, 70, 3, true), grid(random, 50, 100, false),
                                 grid(random, 60, 1, true), wheel(random, 9000)}) {
    const auto on = [&](unsigned threads) {
      return bytes_of(build(network.graph, network.costs, {.threads = threads}));
    };
    const std::vector<std::byte> alone = on(1);
    CHECK((on(2) == alone));
    CHECK((on(7) == alone));
  }
}

TEST_CASE("a map without states has a hierarchy") {
  const Network network("empty", 0, {});
  CHECK(build(network.graph, network.costs).is_sound(network.graph));
}

TEST_CASE("a network too dense to contract keeps a core") {
  Random random(1);
  const std::vector<Network> networks = networks_of_every_kind(random);
  const Network& dense = *std::ranges::find(networks, "dense centre", &Network::name);
  CHECK(build(dense.graph, dense.costs).core > 0);
}

TEST_CASE("labels take the room that they are given") {
  Random random(1);
  const Network network = grid(random, 30, 100, true);
  const auto labelled = [&](std::size_t bytes) {
    return build(network.graph, network.costs, {.label_bytes_per_state = bytes}).labelled;
  };
  CHECK(labelled(0) == 0);
  CHECK(labelled(20) > 0);
  CHECK(labelled(20) < labelled(100));
  CHECK(labelled(10'000) == 900);
}

TEST_CASE("progress rises to one, and can cancel the build") {
  Random random(1);
  const Network network = grid(random, 20, 100, true);
  std::vector<double> shares;
  CHECK(build(network.graph, network.costs, {.progress = [&](double done) { shares.push_back(done); }})
            .fits(network.graph));
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.back() == 1);
  const BuildOptions cancelling{.progress = [](double) { throw std::runtime_error("cancelled"); }};
  CHECK_THROWS_WITH(static_cast<void>(build(network.graph, network.costs, cancelling)), "cancelled");
}

TEST_CASE("a hierarchy does not fit another graph") {
  Random random(1);
  const Network network = grid(random, 5, 100, true);
  CHECK_FALSE(build(network.graph, network.costs).fits(grid(random, 6, 100, true).graph));
  CHECK_FALSE(Hierarchy().fits(network.graph));
}

TEST_CASE("a damaged hierarchy is refused, or safe to query") {
  Random random(1);
  int refused = 0;
  for (const Network& network : {grid(random, 6, 3, false), grid(random, 6, Cost{1} << 40, true)}) {
    const Hierarchy intact = build(network.graph, network.costs, {.label_bytes_per_state = 30});
    const std::size_t bits = 8 * bytes_of(intact).size();
    for (int trial = 0; trial < 1500; ++trial) {
      const Hierarchy damaged = with_bit_flipped(intact, random() % bits);
      try {
        if (!damaged.is_sound(network.graph)) fail_damaged();
        ask_everything(random, network, damaged);
      } catch (const InputError&) {
        ++refused;
      }
    }
  }
  CHECK(refused > 1000);
}

}  // namespace
}  // namespace roadstar::hierarchy::test
