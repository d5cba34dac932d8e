#pragma once

#include "planner/engines/engine.hpp"

namespace roadstar {

// One thread's engines, set up for one query, which may then be asked for many routes. The atlas must outlive
// it.
class Planner {
 public:
  Planner(const Atlas& atlas, Spelling spelling) : atlas_(&atlas), spelling_(spelling), engines_(atlas) {}
  explicit Planner(const Atlas& atlas, const RouteRequest& request = {});

  // These fail on a request that is not valid.
  void configure(RouteRequest request);
  void configure(Query query);

  // A route that is not found has the reason that is known without further work.
  Route route(const Location& from, const Location& to);
  // The same without the roads or a reason, which is quicker. It still has the map's reported measures.
  Route cost(const Location& from, const Location& to) { return find(from, to, false); }
  // Adds to the reason what takes more searching: whether closures are to blame, a gap in the map, and
  // namesakes that do have a route. A route that was found stays as it is.
  void explain_fully(Route& route) const;
  // Adds up to `count` routes that a driver would call different, the cheapest first. Each has no loop
  // or pointless detour, costs at most 1.3 times the best, and shares at most 70% of its cost with any
  // route before it. Fails unless the route is guaranteed best.
  void add_alternatives(Route& best, std::size_t count);

  [[nodiscard]] const Atlas& atlas() const { return *atlas_; }
  [[nodiscard]] const Query& query() const { return *query_; }
  [[nodiscard]] const Weights& weights() const { return query_->weights; }
  [[nodiscard]] search::Algorithm algorithm() const { return algorithm_; }
  Engine& engine_for(Engines::Job job, std::size_t sources = 0) {
    return engines_.choose(*query_, algorithm_, job, sources);
  }

 private:
  Route find(const Location& from, const Location& to, bool with_roads);
  [[nodiscard]] std::string explain_briefly(const Route& route) const;

  const Atlas* atlas_;
  Spelling spelling_;
  Engines engines_;
  std::optional<Query> query_;
  search::Algorithm algorithm_ = search::Algorithm::astar;
};

}  // namespace roadstar
