#include "output/estimates_output.hpp"

#include "base/text.hpp"
#include "output/syntax/table.hpp"

namespace roadstar::output {
namespace {

template <class Faults, class Describe>
std::string fault_lines(const Faults& faults, Describe describe) {
  constexpr std::size_t kMostLines = 30;
  std::string text;
  for (std::size_t i = 0; i < std::min(faults.size(), kMostLines); ++i)
    text += "  " + printable(describe(faults[i])) + '\n';
  if (faults.size() > kMostLines)
    text += fmt::format("  and {} more, which --format json lists\n", faults.size() - kMostLines);
  return text;
}

}  // namespace

std::string estimates_text(const EstimatesCheck& check, const Style& style) {
  const RoadMap& map = *check.map;
  const Metric& metric = *check.metric;
  const std::string verdict = check.consistent()   ? style.good("admissible and consistent")
                              : check.admissible() ? style.doubtful("admissible, but not consistent")
                                                   : style.bad("not admissible and not consistent");
  std::string text = fmt::format("The estimates for {} are {}.\n", printable(map.label(check.goal)), verdict);
  text += fault_lines(check.overestimates, [&](const EstimateTable::Overestimate& over) {
    return fmt::format("{} is overestimated: {}, but its best route costs {}", map.label(over.node),
                       metric.text(over.estimate), metric.text(over.truth));
  });
  text += fault_lines(check.drops, [&](const EstimatesCheck::Drop& drop) {
    return fmt::format("From {} to {} the estimate falls from {} to {}, but the road costs {}",
                       map.label(drop.from), map.label(drop.to), metric.text(drop.before),
                       metric.text(drop.after), metric.text(drop.road));
  });
  if (check.unlisted > 0)
    text += fmt::format("  Not listed, and so taken as 0: {}\n", counted(check.unlisted, "node"));
  return text;
}

void write_estimates(JsonWriter& json, const EstimatesCheck& check) {
  const RoadMap& map = *check.map;
  const Metric& metric = *check.metric;
  json.begin_object().member("goal", map.label(check.goal)).member("admissible", check.admissible());
  json.member("consistent", check.consistent())
      .member("unlisted", check.unlisted)
      .key("overestimates")
      .begin_array();
  for (const auto& over : check.overestimates) {
    json.begin_object().member("town", map.label(over.node)).member("estimate", metric, over.estimate);
    json.member("cost", metric, over.truth).end_object();
  }
  json.end_array().key("inconsistencies").begin_array();
  for (const auto& drop : check.drops) {
    json.begin_object().member("from", map.label(drop.from)).member("to", map.label(drop.to));
    json.member("from_estimate", metric, drop.before)
        .member("to_estimate", metric, drop.after)
        .member("cost", metric, drop.road)
        .end_object();
  }
  json.end_array().end_object();
}

}  // namespace roadstar::output
