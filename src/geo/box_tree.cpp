#include "geo/box_tree.hpp"

#include <array>

#include "geo/hilbert.hpp"

namespace roadstar::geo {
namespace {

constexpr std::size_t kFanOut = 4;

Box box_of(const BoxTree::Bounds& b) { return {{b.west, b.south}, {b.east, b.north}}; }

BoxTree::Bounds rounded_outward(const Box& box) {
  const auto down = [](double v) { return std::nextafter(static_cast<float>(v), -HUGE_VALF); };
  const auto up = [](double v) { return std::nextafter(static_cast<float>(v), HUGE_VALF); };
  return {down(box.low.x), down(box.low.y), up(box.high.x), up(box.high.y)};
}

// Level 0 is the items. Each level above has an entry for every kFanOut entries below, up to one root.
struct Levels {
  std::array<std::size_t, 20> size{};
  std::array<std::size_t, 20> first_bounds{};
  int top = 0;

  explicit Levels(std::size_t items) : size{items} {
    for (; items > 0 && (top == 0 || size[top] > 1); ++top) {
      size[top + 1] = (size[top] + kFanOut - 1) / kFanOut;
      first_bounds[top + 2] = first_bounds[top + 1] + size[top + 1];
    }
  }
  [[nodiscard]] std::pair<std::size_t, std::size_t> children(int level, std::size_t entry) const {
    return {entry * kFanOut, std::min((entry + 1) * kFanOut, size[level - 1])};
  }
};

// Goes depth first, nearest child first, into the boxes whose remoteness is at most `limit`.
template <class Remoteness, class Visit>
void descend(const BoxTree& tree, const Levels& levels, int level, std::size_t entry, const double& limit,
             const Remoteness& remoteness, const Visit& visit) {
  const auto [first, end] = levels.children(level, entry);
  if (level == 1) {
    for (const std::uint32_t item : tree.items.slice(first, end)) visit(item);
    return;
  }
  std::array<double, kFanOut> remote{};
  const auto count = static_cast<std::ptrdiff_t>(end - first);
  for (std::size_t child = first; child < end; ++child) {
    remote[child - first] = remoteness(box_of(tree.bounds[levels.first_bounds[level - 1] + child]));
  }
  for (std::ptrdiff_t round = 0; round < count; ++round) {
    double* nearest = std::min_element(remote.data(), remote.data() + count);
    if (*nearest > limit) return;
    *nearest = Box::kFar;
    descend(tree, levels, level - 1, first + (nearest - remote.data()), limit, remoteness, visit);
  }
}

}  // namespace

BoxTree BoxTree::of(std::span<const Box> boxes) {
  auto items = hilbert_order(boxes.size(), [&](std::size_t i) { return boxes[i].centre(); });
  while (!items.empty() && boxes[items.back()].empty()) items.pop_back();
  const Levels levels(items.size());
  std::vector<Bounds> bounds;
  for (int level = 1; level <= levels.top; ++level) {
    for (std::size_t entry = 0; entry < levels.size[level]; ++entry) {
      Box all;
      for (auto [child, end] = levels.children(level, entry); child < end; ++child) {
        const Box box =
            level == 1 ? boxes[items[child]] : box_of(bounds[levels.first_bounds[level - 1] + child]);
        all.include(box.low);
        all.include(box.high);
      }
      bounds.push_back(rounded_outward(all));
    }
  }
  return {std::move(items), std::move(bounds)};
}

void BoxTree::around(const LocalFrame& frame, const std::function<double(std::uint32_t)>& visit) const {
  if (items.empty()) return;
  const Levels levels(items.size());
  double limit = Box::kFar;
  descend(
      *this, levels, levels.top, 0, limit, [&](const Box& box) { return frame.squared_distance(box); },
      [&](std::uint32_t item) {
        const double radius = visit(item);
        limit = radius * radius;
      });
}

void BoxTree::overlapping(const Box& box, const std::function<void(std::uint32_t)>& visit) const {
  if (items.empty()) return;
  const Levels levels(items.size());
  const auto gap = [&](const Box& b) {
    return std::max({b.low.x - box.high.x, box.low.x - b.high.x, b.low.y - box.high.y, box.low.y - b.high.y});
  };
  descend(*this, levels, levels.top, 0, 0.0, gap, visit);
}

Box BoxTree::extent() const { return bounds.empty() ? Box{} : box_of(bounds[bounds.size() - 1]); }

bool BoxTree::sound(std::size_t item_count) const {
  const Levels levels(items.size());
  return bounds.size() == levels.first_bounds[levels.top + 1] &&
         std::ranges::all_of(items, [&](std::uint32_t item) { return item < item_count; });
}

}  // namespace roadstar::geo
