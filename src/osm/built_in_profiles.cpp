#include "osm/built_in_profiles.hpp"

#include "base/embed.hpp"

ROADSTAR_EMBED(car_profile, "car.json")
ROADSTAR_EMBED(bike_profile, "bike.json")
ROADSTAR_EMBED(foot_profile, "foot.json")

namespace roadstar::osm {

std::array<Choice<std::string_view>, 3> built_in_profiles() {
  return {{{"car", car_profile()}, {"bike", bike_profile()}, {"foot", foot_profile()}}};
}

}  // namespace roadstar::osm
