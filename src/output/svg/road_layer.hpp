#pragma once

#include <string>

#include "output/svg/map_view.hpp"

namespace roadstar::output {

// The roads in view, thinned as far as it takes to stay below about 2 MB.
std::string road_layer(const MapView& view);

}  // namespace roadstar::output
