#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "map/roads/network.hpp"
#include "roadstar/atlas.hpp"
#include "roadstar/messages.hpp"

namespace roadstar::formats {

// Reads files or folders that together make one map, gzipped or not. The chosen cost comes first in
// Network::costs, and the other complete numeric fields follow it.
Network read_network(const std::vector<std::string>& paths, const ReadOptions& options,
                     const Messages& messages);

// The files of a folder that read_network takes for parts of a map.
std::vector<std::string> map_files_in(const std::string& folder);

// Like read_network, for one file that is in memory. Messages call it `name`.
Network parse_network(std::string_view name, std::string_view bytes, const ReadOptions& options,
                      const Messages& messages);

// Adds the named points of the file `options.places`, if there is one.
void add_places(Network& network, const ReadOptions& options, const Messages& messages);

}  // namespace roadstar::formats
