#pragma once

#include <string>
#include <vector>

#include "output/svg/page.hpp"
#include "search/trace.hpp"

namespace roadstar::output {

// What a traced search adds to a drawing: its expanded nodes coloured by f, and the contours of f.
class SearchLayer {
 public:
  // The route must outlive this. Without a trace the layer is empty.
  explicit SearchLayer(const Route& route);

  [[nodiscard]] const std::vector<NodeId>& nodes() const { return nodes_; }

  void fill_contours(Canvas& canvas);
  void draw_nodes(Canvas& canvas) const;
  void draw_contours(Canvas& canvas) const;
  void label_contours(Canvas& canvas) const;
  // Such as "f = 413", or nothing for a node that was not expanded.
  [[nodiscard]] std::string detail(NodeId node) const;
  [[nodiscard]] Legend legend() const;

 private:
  struct Contour {
    Cost level;
    std::vector<Polyline> loops;
  };

  void note(const search::Trace::Node& node);
  [[nodiscard]] std::vector<Cost> levels() const;
  [[nodiscard]] double share(Cost f) const;
  [[nodiscard]] std::string text(Cost f) const;

  const Route* route_;
  bool by_steps_;
  std::vector<Cost> least_f_;  // per node of the map
  std::vector<NodeId> nodes_;
  Cost low_ = kUnreachable;
  Cost high_ = 0;
  std::vector<Contour> contours_;
};

}  // namespace roadstar::output
