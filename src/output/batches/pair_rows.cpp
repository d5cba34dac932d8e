#include "output/batches/pair_rows.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "output/routes/route_output.hpp"
#include "output/syntax/geojson.hpp"
#include "output/syntax/table.hpp"

namespace roadstar::output {

namespace {

// The towns' names and the junctions' ids, with "|" between.
std::string path_text(const Route& route) {
  const RoadMap& map = *route.map;
  std::string text(route.from.at_node() ? map.label(route.from.node) : route.from.name);
  text.reserve(8 * route.stretches.size());
  for (const Stretch& stretch : route.stretches) {
    text += '|';
    text += stretch.to < 1 ? route.to.name : map.label(map.head(stretch.directed_road));
  }
  return text;
}

}  // namespace

PairRows::PairRows(const RoadMap& map, Format format, bool with_paths,
                   std::span<const std::string_view> other_columns)
    : map_(&map), measures_(map.reported_measures()), format_(format), with_paths_(with_paths) {
  if (format != Format::csv && format != Format::json && format != Format::geojson) {
    fail(OPTION("pairs") " has no format {}; choose " OPTION("format=csv|json|geojson"),
         quote(name_of(format)));
  }
  const auto own = own_columns();
  for (const std::string_view name : other_columns) {
    const bool clashes = std::ranges::find(own, lowercase(name)) != own.end();
    other_columns_.push_back((clashes ? "input_" : "") + std::string(name));
  }
}

std::vector<std::string> PairRows::own_columns() const {
  std::vector<std::string> names{"from", "to", "cost", "expanded"};
  if (with_paths_) names.emplace_back("path");
  for (const auto& [name, measure] : measures_) names.emplace_back(name);
  return names;
}

std::string PairRows::head() const {
  std::string out;
  if (format_ == Format::geojson) {
    JsonWriter json(out);
    begin_collection(json, *map_);
  } else if (format_ == Format::csv) {
    std::vector<Table::Column> columns;
    for (const auto& names : {own_columns(), other_columns_}) {
      for (const std::string& name : names) columns.push_back({name});
    }
    out = Table(columns).csv();
  }
  return out;
}

void PairRows::append_csv(std::string& out, const Query& query, const Route* route) const {
  const bool found = route != nullptr && route->found();
  append_csv_cell(out, query.from);
  append_csv_cell(out += ',', query.to);
  out += ',';
  if (found) route->metric->append_text(out, route->cost);
  out += ',';
  if (route != nullptr) out += std::to_string(route->expanded);
  if (with_paths_) append_csv_cell(out += ',', found ? path_text(*route) : "");
  for (const auto& [name, measure] : measures_) {
    out += ',';
    if (found) measure.append_text(out, route->measure(*measure.metric));
  }
  for (const std::string_view cell : query.others) append_csv_cell(out += ',', cell);
  out += '\n';
}

void PairRows::append(std::string& out, bool is_first, const Query& query, const Route* route,
                      std::string_view error) const {
  if (format_ == Format::csv) return append_csv(out, query, route);
  JsonWriter json(out);
  if (format_ == Format::geojson) {
    if (!is_first) out += ',';
    begin_line_feature(json, map_->surface(),
                       route != nullptr && route->found() ? route->line() : std::vector<geo::Point>());
  } else {
    json.begin_object();
  }
  json.member("from", query.from).member("to", query.to);
  if (route == nullptr) {
    json.member("found", false).member("error", error);
  } else if (format_ == Format::json) {
    write_route_members(json, *route);
  } else {
    write_summary_members(json, *route);
  }
  if (!other_columns_.empty()) {
    json.key("input").begin_object();
    for (std::size_t i = 0; i < other_columns_.size(); ++i)
      json.users_key(other_columns_[i]).value(query.others[i]);
    json.end_object();
  }
  if (format_ == Format::geojson) json.end_object();
  json.end_object();
  out += '\n';
}

}  // namespace roadstar::output
