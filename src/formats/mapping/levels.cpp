#include <map>

#include "formats/mapping/stages.hpp"

namespace roadstar::formats {
namespace {

// A line's visit to a shared point.
struct Visit {
  std::uint32_t point;
  bool is_end;
  float line_level;
  float level;   // by the fields for a line's ends; NaN fits any
  float height;  // likewise
};

Visit visit_at(const Draft& draft, std::uint32_t point) {
  const auto& ends = draft.network.shapes.ends;
  const std::size_t road = std::ranges::upper_bound(ends, point) - ends.begin();
  const Levels levels = road < draft.levels.size() ? draft.levels[road] : Levels{};
  const bool first = point == (road == 0 ? 0 : ends[road - 1]);
  const bool last = point + 1 == ends[road];
  return {point, first || last, levels.line,
          last                                ? levels.to
          : first || levels.from == levels.to ? levels.from
                                              : NAN,
          point < draft.heights.size() ? draft.heights[point] : NAN};
}

// One level for a whole line says little of its ends: a bridge starts on the ground. So such levels part
// lines only where each goes on across the point. In OpenStreetMap a line's end always joins.
void use_line_levels(std::span<Visit> visits, bool ends_always_join) {
  std::map<float, int> ways_out;
  for (const Visit& visit : visits)
    ways_out[visit.line_level] += !visit.is_end ? 2 : ends_always_join ? 0 : 1;
  if (std::ranges::count_if(ways_out, [](const auto& level) { return level.second >= 2; }) < 2) return;
  for (Visit& visit : visits) {
    if (std::isnan(visit.level) && ways_out[visit.line_level] >= 2) visit.level = visit.line_level;
  }
}

}  // namespace

double height_tolerance(std::span<const float> heights) {
  constexpr double kHighestLevel = 9;
  constexpr double kLowestBridge = 2.5;  // in metres
  if (std::ranges::none_of(heights, [](float height) { return std::islessgreater(height, 0); }))
    return HUGE_VAL;
  const auto is_level = [](float height) {
    return std::isnan(height) || (std::abs(height) <= kHighestLevel && height == std::rint(height));
  };
  return std::ranges::all_of(heights, is_level) ? 0.5 : kLowestBridge;
}

void part_levels(const JoinPlan& plan, const Draft& draft, std::vector<std::uint32_t>& firsts,
                 std::vector<bool>& is_shared) {
  constexpr std::size_t kMostLevels = 32;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> shared;
  for (std::uint32_t point = 0; point < firsts.size(); ++point) {
    if (draft.network.shapes.points[point].known() && is_shared[firsts[point]])
      shared.emplace_back(firsts[point], point);
  }
  std::ranges::sort(shared);
  std::vector<Visit> visits, junctions;
  for (std::size_t next = 0; next < shared.size();) {
    const std::uint32_t first = shared[next].first;
    visits.clear();
    for (; next < shared.size() && shared[next].first == first; ++next)
      visits.push_back(visit_at(draft, shared[next].second));
    use_line_levels(visits, draft.signs.openstreetmap);
    is_shared[first] = false;
    junctions.clear();
    for (const Visit& visit : visits) {
      const auto found = std::ranges::find_if(junctions, [&](const Visit& other) {
        return !std::islessgreater(visit.level, other.level) &&
               !(std::abs(visit.height - other.height) > plan.height_tolerance);
      });
      firsts[visit.point] = found == junctions.end() ? visit.point : found->point;
      if (found == junctions.end()) {
        if (junctions.size() < kMostLevels) junctions.push_back(visit);
        continue;
      }
      is_shared[found->point] = true;
      if (std::isnan(found->level)) found->level = visit.level;
      if (std::isnan(found->height)) found->height = visit.height;
    }
  }
}

}  // namespace roadstar::formats
