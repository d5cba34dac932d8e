#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <random>

#include "base/quantile.hpp"
#include "ordering/cycle.hpp"

namespace roadstar::ordering {
namespace {

constexpr int kNeighbours = 10;
constexpr int kMostKicks = 15'000;
constexpr int kFewestKicks = 2000;
constexpr int kKicksPerStop = 50;
constexpr int kQuickerBy = 20;
constexpr int kLongestKickedRun = 30;

// Improves a cycle with two moves: exchanging two adjacent runs of stops, which keeps every direction,
// and reversing a run.
class LocalSearch {
 public:
  explicit LocalSearch(const CostTable& costs)
      : costs_(costs), size_(costs.size), position_(size_), asymmetry_(size_ + 1), awake_(size_) {
    find_neighbours();
    start_greedily();
  }

  std::vector<int> run(int kicks, const Poll& poll) {
    descend();
    std::vector<int> best = order_;
    std::vector<int> kept = order_;
    Cost best_total = total_;
    Cost kept_total = total_;

    for (int round = 0; round < kicks; ++round) {
      if (poll) poll();
      kick();
      descend();
      // Accepting a slightly worse cycle, less and less often, gets out of deep local minima.
      const double tolerance = static_cast<double>(typical_) * (1 - 1.0 * round / kicks) * below(1000) / 1000;
      if (total_ <= kept_total + static_cast<Cost>(tolerance)) {
        kept = order_;
        kept_total = total_;
      } else {
        order_ = kept;
        renumber();
      }
      if (total_ < best_total) {
        best = order_;
        best_total = total_;
      }
    }
    std::ranges::rotate(best, std::ranges::find(best, 0));
    return best;
  }

 private:
  [[nodiscard]] int wrapped(int position) const { return position >= size_ ? position - size_ : position; }
  [[nodiscard]] int after(int stop) const { return order_[wrapped(position_[stop] + 1)]; }
  [[nodiscard]] int before(int stop) const { return order_[wrapped(position_[stop] + size_ - 1)]; }
  [[nodiscard]] int steps(int from, int to) const { return wrapped(position_[to] - position_[from] + size_); }
  int below(int limit) { return static_cast<int>(random_() % limit); }

  // What every way into a stop costs is paid anyway, so it does not count against a neighbour.
  [[nodiscard]] Cost extra(int from, int to) const { return costs_(from, to) - entry_[to]; }

  void find_neighbours() {
    entry_.assign(size_, std::numeric_limits<Cost>::max());
    for (int from = 0; from < size_; ++from) {
      for (int to = 0; to < size_; ++to)
        entry_[to] = from == to ? entry_[to] : std::min(entry_[to], costs_(from, to));
    }
    std::vector<Cost> spreads;
    for (int from = 0; from < size_; ++from) {
      std::vector<int> others(size_);
      std::iota(others.begin(), others.end(), 0);
      std::erase(others, from);
      const auto nearest = others.begin() + std::min(kNeighbours, size_ - 1);
      std::ranges::partial_sort(others, nearest, {}, [&](int to) { return std::pair(extra(from, to), to); });
      others.erase(nearest, others.end());
      spreads.push_back(extra(from, others[others.size() / 2]) - extra(from, others.front()));
      neighbours_.push_back(std::move(others));
    }
    typical_ = median(std::move(spreads));
  }

  void start_greedily() {
    order_.resize(size_);
    std::iota(order_.begin(), order_.end(), 0);
    for (auto next = order_.begin() + 1; next != order_.end(); ++next) {
      std::iter_swap(next, std::ranges::min_element(next, order_.end(), {},
                                                    [&](int to) { return costs_(next[-1], to); }));
    }
    changed(order_);
  }

  void renumber() {
    total_ = 0;
    for (int i = 0; i < size_; ++i) {
      const int from = order_[i];
      const int to = order_[wrapped(i + 1)];
      position_[from] = i;
      total_ += costs_(from, to);
      asymmetry_[i + 1] = asymmetry_[i] + costs_(to, from) - costs_(from, to);
    }
  }

