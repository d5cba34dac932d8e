#include "planner/engines/engine.hpp"

#include "planner/engines/index_engine.hpp"

namespace roadstar {
namespace {

using search::Algorithm;

// On a map this small two searches take microseconds, and they find more alternatives than the index does.
constexpr std::size_t kSmallMap = 2000;
// Building an index without labels takes about as long as this many searches of the whole map.
constexpr std::size_t kSearchesPerIndex = 250;

bool takes_index(const Query& query, Algorithm algorithm, Engines::Job job, std::size_t sources) {
  const Weights& weights = query.weights;
  const bool wanted = algorithm == Algorithm::hierarchy;
  switch (job) {
    case Engines::Job::route:
      return wanted;
    case Engines::Job::alternatives:
      return wanted && weights.is_usual() && weights.map().graph().state_count() > kSmallMap;
    case Engines::Job::table:
      return weights.is_usual() && (wanted || (!query.request.algorithm && sources > kSearchesPerIndex));
    case Engines::Job::one_to_all:
      break;
  }
  return false;
}

}  // namespace

Algorithm algorithm_for(const Weights& weights, const RouteRequest& request) {
  return request.algorithm.value_or(weights.has_index() && !needs_search(request) ? Algorithm::hierarchy
                                                                                  : Algorithm::astar);
}

Engine& Engines::choose(const Query& query, Algorithm algorithm, Job job, std::size_t sources) {
  if (takes_index(query, algorithm, job, sources))
    return *(index_ ? index_ : index_ = std::make_unique<IndexEngine>(*atlas_));
  return *(search_ ? search_ : search_ = std::make_unique<SearchEngine>(*atlas_));
}

}  // namespace roadstar
