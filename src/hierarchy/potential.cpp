#include "hierarchy/potential.hpp"

#include <algorithm>
#include <vector>

#include "hierarchy/upward_search.hpp"

namespace roadstar::hierarchy {

class Potential::Workspace {
 public:
  explicit Workspace(const Hierarchy& hierarchy)
      : hierarchy_(hierarchy),
        edges_(hierarchy.forward.edges, hierarchy),
        labels_(hierarchy.forward.labels, hierarchy),
        downhill_(hierarchy, Direction::kBackward),
        known_(hierarchy.ranks.size()) {}

  void aim(std::span<const Anchor> targets) {
    known_.clear();
    downhill_.run(targets);
    downhill_.cross_core();
  }

  Cost remaining(StateId state) {
    const Rank start = hierarchy_.ranks[state];
    if (!known_.has(start)) pending_.push_back(start);
    while (!pending_.empty()) {
      const Rank rank = pending_.back();
      if (known_.has(rank) || try_resolve(rank)) pending_.pop_back();
    }
    return known_[start] + 1;
  }

 private:
  // Either finds the rank's cost, or adds the upper neighbours that it waits for to `pending_`.
  bool try_resolve(Rank rank) {
    Cost best = downhill_.lengths()[rank];
    const std::size_t waiting = pending_.size();
    if (rank < by_label_) {
      best = std::min(best, shortest_through_hubs(downhill_.lengths(), labels_, rank));
    } else if (rank >= hierarchy_.core) {
      edges_.for_each(rank, [&](Rank head, Cost cost) {
        if (known_.has(head)) {
          best = std::min(best, cost + known_[head] + 1);
        } else {
          pending_.push_back(head);
          (head < by_label_ ? labels_ : edges_).prefetch(head);
        }
      });
    }
    if (pending_.size() > waiting) return false;
    known_.offer(rank, best - 1);
    return true;
  }

  const Hierarchy& hierarchy_;
  LinkReader<Cost> edges_;
  LinkReader<Cost> labels_;
  // Lower down, a rank's few edges mostly lead to known costs, and are quicker to read than its label.
  std::uint32_t by_label_ = hierarchy_.labelled / 16;
  UpwardSearch<Cost> downhill_;
  Distances<Cost> known_;  // one less than the cost, so that kUnreachable can be known too
  std::vector<Rank> pending_;
};

Potential::Potential(const Hierarchy& hierarchy) : workspace_(std::make_unique<Workspace>(hierarchy)) {}
Potential::Potential(Potential&&) noexcept = default;
Potential& Potential::operator=(Potential&&) noexcept = default;
Potential::~Potential() = default;

void Potential::aim(std::span<const Anchor> targets) { workspace_->aim(targets); }

Cost Potential::operator()(StateId state) { return workspace_->remaining(state); }

}  // namespace roadstar::hierarchy
