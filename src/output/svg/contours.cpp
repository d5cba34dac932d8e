#include "output/svg/contours.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numbers>

namespace roadstar::output {
namespace {

constexpr double kCell = 3;  // pixels
constexpr int kBorder = 3;   // cells around the view, so that outlines close out of sight
constexpr Cost kEmpty = kUnreachable + 1;

// Marching squares around the positive part of a field whose edge is not positive.
class Outliner {
 public:
  Outliner(const std::vector<double>& field, int columns) : field_(field), columns_(columns) {
    for (int corner = 0; corner + columns + 1 < std::ssize(field); ++corner) {
      if (corner % columns + 1 < columns) join({corner, corner + 1, corner + columns + 1, corner + columns});
    }
  }

  std::vector<Polyline> loops() {
    std::vector<Polyline> all;
    while (!next_.empty()) {
      Polyline& loop = all.emplace_back();
      for (auto link = next_.extract(next_.begin()); link; link = next_.extract(link.mapped())) {
        loop.push_back(crossing(link.key()));
      }
      loop.push_back(loop.front());
    }
    return all;
  }

 private:
  using Side = std::pair<int, int>;  // of a square: its corner inside, and its corner outside

  void join(const std::array<int, 4>& corners) {
    const auto inside = [&](int i) { return field_[corners[i % 4]] > 0; };
    for (int in = 0; in < 4; ++in) {
      if (inside(in) || !inside(in + 1)) continue;
      int out = in + 1;
      while (inside(out + 1)) ++out;
      next_[{corners[(in + 1) % 4], corners[in]}] = {corners[out % 4], corners[(out + 1) % 4]};
    }
  }

  [[nodiscard]] Pixel crossing(Side side) const {
    const auto centre = [&](int cell) {
      const int row = cell / columns_;
      return Pixel{(cell % columns_ - kBorder + 0.5) * kCell, (row - kBorder + 0.5) * kCell};
    };
    const auto [in, out] = side;
    return between(centre(in), centre(out), field_[in] / (field_[in] - field_[out]));
  }

  const std::vector<double>& field_;
  int columns_;
  std::map<Side, Side> next_;
};

}  // namespace

Contours::Contours(const MapView& view, const std::vector<Cost>& values)
    : columns_(static_cast<int>(view.width() / kCell) + 2 * kBorder),
      rows_(static_cast<int>(view.height() / kCell) + 2 * kBorder),
      cells_(columns_ * rows_, kEmpty) {
  double total = 0;
  double roads = 0;
  view.for_each_road([&](RoadId id, const Polyline& line) {
    const Cost from = values[index(view.map().road(id).from)];
    const Cost to = values[index(view.map().road(id).to)];
    const double whole = length(line);
    walk(line, kCell / 2, [&](Pixel at, double along) {
      const auto [near, far] = along < whole / 2 ? std::pair(from, to) : std::pair(to, from);
      // An outline does not follow a long road, such as a ferry, that leads out of them all.
      const bool strays =
          near < far && far == kUnreachable && std::min(along, whole - along) > view.width() / 24;
      if (!strays) paint(at, near);
    });
    if (std::min(from, to) == kUnreachable) return;
    total += whole;
    ++roads;
  });
  // Wide enough to bridge the land between neighbouring roads.
  sigma_ = std::clamp(0.3 * total / std::max(roads, 1.0), view.width() / 75, view.width() / 36) / kCell;
}

void Contours::paint(Pixel at, Cost value) {
  const double column = at.x / kCell + kBorder;
  const double row = at.y / kCell + kBorder;
  if (column < 0 || row < 0 || column >= columns_ || row >= rows_) return;
  Cost& cell = cells_[static_cast<int>(row) * columns_ + static_cast<int>(column)];
  cell = std::min(cell, value);
}

// Scaled so that a lone straight road comes to 1.
std::vector<double> Contours::blurred(std::vector<double> field) const {
  const int reach = static_cast<int>(3 * sigma_);
  const double scale = 1 / std::sqrt(sigma_ * std::sqrt(2 * std::numbers::pi));
  for (const bool across : {true, false}) {
    std::vector<double> sum(field.size());
    for (int shift = -reach; shift <= reach; ++shift) {
      const double weight = scale * std::exp(-0.5 * shift * shift / (sigma_ * sigma_));
      const int right = across ? shift : 0;
      const int down = across ? 0 : shift;
      for (int row = std::max(0, -down); row < std::min(rows_, rows_ - down); ++row) {
        for (int column = std::max(0, -right); column < std::min(columns_, columns_ - right); ++column) {
          sum[row * columns_ + column] += weight * field[(row + down) * columns_ + column + right];
        }
      }
    }
    field = std::move(sum);
  }
  return field;
}

std::vector<Polyline> Contours::at(Cost level, double spread) const {
  std::vector<double> field(cells_.size());
  std::ranges::transform(cells_, field.begin(), [&](Cost value) {
    return value <= level ? 1 : value == kEmpty ? 0 : 0.6 * spread - 1;
  });
  field = blurred(std::move(field));
  const double needed = 0.4 * std::pow(0.2, spread);
  for (int cell = 0; cell < std::ssize(field); ++cell) {
    const bool edge = cell < columns_ || cell >= (rows_ - 1) * columns_ || (cell + 1) % columns_ < 2;
    field[cell] = edge ? -1 : field[cell] - needed;
  }
  auto loops = Outliner(field, columns_).loops();
  double longest = 0;
  for (const Polyline& loop : loops) longest = std::max(longest, length(loop));
  const double speck = std::min(longest / 2, 12 * sigma_ * kCell);
  std::erase_if(loops, [&](const Polyline& loop) { return length(loop) < speck; });
  return loops;
}

}  // namespace roadstar::output
