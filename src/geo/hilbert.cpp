#include "geo/hilbert.hpp"

#include <boost/sort/spreadsort/integer_sort.hpp>

namespace roadstar::geo {
namespace {

constexpr int kLevels = 16;
constexpr std::uint32_t kLastCell = (1U << kLevels) - 1;

std::uint32_t place_on_curve(std::uint32_t x, std::uint32_t y) {
  std::uint32_t place = 0;
  for (int level = kLevels - 1; level >= 0; --level) {
    const std::uint32_t right = (x >> level) & 1;
    const std::uint32_t up = (y >> level) & 1;
    place = place << 2 | ((3 * right) ^ up);
    // The lower quadrants hold the curve turned, and the right one of them mirrored too.
    const std::uint32_t lower = up - 1;
    const std::uint32_t change = (lower & -right) ^ (lower & (x ^ y));
    x ^= change;
    y ^= change;
  }
  return place;
}

}  // namespace

std::vector<std::uint32_t> hilbert_order(std::size_t count,
                                         const std::function<Point(std::size_t)>& point_of) {
  Box box;
  for (std::size_t i = 0; i < count; ++i) box.include(point_of(i));
  const double side = std::max(box.high.x - box.low.x, box.high.y - box.low.y);
  const auto cell = [&](double offset) {
    return static_cast<std::uint32_t>(side > 0 ? offset / side * kLastCell : 0);
  };

  std::vector<std::uint64_t> keys(count);
  for (std::size_t i = 0; i < count; ++i) {
    const Point p = point_of(i);
    const std::uint64_t place =
        p.known() ? place_on_curve(cell(p.x - box.low.x), cell(p.y - box.low.y)) : ~0U;
    keys[i] = place << 32 | i;
  }
  if (!box.empty()) boost::sort::spreadsort::integer_sort(keys.begin(), keys.end());
  return {keys.begin(), keys.end()};
}

}  // namespace roadstar::geo
