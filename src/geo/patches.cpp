#include <array>
#include <cstdlib>

#include "geo/planar.hpp"

namespace roadstar::geo {
namespace {

class PatchTracer {
 public:
  PatchTracer(std::span<const float> samples, int width) : samples_(samples), width_(width) {}

  [[nodiscard]] std::vector<Polygon> polygons() const {
    std::vector<Polygon> all;
    std::vector<bool> seen(samples_.size());
    std::vector<std::uint8_t> traced(samples_.size());
    for (int first = 0; first < std::ssize(samples_); ++first) {
      if (seen[first] || !inside(first)) continue;
      // The patch's first sample is in its lowest row, so the ring below it is the outer one.
      Polygon& polygon = all.emplace_back(1, ring(first, kSouth, traced));
      seen[first] = true;
      for (std::vector<int> waiting{first}; !waiting.empty();) {
        const int sample = waiting.back();
        waiting.pop_back();
        for (int side = 0; side < 4; ++side) {
          const int next = sample + step(side);
          if (!inside(next) && (traced[sample] >> side & 1) == 0)
            polygon.push_back(ring(sample, side, traced));
          if (!inside(next) || seen[next]) continue;
          seen[next] = true;
          waiting.push_back(next);
        }
      }
    }
    return all;
  }

 private:
  static constexpr int kSouth = 3;

  // East, north, west, south.
  [[nodiscard]] int step(int side) const { return std::array{1, width_, -1, -width_}[side % 4]; }
  [[nodiscard]] bool inside(int sample) const { return samples_[sample] > 0; }
  [[nodiscard]] Point place(int sample) const {
    const auto [row, column] = std::div(sample, width_);
    return {1.0 * column, 1.0 * row};
  }

  // Walks with the inside on the left. Each corner lies strictly between two samples, so rings never meet.
  Ring ring(int sample, int side, std::vector<std::uint8_t>& traced) const {
    Ring corners;
    while ((traced[sample] >> side & 1) == 0) {
      traced[sample] |= 1 << side;
      const int outside = sample + step(side);
      const double share = samples_[sample] / (samples_[sample] - samples_[outside]);
      corners.push_back(between(Surface::plane, place(sample), place(outside), std::clamp(share, 0.1, 0.9)));
      const int ahead = sample + step(side + 1);
      if (!inside(ahead)) {
        side = (side + 1) % 4;
      } else if (!inside(ahead + step(side))) {
        sample = ahead;
      } else {
        sample = ahead + step(side);
        side = (side + 3) % 4;
      }
    }
    corners.push_back(corners.front());
    return corners;
  }

  std::span<const float> samples_;
  int width_;
};

}  // namespace

std::vector<Polygon> positive_patches(std::span<const float> samples, int width) {
  return PatchTracer(samples, width).polygons();
}

}  // namespace roadstar::geo
