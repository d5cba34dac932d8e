#include "base/text.hpp"
#include "base/units.hpp"
#include "formats/tables/tables.hpp"
#include "formats/text/numbers.hpp"

namespace roadstar::formats {
namespace {

// The current row's cells by their fields' names.
struct NamedRow {
  const Rows& rows;
  const Layout::Row& header;

  [[nodiscard]] std::size_t column(std::string_view name) const {
    return std::ranges::find(header, name, lowercase) - header.begin();
  }
  [[nodiscard]] bool has(std::string_view name) const { return column(name) < header.size(); }
  std::string operator[](std::string_view name) const {
    const std::size_t at = column(name);
    return at < std::min(header.size(), rows.cells().size()) && !is_missing(rows.cells()[at])
               ? std::string(rows.cells()[at])
               : "";
  }
  void require(bool sound, std::string_view name, std::string_view remedy) const {
    if (!sound && !(*this)[name].empty())
      fail("{}: the {} is {}; write {}", rows.where().text(), name, quote((*this)[name]), remedy);
  }
};

void take_config(const NamedRow& row, Facts& facts) {
  if (!row["crs"].empty()) facts.info.crs = row["crs"];
  facts.speed_unit = row["speed"];
  row.require(speed_unit_size(facts.speed_unit).has_value(), "speed", "a unit such as mph, km/h or m/s");
  const auto length_unit = [&](std::string_view name) {
    const auto unit = unit_named(row[name]);
    return std::string(unit && unit->quantity == Quantity::length ? unit->symbol : "");
  };
  facts.length_unit = length_unit("long_length");
  facts.short_length_unit = length_unit("short_length");
  row.require(!facts.length_unit.empty(), "long_length", "a unit such as mile, km or meter");
}

void take_movement(const NamedRow& row, Facts& facts) {
  const double penalty = parse_number(row["penalty"]).value_or(-1);
  row.require(penalty >= 0 && penalty < 1e9, "penalty", "a number of seconds");
  if (row["node_id"].empty()) fail("{}: the movement has no node_id; give it one", row.rows.where().text());
  facts.turns.push_back({.roads = {row["ib_link_id"], row["ob_link_id"]},
                         .node = row["node_id"],
                         .seconds = std::max(penalty, 0.0),
                         .uses = row["allowed_uses"],
                         .where = row.rows.where().text()});
}

void take_geometry(const NamedRow& row, Facts& facts) {
  facts.geometries[row["geometry_id"]] = row["geometry"];
}

void take_group(const NamedRow& row, Facts& facts) {
  facts.use_groups[lowercase(row["use_group"])] = row["uses"];
}

}  // namespace

bool read_gmns_table(Rows& rows, const Layout::Row& header, Facts& facts) {
  const NamedRow row{rows, header};
  const bool named_config = lowercase(rows.where().file).ends_with("config.csv");
  const auto take = row.has("long_length") || (row.has("dataset_name") && named_config) ? take_config
                    : row.has("ib_link_id")                                             ? take_movement
                    : row.has("use_group")                                              ? take_group
                    : row.has("geometry_id") && !row.has("link_id") && !row.has("from_node_id")
                        ? take_geometry
                        : nullptr;
  if (take == nullptr) return false;
  for (rows.next(); rows.next();) take(row, facts);
  return true;
}

}  // namespace roadstar::formats
