#pragma once

#include "osm/streets.hpp"

namespace roadstar::osm {

// Add what the tags of an element say to the extract's posts.
void post_way(Extract& extract, std::uint32_t way, const Tags& tags, const Rules& rules);
void post_node(Extract& extract, std::uint32_t node, const Tags& tags, const Rules& rules);

// Gives the network the extract's posts, and marks the roads that have any.
void add_signposts(const Extract& extract, const Streets& streets, Network& network);

}  // namespace roadstar::osm
