#pragma once

#include "cli/output_options.hpp"
#include "planner/requests/query.hpp"
#include "roadstar/atlas.hpp"

namespace roadstar::cli {

struct PairsFile {
  std::string path;
  bool with_paths = false;
};

// Answers each row on all threads, and streams the answers in the rows' order. A bad row is reported,
// keeps its place with no answer, and makes the status 2.
ExitStatus route_pairs(const Atlas& atlas, const Query& query, const PairsFile& file, OutputOptions& output);

}  // namespace roadstar::cli
