#include "output/maps/check_output.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "geo/point_text.hpp"
#include "output/syntax/geojson.hpp"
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
    text += fmt::format("  and {} more, which the JSON format lists\n", faults.size() - kMostLines);
  return text;
}

std::string_view severity(const Finding& finding) { return finding.error ? "error" : "warning"; }

std::span<const Finding::Spot> examples(const Finding& finding, std::size_t most) {
  return std::span(finding.spots).first(std::min(finding.spots.size(), most));
}

std::string as_text(const CheckReport& report, const Style& style) {
  constexpr std::size_t kExamples = 5;
  const RoadMap& map = *report.map;
  std::string text =
      fmt::format("{}, {}\n", counted(map.node_count(), "node"), counted(map.road_count(), "road"));
  for (const Finding& finding : report.findings) {
    text += fmt::format("\n{}: {}: {}\n", finding.error ? style.bad("error") : style.doubtful("warning"),
                        style.strong(finding.title), finding.count);
    for (const Finding::Spot& spot : examples(finding, kExamples)) {
      const std::string place =
          spot.point.known() ? fmt::format(" ({})", geo::rounded_text_of(map.surface(), spot.point)) : "";
      text += fmt::format("  {}{}\n", spot.text, style.faint(place));
    }
    if (finding.count > kExamples) text += fmt::format("  and {} more\n", finding.count - kExamples);
    text += fmt::format("  {}\n", spell(finding.remedy, style.spelling));
  }
  for (const EstimatesCheck& estimates : report.estimates)
    text.append("\n").append(estimates_text(estimates, style));
  const std::size_t errors = report.error_count();
  if (report.findings.empty()) return text + fmt::format("\n{}\n", style.good("The roads have no faults."));
  return text + fmt::format("\n{} of error and {} of warning.\n", counted(errors, "kind"),
                            report.findings.size() - errors);
}

std::string as_json(const CheckReport& report, const Style& style) {
  constexpr std::size_t kExamples = 20;
  const RoadMap& map = *report.map;
  std::string out;
  JsonWriter json(out);
  json.begin_object().member("ok", report.error_count() == 0);
  json.member("nodes", map.node_count()).member("roads", map.road_count()).key("findings").begin_array();
  for (const Finding& finding : report.findings) {
    json.begin_object().member("kind", finding.kind).member("severity", severity(finding));
    json.member("title", finding.title)
        .member("count", finding.count)
        .member("remedy", spell(finding.remedy, style.spelling));
    json.key("examples").begin_array();
    for (const Finding::Spot& spot : examples(finding, kExamples)) {
      json.begin_object().member("text", spot.text).position(map.surface(), spot.point).end_object();
    }
    json.end_array().end_object();
  }
  json.end_array().key("estimates").begin_array();
  for (const EstimatesCheck& estimates : report.estimates) write_estimates(json, estimates);
  json.end_array().end_object();
  return out + '\n';
}

std::string as_geojson(const CheckReport& report) {
  std::string out;
  JsonWriter json(out);
  begin_collection(json, *report.map);
  for (const Finding& finding : report.findings) {
    for (const Finding::Spot& spot : finding.spots) {
      if (!spot.point.known()) continue;
      begin_point_feature(json, spot.point);
      json.member("kind", finding.kind).member("severity", severity(finding)).member("text", spot.text);
      end_feature(json);
    }
  }
  end_collection(json);
  return out + '\n';
}

std::string as_csv(const CheckReport& report) {
  const bool on_earth = report.map->surface() == geo::Surface::earth;
  Table table({{"kind"}, {"severity"}, {on_earth ? "lon" : "x"}, {on_earth ? "lat" : "y"}, {"text"}});
  for (const Finding& finding : report.findings) {
    for (const Finding::Spot& spot : finding.spots) {
      const auto cell = [&](double number) { return spot.point.known() ? number_text(number) : ""; };
      table.add({std::string(finding.kind), std::string(severity(finding)), cell(spot.point.x),
                 cell(spot.point.y), spot.text});
    }
  }
  return table.csv();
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

std::string write_check(const CheckReport& report, Format format, const Style& style) {
  switch (format) {
    case Format::json:
      return as_json(report, style);
    case Format::geojson:
      return as_geojson(report);
    case Format::csv:
      return as_csv(report);
    default:
      return as_text(report, style);
  }
}

}  // namespace roadstar::output
