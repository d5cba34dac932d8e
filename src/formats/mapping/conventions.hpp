#pragma once

#include "formats/mapping/plan.hpp"

namespace roadstar::formats {

// What each word of a field that says which ways roads are open stands for. Nothing if the field is about
// something else, such as a street's compass point. Fails on a word that is not understood.
std::optional<DirectionPlan::Field> interpret(const WordColumn& column, const Draft& draft);

// Whether a list of uses such as "auto, bike" lets the traveller in; nothing if that is not known.
std::optional<bool> admits(std::string_view uses, std::string_view traveller,
                           const std::map<std::string, std::string>& groups = {});

}  // namespace roadstar::formats
