#pragma once

#include "osm/extract.hpp"

namespace roadstar::osm {

// The values of `name:en`, `alt_name` and the like, joined by ';'.
std::string other_names(const Tags& tags);

// Nothing unless the node is a named town, village or suburb.
std::optional<Town> town_of(const Tags& tags, geo::Point point);

// Whether a user may ask for the way by its name, whoever may use it.
bool is_street(const Tags& tags);

// The towns, and then a place for each street name in each town.
std::vector<Place> places_of(const Extract& extract);

}  // namespace roadstar::osm
