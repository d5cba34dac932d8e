#include "hierarchy/contraction.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <ranges>
#include <tuple>

#include "base/parallel.hpp"
#include "base/quantile.hpp"
#include "hierarchy/witness.hpp"

namespace roadstar::hierarchy {
namespace {

constexpr float kNever = std::numeric_limits<float>::infinity();
// The share of the remaining states, least important first, that a round considers.
constexpr double kRoundShare = 0.4;

// The parts of a state's importance.
constexpr float kLevelWeight = 0.3F;
constexpr float kEdgeWeight = 2;
constexpr float kHopWeight = 0.5F;

// How many edges a witness search may look at for the first rating.
constexpr std::size_t kFirstEffort = 100;

struct Tactics {
  // A state is measured again only when it looks due. Its growth fades with each change to its edges,
  // so that one which has become less important gets that chance.
  float fading;
  // How many edges later witness searches may look at, by the state's degree.
  std::size_t effort_per_pair;
  std::size_t most_effort;
};
constexpr Tactics kOnRoads{0.85F, 25, 20'000};
// Where most ways have an equal, as on a grid, states are all alike and hardly one becomes less important:
// with fading, three of four measurements would be in vain. Longer searches repay by finding more equals.
constexpr Tactics kAmongTies{1, 100, 100'000};
constexpr double kManyTies = 0.4;

// What is left when all searches have looked at this many becomes the core. Roads need under 200 an edge.
constexpr std::uint64_t kWorkPerEdge = 1000;
constexpr std::uint64_t kWorkForAnyGraph = 20'000'000;

struct Standing {
  float growth = 0;         // what contracting it adds, relative to what it removes
  std::uint32_t level = 0;  // the longest chain of contracted states below it
  bool fresh = false;       // its edges have not changed since `growth` was measured
  bool contracted = false;
  bool touched = false;
};

// Contracts in rounds. Each takes states that are less important than all their neighbours, so
// that no two are adjacent and threads can search on an overlay that does not change meanwhile.
template <class Length>
class Contraction {
 public:
  Contraction(Overlay<Length>& overlay, unsigned threads)
      : overlay_(overlay),
        threads_(threads),
        remaining_(overlay.state_count()),
        standings_(overlay.state_count()),
        importance_(overlay.state_count()),
        leaving_(overlay.state_count()) {
    std::iota(remaining_.begin(), remaining_.end(), StateId{0});
    workers_.reserve(threads);
    for (unsigned i = 0; i < threads; ++i) workers_.push_back({{overlay, leaving_}});
  }

  Order run(const std::function<void(double)>& progress) {
    for_each(remaining_, kCheapChunk, [&](Worker&, StateId state) { tidy(state); });
    for_each(remaining_, kCheapChunk, [&](Worker& worker, StateId state) {
      if (importance_[state] != kNever) measure(worker, state, kFirstEffort);
      worker.shortcuts.clear();
    });
    if (static_cast<double>(total(&Search::ties)) > kManyTies * static_cast<double>(total(&Search::ways)))
      tactics_ = kAmongTies;
    const std::uint64_t edges = remaining_edges();
    while (!remaining_.empty() && total(&Search::work) < kWorkForAnyGraph + kWorkPerEdge * edges) {
      const float threshold = round_threshold();
      const std::vector<StateId> candidates = choose_candidates(threshold);
      if (candidates.empty()) break;
      for (const StateId state : candidates) leaving_[state] = 1;
      for_each(candidates, 2, [&](Worker& worker, StateId state) { try_contract(worker, state, threshold); });
      finish_round(candidates);
      progress(1 - static_cast<double>(remaining_.size()) / overlay_.state_count());
    }
    return order();
  }

 private:
  using Edge = typename Overlay<Length>::Edge;
  using Search = WitnessSearch<Length>;

  struct Worker {
    Search search;
    std::vector<Shortcut<Length>> shortcuts;
  };

  static constexpr std::size_t kCheapChunk = 256;

  template <class Job>
  void for_each(const std::vector<StateId>& states, std::size_t least, const Job& job) {
    parallel_chunks(states.size(), least, threads_,
                    [&](unsigned worker, std::size_t i) { job(workers_[worker], states[i]); });
  }

  template <class Visit>
  void for_each_edge(StateId state, Visit visit) const {
    for (const Direction direction : stored_directions(overlay_.symmetric())) {
      for (const Edge& edge : overlay_.edges(direction, state)) visit(edge);
    }
  }

  // Edges lead to higher levels, so ranks can follow levels. Within one, neighbours stay close in memory.
  [[nodiscard]] Order order() const {
    Order result{remaining_, static_cast<Rank>(remaining_.size())};
    std::vector<std::vector<StateId>> levels;
    for (StateId state{}; state < overlay_.state_count(); ++state) {
      const Standing& standing = standings_[state];
      if (!standing.contracted) continue;
      if (standing.level >= levels.size()) levels.resize(standing.level + 1);
      levels[standing.level].push_back(state);
    }
    for (const std::vector<StateId>& level : std::views::reverse(levels)) {
      result.states.insert(result.states.end(), level.begin(), level.end());
    }
    return result;
  }

  [[nodiscard]] std::uint64_t total(std::uint64_t (Search::*count)() const) const {
    std::uint64_t sum = 0;
    for (const Worker& worker : workers_) sum += (worker.search.*count)();
    return sum;
  }

  [[nodiscard]] std::uint64_t remaining_edges() const {
    std::uint64_t sum = 0;
    for (const StateId state : remaining_) for_each_edge(state, [&](const Edge&) { ++sum; });
    return sum;
  }

  [[nodiscard]] std::size_t degree(StateId state) const {
    return std::max(overlay_.edges(Direction::kForward, state).size(),
                    overlay_.edges(Direction::kBackward, state).size());
  }

  void update_importance(StateId state) {
    const Standing& standing = standings_[state];
    importance_[state] = degree(state) > kMostUpwardEdges
                             ? kNever
                             : kLevelWeight * static_cast<float>(standing.level) + standing.growth;
  }

  // Appends the shortcuts that the state needs to the worker's, and rates the state by them.
  void measure(Worker& worker, StateId state, std::size_t effort) {
    const std::size_t start = worker.shortcuts.size();
    worker.search.find_shortcuts(state, effort, worker.shortcuts);
    const auto added = std::span(worker.shortcuts).subspan(start);
    float added_hops = 0;
    for (const auto& shortcut : added) added_hops += static_cast<float>(shortcut.hops);
    float removed = 1;
    float removed_hops = 1;
    for_each_edge(state, [&](const Edge& edge) {
      removed += 1;
      removed_hops += static_cast<float>(edge.hops);
    });
    standings_[state].growth =
        kEdgeWeight * static_cast<float>(added.size()) / removed + kHopWeight * added_hops / removed_hops;
    standings_[state].fresh = true;
    update_importance(state);
  }

  [[nodiscard]] float round_threshold() const {
    constexpr std::size_t kSamples = 1000;
    std::vector<float> sample;
    for (std::size_t i = 0; i < remaining_.size(); i += 1 + remaining_.size() / kSamples) {
      sample.push_back(importance_[remaining_[i]]);
    }
    return quantile(std::move(sample), kRoundShare);
  }

  [[nodiscard]] bool is_due(StateId state, float threshold) const {
    if (importance_[state] > threshold || importance_[state] == kNever) return false;
    // Scrambled ids break ties; plain ones would let only one end of a uniform chain go per round.
    const auto key = [&](StateId s) { return std::pair(importance_[s], s * 0x9E3779B1U); };
    bool least = true;
    for_each_edge(state, [&](const Edge& edge) { least &= key(state) < key(edge.other); });
    return least;
  }

  std::vector<StateId> choose_candidates(float threshold) {
    std::vector<StateId> candidates(remaining_.size());
    parallel_chunks(remaining_.size(), 16 * kCheapChunk, threads_, [&](unsigned, std::size_t i) {
      candidates[i] = is_due(remaining_[i], threshold) ? remaining_[i] : kNoState;
    });
    std::erase(candidates, kNoState);
    return candidates;
  }

  // Importance is measured again only now, and a state that turns out to matter more stays.
  void try_contract(Worker& worker, StateId state, float threshold) {
    const std::size_t start = worker.shortcuts.size();
    const bool was_fresh = standings_[state].fresh;
    measure(worker, state,
            std::min(tactics_.most_effort, tactics_.effort_per_pair * degree(state) * degree(state)));
    standings_[state].contracted = was_fresh || is_due(state, threshold);
    if (!standings_[state].contracted) worker.shortcuts.resize(start);
  }

  void finish_round(const std::vector<StateId>& candidates) {
    std::vector<StateId> neighbours;
    for (const StateId state : candidates) {
      leaving_[state] = 0;
      if (!standings_[state].contracted) continue;
      for_each_edge(state, [&](const Edge& edge) {
        Standing& neighbour = standings_[edge.other];
        neighbour.level = std::max(neighbour.level, standings_[state].level + 1);
        if (!std::exchange(neighbour.touched, true)) neighbours.push_back(edge.other);
      });
    }
    for (Worker& worker : workers_) {
      for (const auto& [length, tail, middle, head, hops] : worker.shortcuts) {
        overlay_.edges(Direction::kForward, tail).push_back({length, head, middle, hops});
        overlay_.edges(Direction::kBackward, head).push_back({length, tail, middle, hops});
      }
      worker.shortcuts.clear();
    }
    for_each(neighbours, kCheapChunk, [&](Worker&, StateId state) { tidy(state); });
    std::erase_if(remaining_, [&](StateId state) { return standings_[state].contracted; });
  }

  // Drops edges to contracted states and all but the best of parallel ones. The orders are total,
  // so the result does not depend on which thread found a shortcut.
  void tidy(StateId state) {
    for (const Direction direction : stored_directions(overlay_.symmetric())) {
      auto& edges = overlay_.edges(direction, state);
      std::erase_if(edges, [&](const Edge& edge) { return standings_[edge.other].contracted; });
      std::ranges::sort(edges, {},
                        [](const Edge& e) { return std::tie(e.other, e.length, e.hops, e.middle); });
      edges.erase(std::ranges::unique(edges, {}, &Edge::other).begin(), edges.end());
      std::ranges::sort(edges, {}, [](const Edge& e) { return std::tie(e.length, e.other); });
    }
    standings_[state].touched = false;
    standings_[state].fresh = false;
    standings_[state].growth *= tactics_.fading;
    update_importance(state);
  }

  Overlay<Length>& overlay_;
  unsigned threads_;
  Tactics tactics_ = kOnRoads;
  std::vector<StateId> remaining_;
  std::vector<Standing> standings_;
  std::vector<float> importance_;
  std::vector<std::uint8_t> leaving_;  // 1 for the candidates of this round
  std::vector<Worker> workers_;
};

}  // namespace

template <class Length>
Order contract(Overlay<Length>& overlay, unsigned threads, const std::function<void(double)>& progress) {
  return Contraction<Length>(overlay, threads).run(progress);
}

template Order contract(Overlay<Cost>&, unsigned, const std::function<void(double)>&);
template Order contract(Overlay<CostPair>&, unsigned, const std::function<void(double)>&);

}  // namespace roadstar::hierarchy
