#include "formats/mapping/builder.hpp"

#include "base/text.hpp"
#include "formats/mapping/coordinates.hpp"
#include "formats/mapping/costs.hpp"
#include "formats/mapping/directions.hpp"
#include "formats/mapping/lines.hpp"
#include "formats/mapping/nodes.hpp"
#include "formats/mapping/places.hpp"
#include "map/join.hpp"

namespace roadstar::formats {
namespace {

std::string summary(const Draft& draft) {
  const Network& network = draft.network;
  std::string line = fmt::format("read {} road{} between {} nodes", network.roads.size(),
                                 network.roads.size() == 1 ? "" : "s", network.node_count());
  for (const std::string& remark : draft.remarks) line += "; " + remark;
  return line;
}

}  // namespace

NetworkBuilder::NetworkBuilder(const ReadOptions& options, const Messages& messages)
    : glossary_(options.columns), draft_{options, messages} {}

void NetworkBuilder::add(Record& record) {
  if (record.kind() == RecordKind::road) return add_road(record);
  add_node(record);
}

void NetworkBuilder::state_crs(const std::string& crs, std::string_view file) {
  std::string& known = draft_.facts.info.crs;
  if (crs.empty()) return;
  if (!known.empty() && known != crs && !(is_degrees(known) && is_degrees(crs)) &&
      draft_.options.crs.empty()) {
    fail(
        "{}: its coordinates are in {}, and the map's others in {}; convert them to one system, or name that "
        "with --crs",
        printable(file), quote(crs), quote(known));
  }
  known = crs;
}

Network NetworkBuilder::finish() && {
  Network& network = draft_.network;
  glossary_.require_all_found(draft_.road_fields + (node_fields_.empty() ? "" : " and " + node_fields_));
  road_ids_ = {};
  network.info = draft_.facts.info;
  network.area_names = std::move(draft_.facts.area_names);
  for (NumberColumn& column : draft_.columns) column.finish(network.roads.size());

  settle_coordinates(draft_);
  std::vector<Cut> cuts;
  if (draft_.by_vertices || ends_are_remarks(draft_)) {
    cuts = join_at_vertices(draft_);
  } else {
    resolve_nodes(draft_);
    fit_lines_to_nodes(draft_);
  }
  settle_stated_directions(draft_);
  settle_costs(draft_);
  if (draft_.options.directed == false) open_both_ways(network);
  cut_roads(network, cuts);
  guess_other_directions(draft_);
  if (draft_.options.join > 0) {
    const std::size_t closed = join_gaps(network, draft_.options.join);
    remark(fmt::format("--join closed {} {}", closed, closed == 1 ? "gap" : "gaps"));
  }
  forbid_passing(draft_);

  // The map format has one reading, so there is nothing to say of it.
  const bool plain = draft_.facts.own_format && network.costs[0].name == "cost";
  if (!plain || draft_.options.join > 0) draft_.messages.note(summary(draft_));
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
  settle_coordinates(draft_);
  const bool placed =
      !draft_.network.points.empty() ||
      std::ranges::any_of(draft_.network.places, [](const Place& place) { return place.point.known(); });
  if (placed && !network.points.empty() && draft_.network.info.surface != network.info.surface) {
    fail("{}: these places and the map are in different coordinates; give the map's with --crs",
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
  fail(
      "{}: cannot tell which fields are a road's two ends; the fields are {}. Name them, as in "
      "--columns 'from={},to={}'",
      record.where.text(), record.field_names(), example(0), example(1));
}

}  // namespace roadstar::formats
