#include "cli/search_options.hpp"

#include "base/text.hpp"

namespace roadstar::cli {

void SearchOptions::declare(Options& options, std::string heuristics, Option::Takes algorithms_taken) {
  constexpr std::uint64_t kMostExpansions = 1'000'000'000'000'000;
  constexpr std::uint64_t kMostMemory = 1'000'000'000;
  options.group("Search");
  options.add("--algorithm", "astar|ucs|greedy|hill|bfs|dfs|ids|ida|sma|hierarchy", "The search strategy",
              algorithms_taken, [this, algorithms_taken](const std::string& text) {
                if (algorithms_taken == Option::Takes::one)
                  return algorithms.push_back(search::algorithm_named(text));
                for (const auto name : split(text, ','))
                  algorithms.push_back(search::algorithm_named(trim(name)));
              });
  options.text("--heuristic", std::move(heuristics), "The estimate of the cost left", heuristic);
  options.number("--weight", "W", "Weighted A*: at most W times the best cost, in fewer expansions",
                 [this](double w) { settings.weight = w; });
  options.count("--memory", "The nodes that ids, ida or sma may hold", 1, kMostMemory,
                [this](std::uint64_t n) { settings.memory = n; });
  options.count("--max-expansions", "Stop after this many expansions", 0, kMostExpansions,
                [this](std::uint64_t n) { settings.limits.max_expansions = n; });
  options.number("--timeout", "SECONDS", "Stop after this long",
                 [this](double seconds) { settings.limits.timeout_seconds = seconds; });
}

ExitStatus exit_status(search::Status status) {
  using search::Status;
  if (status == Status::found) return kDone;
  return status == Status::stopped || status == Status::does_not_fit ? kStoppedAtLimit : kNoRoute;
}

}  // namespace roadstar::cli
