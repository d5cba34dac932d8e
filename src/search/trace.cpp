#include "search/trace.hpp"

#include <set>
#include <tuple>

#include "base/choice.hpp"

namespace roadstar::search {
namespace {

constexpr Choice<Fate> kFates[] = {{"waiting", Fate::waiting}, {"expanded", Fate::expanded},
                                   {"goal", Fate::goal},       {"dropped", Fate::dropped},
                                   {"cut off", Fate::cut_off}, {"forgotten", Fate::forgotten}};

using Turn = std::tuple<Cost, std::int64_t, NodeNumber>;

// Sorts as the strategy takes its nodes: by f, then by depth, then as they were made.
Turn turn_of(const Trace& trace, NodeNumber number) {
  using enum Algorithm;
  const Trace::Node& node = trace.nodes[number];
  const std::int64_t deepest_first = -std::int64_t{node.depth};
  if (trace.algorithm == dfs || trace.algorithm == ids || trace.algorithm == ida) {
    return {0, deepest_first, number};
  }
  return {node.f, trace.algorithm == sma ? deepest_first : 0, number};
}

}  // namespace

std::string_view name_of(Fate fate) { return name_in(kFates, fate); }

bool Trace::raised(const Node& node) const {
  return needs_lower_bound(algorithm) && weight == 1 && node.f > node.g + node.h;
}

void replay(const Trace& trace, std::size_t most,
            const std::function<void(std::size_t step, FrontierView frontier)>& visit) {
  std::set<Turn> frontier;
  std::vector<NodeNumber> first;
  NodeNumber made = 1;
  std::size_t departed = 0;
  for (std::size_t step = 0; step < trace.steps.size(); ++step) {
    for (; made < trace.steps[step].end_made; ++made) frontier.insert(turn_of(trace, made));
    for (; departed < trace.steps[step].end_departures; ++departed) {
      frontier.erase(turn_of(trace, trace.departures[departed]));
    }
    first.clear();
    for (auto turn = frontier.begin(); turn != frontier.end() && first.size() < most; ++turn) {
      first.push_back(std::get<2>(*turn));
    }
    visit(step, {first, frontier.size()});
  }
}

}  // namespace roadstar::search
