#pragma once

#include "planner/engines/alternatives_judge.hpp"
#include "planner/requests/query.hpp"
#include "weights/dijkstra.hpp"

namespace roadstar {

// The costs from any source to a fixed list of targets, but for those along one road.
class CostTable {
 public:
  virtual ~CostTable() = default;
  // Makes room for the workers below this number.
  virtual void reserve(unsigned workers) = 0;
  // Writes a cost for each target, and a companion cost unless `seconds` is empty. Workers may call it at
  // once.
  virtual void fill_row(unsigned worker, const Location& source, std::span<Cost> costs,
                        std::span<Cost> seconds) = 0;
};

// A way of answering queries, with the memory of one thread. Every engine gives the same costs.
class Engine {
 public:
  virtual ~Engine() = default;

  // Fills in a route that has its ends and its algorithm. It may leave out the roads unless `with_roads`.
  virtual void route(const Query& query, Route& route, bool with_roads) = 0;
  // Offers the judge other routes between the ends of the best, the cheapest first.
  virtual void offer_alternatives(const Query& query, const Route& best, alternatives::Judge& judge) = 0;
  // The query and the targets must outlive it.
  virtual std::unique_ptr<CostTable> table(const Query& query, std::span<const Location> targets,
                                           bool with_companion) = 0;
  // Settles every state up to the limit.
  virtual Dijkstra one_to_all(const Query& query, const Location& origin, Dijkstra::Direction direction,
                              Cost limit) = 0;
};

// The request's own, or else the index if the weights have one and it can answer.
search::Algorithm algorithm_for(const Weights& weights, const RouteRequest& request);

// One thread's engines, and the choice between them.
class Engines {
 public:
  enum class Job { route, alternatives, table, one_to_all };

  explicit Engines(const Atlas& atlas) : atlas_(&atlas) {}

  // `sources` is the number of a table's rows.
  Engine& choose(const Query& query, search::Algorithm algorithm, Job job, std::size_t sources = 0);

 private:
  const Atlas* atlas_;
  std::unique_ptr<Engine> search_;
  std::unique_ptr<Engine> index_;
};

}  // namespace roadstar
