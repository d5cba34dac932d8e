#pragma once

#include "cli/command.hpp"
#include "search/settings.hpp"

namespace roadstar::cli {

// The options that choose and bound a search, on roads and on the puzzle alike.
struct SearchOptions {
  std::vector<search::Algorithm> algorithms;
  std::string heuristic;
  search::Settings settings;

  // Only `compare` takes several algorithms.
  void declare(Options& options, std::string heuristics, Option::Takes algorithms_taken = Option::Takes::one);

  [[nodiscard]] std::optional<search::Algorithm> algorithm() const {
    return algorithms.empty() ? std::nullopt : std::optional(algorithms.front());
  }
};

ExitStatus exit_status(search::Status status);

}  // namespace roadstar::cli
