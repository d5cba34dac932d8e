#include "planner/alternatives.hpp"

#include "planner/alternatives_judge.hpp"

namespace roadstar {

// On a map this small two floods take microseconds, and they find more than the index does.
constexpr StateId kSmallMap = 2000;

void add_alternatives(Router& router, Route& best, std::size_t count) {
  if (best.found() && (!best.optimal() || best.sought_alternatives)) {
    fail("--alternatives needs a route that is guaranteed best, and no --solutions; use --algorithm astar");
  }
  best.sought_alternatives = true;
  if (!best.found() || count == 0 || best.cost == 0) return;
  const Pricing pricing = router.pricing();
  using namespace alternatives;
  Judge judge(pricing, best, count);
  const StateId states = pricing.map().graph().state_count();
  if (router.algorithm() == search::Algorithm::hierarchy && pricing.is_usual() && states > kSmallMap) {
    search_by_index(router, best, judge);
    if (!best.alternatives.empty() || states > kCityMap) return;
  }
  search_by_floods(router, best, judge);
}

}  // namespace roadstar
