#include <doctest/doctest.h>

#include "planner/places/locate.hpp"

namespace roadstar::test {
namespace {

TEST_CASE("every name that is printed for a town of the world can be typed back") {
  const Atlas atlas = Atlas::open({});
  const Places& places = atlas.map().places();
  REQUIRE(places.size() > 50'000);
  std::string misread;
  for (const PlaceId town : places.all()) {
    for (const std::string& name : {places.full_name(town), places.distinct_name(town)}) {
      if (locate(atlas, name).node != places.node(town)) misread += name + '\n';
    }
  }
  CHECK(misread == "");
}

TEST_CASE("a town of the world answers to the names that people type") {
  const Atlas atlas = Atlas::open({});
  const std::pair<std::string, std::string> names[] = {
      {"NYC", "New York City, New York, US"},
      {"Portland, OR", "Portland, Oregon, US"},
      {"Portland ME", "Portland, Maine, US"},
      {"portland maine usa", "Portland, Maine, US"},
      {"Paris France", "Paris, Île-de-France, FR"},
      {"Paris, TX", "Paris, Texas, US"},
      {"London ON", "London, Ontario, CA"},
      {"Washington DC", "Washington, District of Columbia, US"},
      {"Washington, D.C.", "Washington, District of Columbia, US"},
      {"Washington, Washington, D.C., US", "Washington, District of Columbia, US"},
      {"Richmond, CA", "Richmond, British Columbia, CA"},
      {"Richmond, CA, US", "Richmond, California, US"},
      {"Kiev", "Kyiv, Kyiv City, UA"},
      {"Cologne", "Köln, North Rhine-Westphalia, DE"},
      {"Cologne, Italy", "Cologne, Lombardy, IT"},
      {"Interlaken, CH", "Interlaken, Bern, CH"},
      {"York", "York, England, GB"},
      {"Zaragoza", "Zaragoza, Aragon, ES"}};
  for (const auto& [typed, full_name] : names) {
    CAPTURE(typed);
    CHECK(atlas.map().places().full_name(locate(atlas, typed).place) == full_name);
  }
  CHECK_THROWS_AS(locate(atlas, "Paris Germany"), InputError);
}

}  // namespace
}  // namespace roadstar::test
