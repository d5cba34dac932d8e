#pragma once

#include <algorithm>
#include <ranges>
#include <span>
#include <vector>

#include "hierarchy/distances.hpp"
#include "hierarchy/links.hpp"

namespace roadstar::hierarchy {

template <class Length>
Length length_of(const Anchor& anchor) {
  return make_length<Length>(anchor.cost, anchor.second);
}

// The upward search from one end of a query. Some cheapest route has its highest state in the
// upward searches of both ends, with exact lengths, once either of them has crossed the core.
template <class Length>
class UpwardSearch {
 public:
  UpwardSearch(const Hierarchy& hierarchy, Direction direction)
      : hierarchy_(hierarchy),
        direction_(direction),
        edges_(hierarchy.side(direction).edges, hierarchy),
        labels_(hierarchy.side(direction).labels, hierarchy),
        top_(std::max(hierarchy.labelled, hierarchy.core)),
        lengths_(hierarchy.ranks.size()) {}

  // Climbs to the labelled ranks and on to their hubs, or as far as the rim of the core.
  void run(std::span<const Anchor> anchors) {
    climb(anchors);
    read_labels();
  }

  // The first half of `run`. Other work before the second half hides the wait for the labels.
  void climb(std::span<const Anchor> anchors) {
    lengths_.clear();
    expanded_.clear();
    entrances_.clear();
    generated_ = 0;
    for (const Anchor& anchor : anchors) reach(hierarchy_.ranks[anchor.state], length_of<Length>(anchor));
    // Edges lead upwards, so the lowest waiting rank has its final length.
    while (!waiting_.empty()) {
      std::ranges::pop_heap(waiting_);
      const Rank rank = waiting_.back();
      waiting_.pop_back();
      expand(edges_, rank, [&](Rank head, Length length) { reach(head, length); });
    }
    for (Entrance& entrance : entrances_) entrance.length = lengths_[entrance.rank];
  }

  void read_labels() {
    if (hierarchy_.labelled == 0) return;
    std::ranges::sort(entrances_, std::greater(), &Entrance::rank);
    for (const auto& [length, rank] : entrances_) {
      // A label that has a shorter way to this entrance covers all that lies beyond it.
      if (lengths_[rank] < length) continue;
      expand(labels_, rank, [&](Rank hub, Length to_hub) { lengths_.offer(hub, to_hub); });
    }
  }

  // Dijkstra's search through the core, if there is one, while go_on(rank, length) holds.
  template <class GoOn>
  void cross_core(GoOn go_on) {
    if (hierarchy_.core == 0) return;
    queue_.clear();
    for (const auto& [length, rank] : entrances_) queue_.push(length, rank);
    while (!queue_.empty()) {
      const auto [length, rank] = queue_.pop();
      if (length > lengths_[rank]) continue;
      if (!go_on(rank, length)) return;
      expand(edges_, rank, [&](Rank head, Length to_head) {
        if (to_head >= lengths_[head]) return;
        lengths_.offer(head, to_head);
        queue_.push(to_head, head);
      });
    }
  }
  void cross_core() {
    cross_core([](Rank, Length) { return true; });
  }

  // Returns the index of the anchor from which `rank` was reached. With `edges`, appends the edges
  // on the way, from `rank` back to the anchor. The search keeps no parents: going back through the
  // expansions finds them, and only a query that wants them pays.
  std::size_t trace(Rank rank, std::span<const Anchor> anchors, std::vector<Piece>* edges) const {
    for (const Rank parent : std::views::reverse(expanded_)) {
      const bool by_label = parent < hierarchy_.labelled;
      const LinkReader<Length>& links = by_label ? labels_ : edges_;
      const std::uint32_t link = links.find(parent, rank);
      if (link == kNone || lengths_[parent] + links.length(link) != lengths_[rank]) continue;
      if (edges != nullptr && by_label) append_way_to_hub(parent, link, *edges);
      if (edges != nullptr && !by_label) edges->push_back(piece(link));
      rank = parent;
    }
    return anchor_at(rank, anchors);
  }

  [[nodiscard]] const Distances<Length>& lengths() const { return lengths_; }
  [[nodiscard]] std::size_t expanded() const { return expanded_.size(); }
  [[nodiscard]] std::size_t generated() const { return generated_; }

 private:
  // Where the climb meets the labelled ranks or the core.
  struct Entrance {
    Length length;
    Rank rank;
  };

  void reach(Rank rank, Length length) {
    if (length >= kFar<Length>) return;
    const bool known = lengths_.has(rank);
    lengths_.offer(rank, length);
    if (known) return;
    if (rank < top_) {
      entrances_.push_back({length, rank});
      if (rank < hierarchy_.labelled) labels_.prefetch(rank);
    } else {
      waiting_.push_back(rank);
      std::ranges::push_heap(waiting_);
      edges_.prefetch(rank);
    }
  }

  template <class Visit>
  void expand(const LinkReader<Length>& links, Rank rank, Visit visit) {
    expanded_.push_back(rank);
    generated_ += links.size(rank);
    const Length start = lengths_[rank];
    links.for_each(rank, [&](Rank head, Length length) { visit(head, start + length); });
  }

  [[nodiscard]] std::size_t anchor_at(Rank rank, std::span<const Anchor> anchors) const {
    const auto starts_here = [&](const Anchor& anchor) {
      return hierarchy_.ranks[anchor.state] == rank && length_of<Length>(anchor) == lengths_[rank];
    };
    const auto found = std::ranges::find_if(anchors, starts_here);
    if (found == anchors.end()) fail_damaged();
    return static_cast<std::size_t>(found - anchors.begin());
  }

  [[nodiscard]] Piece piece(std::uint32_t edge) const {
    return kEdgeBit | (hierarchy_.first_half(direction_) + edge);
  }

  void append_way_to_hub(Rank rank, std::uint32_t link, std::vector<Piece>& edges) const {
    const Rank hub = labels_.head(link);
    const auto start = static_cast<std::ptrdiff_t>(edges.size());
    while (link != kNone) {
      const std::uint32_t edge = edges_.begin(rank) + hierarchy_.side(direction_).steps[link];
      edges.push_back(piece(edge));
      rank = edges_.head(edge);
      link = rank == hub ? kNone : labels_.find(rank, hub);
    }
    std::reverse(edges.begin() + start, edges.end());
  }

  const Hierarchy& hierarchy_;
  Direction direction_;
  LinkReader<Length> edges_;
  LinkReader<Length> labels_;
  std::uint32_t top_;
  Distances<Length> lengths_;
  std::vector<Rank> waiting_;
  std::vector<Entrance> entrances_;
  std::vector<Rank> expanded_;
  MinHeap<Length, Rank> queue_;
  std::size_t generated_ = 0;
};

}  // namespace roadstar::hierarchy
