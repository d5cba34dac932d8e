#include "hierarchy/query.hpp"

#include <algorithm>
#include <tuple>
#include <variant>

#include "hierarchy/unpacker.hpp"
#include "hierarchy/upward_search.hpp"

namespace roadstar::hierarchy {
namespace {

using Anchors = std::span<const Anchor>;

// The upward searches from both ends of a query.
template <class Length>
class Meeting {
 public:
  explicit Meeting(const Hierarchy& hierarchy)
      : hierarchy_(hierarchy),
        forward_(hierarchy, Direction::kForward),
        backward_(hierarchy, Direction::kBackward) {}

  // With `edges`, also lists the route's edges in driving order.
  Answer answer(Anchors sources, Anchors targets, std::vector<Piece>* edges) {
    meet(sources, targets);
    forward_.cross_core([&](Rank rank, Length length) {
      consider(rank);
      return length < best_;
    });
    Answer result{.expanded = forward_.expanded() + backward_.expanded(),
                  .generated = forward_.generated() + backward_.generated()};
    if (summit_ == kNoRank) return result;
    result.cost = cost_of(best_);
    result.second = second_of(best_);
    result.source = trace(forward_, sources, edges);
    if (edges != nullptr) std::ranges::reverse(*edges);
    result.target = trace(backward_, targets, edges);
    return result;
  }

  std::vector<Via> vias(Anchors sources, Anchors targets, double stretch) {
    meet(sources, targets);
    forward_.cross_core();
    backward_.cross_core();
    std::vector<Via> found;
    const auto add = [&](Rank rank) {
      const Length length =
          to(forward_, Direction::kBackward, rank) + to(backward_, Direction::kForward, rank);
      if (length < kFar<Length>) found.push_back({hierarchy_.states[rank], cost_of(length)});
    };
    for (const Rank rank : forward_.lengths().reached()) add(rank);
    for (const Rank rank : backward_.lengths().reached()) {
      if (!forward_.lengths().has(rank)) add(rank);
    }
    if (found.empty()) return found;
    const double most = stretch * static_cast<double>(std::ranges::min(found, {}, &Via::cost).cost);
    std::erase_if(found, [&](const Via& via) { return static_cast<double>(via.cost) > most; });
    std::ranges::sort(found, {}, [](const Via& via) { return std::tie(via.cost, via.state); });
    return found;
  }

 private:
  void meet(Anchors sources, Anchors targets) {
    forward_.climb(sources);
    backward_.climb(targets);
    forward_.read_labels();
    backward_.read_labels();
    best_ = kFar<Length>;
    summit_ = kNoRank;
    for (const Rank rank : backward_.lengths().reached()) consider(rank);
  }

  void consider(Rank rank) {
    const Length length = forward_.lengths()[rank] + backward_.lengths()[rank];
    if (length >= best_) return;
    best_ = length;
    summit_ = rank;
  }

  std::size_t trace(const UpwardSearch<Length>& upward, Anchors anchors, std::vector<Piece>* edges) const {
    if (edges == nullptr && anchors.size() == 1) return 0;
    return upward.trace(summit_, anchors, edges);
  }

  // The length between a search's anchors and `rank`. A label tells it even if the search never
  // got there.
  [[nodiscard]] Length to(const UpwardSearch<Length>& upward, Direction towards_it, Rank rank) const {
    if (rank >= hierarchy_.labelled) return upward.lengths()[rank];
    const LinkReader<Length> labels(hierarchy_.side(towards_it).labels, hierarchy_);
    return std::min(upward.lengths()[rank], shortest_through_hubs(upward.lengths(), labels, rank));
  }

  const Hierarchy& hierarchy_;
  UpwardSearch<Length> forward_;
  UpwardSearch<Length> backward_;
  Length best_ = kFar<Length>;
  Rank summit_ = kNoRank;
};

using AnyMeeting = std::variant<Meeting<Cost>, Meeting<CostPair>>;

AnyMeeting meeting_for(const Hierarchy& hierarchy) {
  if (hierarchy.has_second != 0) return Meeting<CostPair>(hierarchy);
  return Meeting<Cost>(hierarchy);
}

}  // namespace

struct Query::Workspace {
  AnyMeeting meeting;
  Unpacker unpacker;
  std::vector<Piece> edges;
};

Query::Query(const Graph& graph, const Hierarchy& hierarchy)
    : workspace_(std::make_unique<Workspace>(Workspace{meeting_for(hierarchy), {graph, hierarchy}})) {}
Query::Query(Query&&) noexcept = default;
Query& Query::operator=(Query&&) noexcept = default;
Query::~Query() = default;

Answer Query::cost(Anchors sources, Anchors targets) {
  return std::visit([&](auto& meeting) { return meeting.answer(sources, targets, nullptr); },
                    workspace_->meeting);
}

Answer Query::route(Anchors sources, Anchors targets, std::vector<ArcId>& arcs) {
  std::vector<Piece>& edges = workspace_->edges;
  edges.clear();
  arcs.clear();
  const Answer answer = std::visit([&](auto& meeting) { return meeting.answer(sources, targets, &edges); },
                                   workspace_->meeting);
  if (answer.cost != kUnreachable) workspace_->unpacker.unpack(sources[answer.source].state, edges, arcs);
  return answer;
}

std::vector<Via> Query::vias(Anchors sources, Anchors targets, double stretch) {
  return std::visit([&](auto& meeting) { return meeting.vias(sources, targets, stretch); },
                    workspace_->meeting);
}

}  // namespace roadstar::hierarchy
