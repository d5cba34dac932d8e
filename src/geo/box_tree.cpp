#include "geo/box_tree.hpp"

#include <array>
#include <bit>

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

// Walks down from the root of a tree that has one.
class Walk {
 public:
  explicit Walk(const BoxTree& tree) : tree_(tree), levels_(tree.items.size()) {}

  // Depth first, the nearest child first, into the boxes within the distance that the visitor last gave.
  void around(const LocalFrame& frame, const std::function<double(std::uint32_t)>& visit, int level,
              std::size_t entry) {
    if (level == 1) {
      for (const std::uint32_t item : items_under(level, entry)) {
        const double radius = visit(item);
        limit_ = radius * radius;
      }
      return;
    }
    const auto [first, end] = levels_.children(level, entry);
    std::array<double, kFanOut> remote{};
    for (std::size_t i = 0; i < kFanOut; ++i)
      remote[i] = first + i < end ? frame.squared_distance(box_at(level - 1, first + i)) : Box::kFar;
    for (std::size_t round = first; round < end; ++round) {
      double* nearest = std::ranges::min_element(remote);
      if (*nearest > limit_) return;
      *nearest = Box::kFar;
      around(frame, visit, level - 1, first + (nearest - remote.data()));
    }
  }

  void overlapping(const Box& box, Point speck, const BoxTree::GroupVisitor& visit, int level,
                   std::size_t entry) const {
    const Box own = box_at(level, entry);
    if (!own.overlaps(box)) return;
    const bool is_speck = own.high.x - own.low.x < speck.x && own.high.y - own.low.y < speck.y;
    if (is_speck || level == 1) return visit(items_under(level, entry), is_speck ? &own : nullptr);
    for (auto [child, end] = levels_.children(level, entry); child < end; ++child)
      overlapping(box, speck, visit, level - 1, child);
  }

  [[nodiscard]] int top() const { return levels_.top; }

 private:
  [[nodiscard]] Box box_at(int level, std::size_t entry) const {
    return box_of(tree_.bounds[levels_.first_bounds[level] + entry]);
  }

  [[nodiscard]] std::span<const std::uint32_t> items_under(int level, std::size_t entry) const {
    const int shift = std::countr_zero(kFanOut) * level;
    return tree_.items.slice(entry << shift, std::min((entry + 1) << shift, tree_.items.size()));
  }

  const BoxTree& tree_;
  Levels levels_;
  double limit_ = Box::kFar;
};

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
        all.cover(box);
      }
      bounds.push_back(rounded_outward(all));
    }
  }
  return {std::move(items), std::move(bounds)};
}

void BoxTree::around(const LocalFrame& frame, const std::function<double(std::uint32_t)>& visit) const {
  if (Walk walk(*this); !items.empty()) walk.around(frame, visit, walk.top(), 0);
}

void BoxTree::overlapping(const Box& box, Point speck, const GroupVisitor& visit) const {
  if (const Walk walk(*this); !items.empty()) walk.overlapping(box, speck, visit, walk.top(), 0);
}

Box BoxTree::extent() const { return bounds.empty() ? Box{} : box_of(bounds[bounds.size() - 1]); }

bool BoxTree::sound(std::size_t item_count) const {
  const Levels levels(items.size());
  return bounds.size() == levels.first_bounds[levels.top + 1] &&
         std::ranges::all_of(items, [&](std::uint32_t item) { return item < item_count; });
}

}  // namespace roadstar::geo
