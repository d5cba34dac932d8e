#include "output/svg/contours.hpp"

#include <algorithm>
#include <numbers>

#include "geo/planar.hpp"

namespace roadstar::output {
namespace {

constexpr double kCell = 3;  // pixels
constexpr int kBorder = 3;   // cells around the view, so that outlines close out of sight
constexpr Cost kEmpty = kUnreachable + 1;

std::vector<Polyline> loops_around(std::span<const float> field, int columns) {
  std::vector<Polyline> loops;
  for (const geo::Polygon& patch : geo::positive_patches(field, columns)) {
    for (const geo::Ring& ring : patch) {
      std::ranges::transform(ring, std::back_inserter(loops.emplace_back()), [](geo::Point cell) {
        return Pixel{(cell.x - kBorder + 0.5) * kCell, (cell.y - kBorder + 0.5) * kCell};
      });
    }
  }
  return loops;
}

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
std::vector<float> Contours::blurred(std::vector<float> field) const {
  const int reach = static_cast<int>(3 * sigma_);
  const double scale = 1 / std::sqrt(sigma_ * std::sqrt(2 * std::numbers::pi));
  for (const bool across : {true, false}) {
    std::vector<float> sum(field.size());
    for (int shift = -reach; shift <= reach; ++shift) {
      const auto weight = static_cast<float>(scale * std::exp(-0.5 * shift * shift / (sigma_ * sigma_)));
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
  std::vector<float> field(cells_.size());
  std::ranges::transform(cells_, field.begin(), [&](Cost value) {
    return value <= level ? 1 : value == kEmpty ? 0 : 0.6 * spread - 1;
  });
  field = blurred(std::move(field));
  const double needed = 0.4 * std::pow(0.2, spread);
  for (int cell = 0; cell < std::ssize(field); ++cell) {
    const bool edge = cell < columns_ || cell >= (rows_ - 1) * columns_ || (cell + 1) % columns_ < 2;
    field[cell] = edge ? -1 : field[cell] - needed;
  }
  auto loops = loops_around(field, columns_);
  double longest = 0;
  for (const Polyline& loop : loops) longest = std::max(longest, length(loop));
  const double speck = std::min(longest / 2, 12 * sigma_ * kCell);
  std::erase_if(loops, [&](const Polyline& loop) { return length(loop) < speck; });
  return loops;
}

}  // namespace roadstar::output
