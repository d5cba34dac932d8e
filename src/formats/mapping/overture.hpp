#pragma once

#include "formats/mapping/draft.hpp"

namespace roadstar::formats {

// Overture Maps keeps a segment's rules in lists, which these take as JSON text.

// What its `access_restrictions` leave open: "both", "forward", "backward" or "closed".
std::string_view open_directions(std::string_view restrictions, std::string_view traveller,
                                 const Where& where);
// For its `prohibited_transitions`.
void add_banned_turns(std::string_view transitions, std::string_view road, const Where& where,
                      std::string_view traveller, std::vector<Turn>& turns);

}  // namespace roadstar::formats
