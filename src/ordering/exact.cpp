#include <algorithm>
#include <bit>
#include <limits>

#include "ordering/cycle.hpp"

namespace roadstar::ordering {

std::vector<int> cheapest_cycle(const CostTable& costs) {
  // rest[set][i]: the cheapest way from stop i + 1, which is in the set, through the rest of it and home.
  const int others = costs.size - 1;
  std::vector<Cost> rest((std::size_t{1} << others) * others);
  const auto best_next = [&](int from, unsigned set) {
    std::pair best(set == 0 ? costs(from, 0) : std::numeric_limits<Cost>::max(), 0);
    for (unsigned bits = set; bits != 0; bits &= bits - 1) {
      const int i = std::countr_zero(bits);
      best = std::min(best, {costs(from, i + 1) + rest[std::size_t{set} * others + i], i + 1});
    }
    return best;
  };
  const unsigned all = (1U << others) - 1;
  for (unsigned set = 1; set <= all; ++set) {
    for (unsigned bits = set; bits != 0; bits &= bits - 1) {
      const int i = std::countr_zero(bits);
      rest[std::size_t{set} * others + i] = best_next(i + 1, set ^ (1U << i)).first;
    }
  }
  std::vector<int> order{0};
  for (unsigned set = all; set != 0; set ^= 1U << (order.back() - 1))
    order.push_back(best_next(order.back(), set).second);
  return order;
}

}  // namespace roadstar::ordering
