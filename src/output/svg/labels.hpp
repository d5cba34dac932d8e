#pragma once

#include <string>
#include <vector>

#include "output/svg/elements.hpp"

namespace roadstar::output {

// Places texts within a rectangle so that none covers another; the first come get the best places.
class Labels {
 public:
  Labels(double width, double height) : width_(width), height_(height) {}

  // Labels keep off this spot.
  void reserve(Pixel centre, double radius);

  // Beside a mark of that radius, with an optional second line. If there is no room it is left out, unless
  // it is `needed`. Other labels stay `clearance` away.
  struct Label {
    std::string text;
    Font font;
    std::string detail;
    bool needed = false;
    double clearance = 1;
  };
  bool beside(Pixel mark, double radius, const Label& label);
  // Centred on the spot, if there is room.
  bool on(Pixel centre, const Label& label);

  [[nodiscard]] std::string elements() const;

 private:
  struct Box {
    double left, top, right, bottom;
  };

  static Box around(Pixel centre, const Label& label);
  [[nodiscard]] double overlap(const Box& box, double clearance) const;
  void write(Pixel centre, const Label& label, int side);

  double width_, height_;
  std::vector<Box> spots_;
  std::vector<Box> texts_;
  std::string elements_;
};

}  // namespace roadstar::output
