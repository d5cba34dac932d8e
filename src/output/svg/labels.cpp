#include "output/svg/labels.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace roadstar::output {
namespace {

constexpr Font kDetail{10.5, "#4a525c"};

}  // namespace

void Labels::reserve(Pixel centre, double radius) {
  spots_.push_back({centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius});
}

Labels::Box Labels::around(Pixel centre, const Label& label) {
  const double width = std::max(label.font.width_of(label.text), kDetail.width_of(label.detail));
  const double height = label.font.size + (label.detail.empty() ? 0 : kDetail.size + 2);
  return {centre.x - width / 2, centre.y - height / 2, centre.x + width / 2, centre.y + height / 2};
}

// The area that the box would cover or lose; covering a text is worse than covering a mark.
double Labels::overlap(const Box& box, double clearance) const {
  const auto shared = [&](const Box& other, double gap) {
    return std::max(std::min(box.right, other.right + gap) - std::max(box.left, other.left - gap), 0.0) *
           std::max(std::min(box.bottom, other.bottom + gap) - std::max(box.top, other.top - gap), 0.0);
  };
  double sum = 10 * (shared(box, 0) - shared({0, 0, width_, height_}, -2));
  for (const Box& spot : spots_) sum += shared(spot, 0);
  for (const Box& text : texts_) sum += 10 * shared(text, clearance);
  return sum;
}

bool Labels::beside(Pixel mark, double radius, const Label& label) {
  constexpr std::array<std::pair<int, int>, 8> kSides = {
      {{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, 1}, {-1, -1}, {1, 1}}};
  const Box half = around({}, label);
  double least = std::numeric_limits<double>::infinity();
  Pixel best;
  int best_side = 0;
  for (const auto& [right, down] : kSides) {
    const double gap = radius + (right != 0 && down != 0 ? 0.5 : 3);
    const Pixel centre{mark.x + right * (half.right + gap), mark.y + down * (half.bottom + gap)};
    const double covered = overlap(around(centre, label), label.clearance);
    if (covered >= least) continue;
    least = covered;
    best = centre;
    best_side = right;
    if (least == 0) break;
  }
  if (least > 0 && !label.needed) return false;
  write(best, label, best_side);
  return true;
}

bool Labels::on(Pixel centre, const Label& label) {
  if (overlap(around(centre, label), label.clearance) > 0) return false;
  write(centre, label, 0);
  return true;
}

// The text hangs on the edge next to its mark, since its true width depends on the reader's fonts.
void Labels::write(Pixel centre, const Label& label, int side) {
  const Box box = texts_.emplace_back(around(centre, label));
  const double x = side > 0 ? box.left : side < 0 ? box.right : centre.x;
  const std::string_view anchor = side > 0 ? "start" : side < 0 ? "end" : "middle";
  elements_ += text_element({x, box.top + 0.85 * label.font.size}, label.text, label.font, anchor);
  if (!label.detail.empty()) elements_ += text_element({x, box.bottom - 1}, label.detail, kDetail, anchor);
}

std::string Labels::elements() const {
  return R"(<g stroke="#fff" stroke-width="3" stroke-opacity=".85" paint-order="stroke">)" + elements_ +
         "</g>\n";
}

}  // namespace roadstar::output
