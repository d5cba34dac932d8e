#pragma once

#include <vector>

#include "output/svg/map_view.hpp"

namespace roadstar::output {

// Smooth outlines around the nodes of a view whose value is at most some level.
//
// Each half of a road takes the value of its end, on a coarse grid. For a level, the cells at or below it
// count for, the others against, and the outline runs where the blurred vote is just above zero.
class Contours {
 public:
  // A value per node; kUnreachable for the nodes outside every outline.
  Contours(const MapView& view, const std::vector<Cost>& values);

  // Closed lines, to be filled by the even-odd rule. `spread`, from 0 to 1, takes them a little further
  // out, so that successive levels stay apart where the roads end.
  [[nodiscard]] std::vector<Polyline> at(Cost level, double spread) const;

 private:
  void paint(Pixel at, Cost value);
  [[nodiscard]] std::vector<float> blurred(std::vector<float> field) const;

  int columns_;
  int rows_;
  double sigma_;             // of the blur, in cells
  std::vector<Cost> cells_;  // the least value in each
};

}  // namespace roadstar::output
