#pragma once

#include "formats/mapping/builder.hpp"
#include "formats/mapping/draft.hpp"
#include "formats/text/input.hpp"
#include "formats/text/json_value.hpp"

namespace roadstar::formats {

// The map format, GeoJSON, node-link JSON, lists of records, and {town: {neighbour: cost}}.
void read_json(Input& input, NetworkBuilder& builder);

// Takes a member of a document that says something of the whole map, such as "unit", "crs" or
// "estimates". False if it is no such member.
bool take_fact(Json member, std::string_view file, Facts& facts);

}  // namespace roadstar::formats
