#pragma once

#include <string>

#include "output/syntax/format.hpp"
#include "planner/tour.hpp"

namespace roadstar::output {

std::string write_tour(const Tour& tour, Format format, const Style& style = {});

}  // namespace roadstar::output
