#pragma once

#include <map>

#include "hierarchy/potential.hpp"
#include "hierarchy/query.hpp"
#include "planner/searcher.hpp"

namespace roadstar {

// Finds routes, one at a time, reusing its memory: keep one for each thread. The atlas must outlive it.
class Router {
 public:
  explicit Router(const Atlas& atlas, RouteOptions options = {});

  // Fails on options that contradict each other.
  void configure(RouteOptions options);

  Route route(const Location& from, const Location& to);
  // The same without the roads or a reason, which is quicker. It still has the map's reported measures.
  Route cost(const Location& from, const Location& to);
  Route route(std::string_view from, std::string_view to);

  [[nodiscard]] const Atlas& atlas() const { return *atlas_; }
  [[nodiscard]] const RouteOptions& options() const { return options_; }
  [[nodiscard]] Pricing pricing() const { return {atlas_->map(), *options_.metric, &options_.conditions}; }
  [[nodiscard]] search::Algorithm algorithm() const { return *options_.algorithm; }
  // This thread's query on the index of the current cost, which is built if there is none.
  hierarchy::Query& index_query() { return indexed().query; }

 private:
  struct Indexed {
    hierarchy::Query query;
    hierarchy::Potential potential;
    std::optional<Pricing> second;
  };

  Indexed& indexed();
  Route find(const Location& from, const Location& to, bool with_roads);
  void ask_index(Route& route, bool with_roads);

  const Atlas* atlas_;
  RouteOptions options_;
  Searcher searcher_;
  std::map<const Metric*, Indexed> indexes_;
  std::vector<ArcId> arcs_;
};

}  // namespace roadstar
