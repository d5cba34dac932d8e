#pragma once

#include "osm/streets.hpp"

namespace roadstar::osm {

// The nodes and roads with their ids, names, shapes, times and lengths.
Network network_of(const Extract& extract, const Streets& streets);

}  // namespace roadstar::osm
