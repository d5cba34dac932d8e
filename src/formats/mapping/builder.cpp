#include "formats/mapping/builder.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/mapping/stages.hpp"
#include "map/geometry/cut_roads.hpp"

namespace roadstar::formats {
namespace {

std::string summary(const Network& network, std::span<const std::string> accounts) {
  std::string line = fmt::format("read {} road{} between {} nodes", network.roads.size(),
                                 network.roads.size() == 1 ? "" : "s", network.node_count());
  for (const std::string& account : accounts) line += account.empty() ? "" : "; " + account;
  return line;
}

}  // namespace

NetworkBuilder::NetworkBuilder(const ReadOptions& options, const Messages& messages)
    : glossary_(options.columns), draft_{options, messages} {}

void NetworkBuilder::add(Record& record) {
  if (record.kind() == RecordKind::road) return add_road(record);
  add_node(record);
}

Drawn NetworkBuilder::read_geometry(Record& record) {
  std::string_view text = record[Meaning::geometry];
  if (const auto& known = draft_.facts.geometries;
      text.empty() && !known.empty() && !record[Meaning::geometry_id].empty()) {
    const auto found = known.find(record[Meaning::geometry_id]);
    if (found == known.end()) {
      fail("{}: no geometry has the id {}; add it to the table of geometries", record.where.text(),
           quote(record[Meaning::geometry_id]));
    }
    text = found->second;
  }
  if (text.empty() || !record.geometry.empty()) return Drawn::nothing;
  const auto [drawn, srid] = parse_geometry(text, record);
  if (srid != 0) state_crs(fmt::format("EPSG:{}", srid), record.where.file);
  if (drawn == Drawn::unreadable && draft_.unreadable_line.empty()) {
    draft_.unreadable_line = fmt::format(
        "{}: the geometry {} cannot be read; write it as well-known text, or do without it: " OPTION(
            "columns=geometry="),
        record.where.text(), quote(text.substr(0, 40)));
  }
  return drawn;
}

void NetworkBuilder::state_crs(const std::string& crs, std::string_view file) {
  std::string& known = draft_.facts.info.crs;
  if (crs.empty()) return;
  if (!known.empty() && known != crs && !(is_degrees(known) && is_degrees(crs)) &&
      draft_.options.crs.empty()) {
    fail(
        "{}: its coordinates are in {}, and the map's others in {}; convert them to one system, or name that "
        "with " OPTION("crs"),
        printable(file), quote(crs), quote(known));
  }
  known = crs;
}

Network NetworkBuilder::finish() && {
  Network& network = draft_.network;
  glossary_.require_all_found(draft_.road_fields + (node_fields_.empty() ? "" : " and " + node_fields_));
  road_ids_ = {};
  if (network.roads.empty() && draft_.facts.may_lack_roads && draft_.facts.is_layer)
    fail("the map's files have no layer of lines; roads must be lines");
  const bool by_traveller = std::ranges::any_of(draft_.word_columns, [](const WordColumn& column) {
    return column.meaning.meaning == Meaning::uses || column.meaning.meaning == Meaning::restrictions;
  });
  if (by_traveller) draft_.facts.info.profile = draft_.options.traveller;
  network.info = draft_.facts.info;
  network.area_names = std::move(draft_.facts.area_names);
  for (NumberColumn& column : draft_.columns) column.finish(network.roads.size());

  const CoordinatePlan coordinates = plan_coordinates(draft_);
  apply(coordinates, draft_);
  const JoinPlan joins = plan_joins(draft_, glossary_.denies(Meaning::level));
  const std::vector<Cut> cuts = apply(joins, draft_);
  const DirectionPlan directions = plan_directions(draft_);
  apply(directions, draft_);
  const CostPlan costs = plan_costs(draft_);
  const std::string closures = apply(costs, draft_);
  std::vector<std::string> accounts{joins.account, coordinates.account, directions.account, costs.account,
                                    closures};
  if (draft_.options.directed == false) open_both_ways(network);
  cut_roads(network, cuts);
  if (draft_.options.join > 0) {
    const std::size_t closed = join_gaps(network, draft_.options.join);
    accounts.push_back(fmt::format(OPTION("join") " closed {} {}", closed, closed == 1 ? "gap" : "gaps"));
  }
  accounts.push_back(add_turn_rules(draft_));
  accounts.insert(accounts.end(), draft_.remarks.begin(), draft_.remarks.end());
  // The map format has one reading, so there is nothing to say of it.
  const bool plain = draft_.facts.own_format && network.costs[0].name == "cost" && closures.empty();
  if (!plain || draft_.options.join > 0) draft_.messages.note(summary(network, accounts));
  return std::move(network);
}

void NetworkBuilder::finish_as_places(Network& network) && {
  // Points with x and y are in the map's own coordinates, unless their file says otherwise.
  const bool in_degrees = draft_.coordinates.degrees;
  if (network.info.surface == geo::Surface::plane && !in_degrees && draft_.facts.info.crs.empty()) {
    draft_.options.crs = kPlane;
  } else if (draft_.facts.info.crs.empty() && !in_degrees && !fits_earth(draft_)) {
    draft_.options.crs = network.info.crs;
  } else if (draft_.facts.info.crs.empty() && draft_.coordinates.xy) {
    draft_.options.crs = "EPSG:4326";
  }
  apply(plan_coordinates(draft_), draft_);
  const bool placed =
      !draft_.network.points.empty() ||
      std::ranges::any_of(draft_.network.places, [](const Place& place) { return place.point.known(); });
  if (placed && !network.points.empty() && draft_.network.info.surface != network.info.surface) {
    fail("{}: these places and the map are in different coordinates; give the map's with " OPTION("crs"),
         printable(draft_.options.places));
  }
  attach_places(draft_, network);
}

void fail_without_ends(const Record& record) {
  const auto& fields = record.fields();
  const auto example = [&](std::size_t i) {
    const bool plain = i < fields.size() && !fields[i].name.empty() &&
                       fields[i].name.find_first_of(",'") == std::string::npos;
    return plain ? printable(fields[i].name) : fmt::format("#{}", i + 1);
  };
  fail("{}: cannot tell which fields are a road's two ends; the fields are {}. Name them, as in " OPTION(
           "columns='from={},to={}'"),
       record.where.text(), record.field_names(), example(0), example(1));
}

}  // namespace roadstar::formats
