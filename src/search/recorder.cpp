#include "search/recorder.hpp"

#include <utility>

namespace roadstar::search {

void Recorder::begin_round(Cost limit) {
  if (trace_->truncated) {
    trace_ = nullptr;
    return;
  }
  const auto root = static_cast<NodeNumber>(trace_->nodes.size());
  const NodeNumber earlier = trace_->rounds.empty() ? root : trace_->rounds.back().root;
  trace_->rounds.push_back({static_cast<std::uint32_t>(trace_->steps.size()), root, limit});
  for (NodeNumber number = earlier; number < root; ++number) {
    if (trace_->nodes[number].fate == Fate::waiting) trace_->departures.push_back(number);
  }
  before_round_ = root - 1;
  latest_.clear();
}

void Recorder::add(const TreeNode<std::uint64_t>& node) {
  if (trace_->nodes.size() > Trace::kMostNodes) {
    std::exchange(trace_, nullptr)->truncated = true;
    return;
  }
  const NodeNumber parent = node.parent == 0 ? 0 : before_round_ + node.parent;
  const std::uint32_t depth = parent == 0 ? 0 : trace_->nodes[parent].depth + 1;
  trace_->nodes.push_back({node.state, node.g, node.h, node.f, parent, depth, Fate::waiting});
  if (is_best_first(trace_->algorithm)) {
    const NodeNumber earlier = std::exchange(latest_[node.state], before_round_ + node.number);
    if (earlier != 0 && trace_->nodes[earlier].fate == Fate::waiting) leave(earlier, Fate::dropped);
  }
  extend_step();
}

void Recorder::leave(NodeNumber number, Fate fate) {
  trace_->nodes[number].fate = fate;
  trace_->departures.push_back(number);
  if (fate == Fate::goal) {
    // The last step's frontier still shows the goal. Breadth-first search goes on to list longer
    // solutions; the others go on only for cheaper ones.
    if (trace_->goal == 0 || trace_->algorithm != Algorithm::bfs) trace_->goal = number;
    return;
  }
  if (fate == Fate::expanded) trace_->steps.push_back({number});
  extend_step();
}

void Recorder::extend_step() {
  if (trace_->steps.size() == trace_->rounds.back().first_step) return;
  trace_->steps.back().end_made = static_cast<NodeNumber>(trace_->nodes.size());
  trace_->steps.back().end_departures = static_cast<std::uint32_t>(trace_->departures.size());
}

}  // namespace roadstar::search