  template <class Stops>
  void changed(const Stops& ends) {
    renumber();
    for (const int stop : ends) {
      if (!awake_[stop]) waiting_.push_back(stop);
      awake_[stop] = true;
    }
  }

  // Puts the stop first, so that a move after it needs no wrapping.
  std::vector<int>::iterator open_at(int stop) {
    std::rotate(order_.begin(), order_.begin() + position_[stop], order_.end());
    return order_.begin();
  }

  // a b..c d becomes a c..b d.
  bool try_reversal(int a, int c) {
    const int b = after(a);
    const int d = after(c);
    const Cost backwards = asymmetry_[position_[c]] - asymmetry_[position_[b]] +
                           (position_[c] < position_[b] ? asymmetry_[size_] : 0);
    if (c == b || costs_(a, c) + costs_(b, d) + backwards >= costs_(a, b) + costs_(c, d)) return false;
    const int length = steps(a, c);
    const auto first = open_at(a) + 1;
    std::reverse(first, first + length);
    changed(std::array{a, b, c, d});
    return true;
  }

  // a b..c d..e f becomes a d..e b..c f.
  bool try_exchange(int a, int d) {
    const int b = after(a);
    const int c = before(d);
    const Cost gain = costs_(a, b) + costs_(c, d) - costs_(a, d);
    const int to_d = steps(a, d);
    for (const int f : neighbours_[c]) {
      if (extra(c, f) >= extra(a, b) - extra(a, d) + extra(c, d)) break;
      const int to_f = f == a ? size_ : steps(a, f);
      const int e = before(f);
      if (d == b || to_f <= to_d || gain + costs_(e, f) <= costs_(c, f) + costs_(e, b)) continue;
      const auto first = open_at(a);
      std::rotate(first + 1, first + to_d, first + to_f);
      changed(std::array{a, b, c, d, e, f});
      return true;
    }
    return false;
  }

  void descend() {
    while (!waiting_.empty()) {
      const int stop = waiting_.back();
      waiting_.pop_back();
      awake_[stop] = false;
      improve_at(stop);
    }
  }

  // An improving move can be started from an end at which it gains at once, so only such neighbours are
  // tried.
  void improve_at(int stop) {
    const Cost out = extra(stop, after(stop));
    const Cost back = extra(stop, before(stop));
    for (const int near : neighbours_[stop]) {
      const Cost step = extra(stop, near);
      if (step >= out && step >= back) return;
      if (step < out && (try_exchange(stop, near) || try_reversal(stop, near))) return;
      if (step < back && try_reversal(before(near), before(stop))) return;
    }
  }

  // Three runs B C D become D C B, which neither move undoes.
  void kick() {
    const int longest = std::min(kLongestKickedRun, (size_ - 2) / 3);
    std::array<int, 4> cuts{1};
    for (int i = 1; i < 4; ++i) cuts[i] = cuts[i - 1] + 1 + below(longest);
    const auto first = open_at(below(size_));
    std::array<int, 8> ends{};
    for (std::size_t i = 0; i < 8; ++i) ends[i] = first[cuts[i / 2] - static_cast<int>(i % 2)];
    for (int i = 0; i < 3; ++i) std::reverse(first + cuts[i], first + cuts[i + 1]);
    std::reverse(first + 1, first + cuts[3]);
    changed(ends);
  }

  const CostTable& costs_;
  int size_;
  std::vector<Cost> entry_;
  std::vector<std::vector<int>> neighbours_;
  Cost typical_ = 0;  // what a detour to a further neighbour costs
  std::vector<int> order_;
  std::vector<int> position_;
  std::vector<Cost> asymmetry_;  // what going backwards over the first i steps would add
  Cost total_ = 0;
  std::vector<int> waiting_;
  std::vector<bool> awake_;
  std::mt19937 random_{1};
};

}  // namespace

std::vector<int> cheap_cycle(const CostTable& costs, Effort effort, const Poll& poll) {
  const int kicks = std::clamp(kKicksPerStop * costs.size, kFewestKicks, kMostKicks);
  return LocalSearch(costs).run(effort == Effort::quick ? kicks / kQuickerBy : kicks, poll);
}

}  // namespace roadstar::ordering
