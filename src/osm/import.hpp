#pragma once

#include <string>
#include <vector>

#include "map/roads/network.hpp"
#include "roadstar/messages.hpp"

namespace roadstar::osm {

// By the name for .pbf, .osm, .osm.gz and .osm.bz2; an Overpass answer in JSON is told by its first bytes.
// It never reads from a pipe.
bool is_osm_file(const std::string& path);

// The streets of the files that the profile's traveller may use. The profile is "car", "bike", "foot" or
// the path of a profile file; "" means "car".
Network import(const std::vector<std::string>& paths, const std::string& profile, unsigned threads,
               const Messages& messages);

}  // namespace roadstar::osm
