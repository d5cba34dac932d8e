#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/string_index.hpp"
#include "base/units.hpp"
#include "geo/box_tree.hpp"
#include "geo/positions.hpp"
#include "map/components.hpp"
#include "map/graph/topology.hpp"
#include "map/places/places.hpp"
#include "map/roads/road_costs.hpp"
#include "roadstar/results.hpp"

namespace roadstar {

// A cost that measures time or length.
struct Measure {
  const Metric* metric;
  double size;  // of its unit, in seconds or metres

  [[nodiscard]] double value(Cost ticks) const { return metric->value(ticks) * size; }
  // In seconds or metres, with every digit that the cost has.
  void append_text(std::string& out, Cost ticks) const;
};

// An immutable map, safe to share between threads. Its indexes are derived on first use, so a run
// pays only for those that it needs; a compiled map holds them all.
class RoadMap {
 public:
  RoadMap() = default;
  explicit RoadMap(Network network);
  // The same roads with other places.
  RoadMap(RoadMap roads, Places places) : RoadMap(std::move(roads)) { places_ = std::move(places); }

  [[nodiscard]] const MapInfo& info() const { return info_; }
  [[nodiscard]] bool is(MapKind kind) const { return info_.kind == kind; }
  [[nodiscard]] geo::Surface surface() const { return info_.surface; }
  [[nodiscard]] const Places& places() const { return places_; }
  [[nodiscard]] const Topology& topology() const { return topology_; }
  [[nodiscard]] const Graph& graph() const { return topology_.graph; }
  [[nodiscard]] const std::vector<Estimates>& estimates() const { return estimates_; }

  [[nodiscard]] std::uint32_t node_count() const { return static_cast<std::uint32_t>(node_ids_.size()); }
  [[nodiscard]] auto nodes() const { return ids_below<NodeId>(node_count()); }
  [[nodiscard]] std::string_view id(NodeId node) const { return node_ids_[index(node)]; }
  // Empty for a junction.
  [[nodiscard]] std::string_view name(NodeId node) const { return places_.name(places_.at(node)); }
  // The name, or else the id.
  [[nodiscard]] std::string_view label(NodeId node) const {
    return name(node).empty() ? id(node) : name(node);
  }
  [[nodiscard]] geo::Point point(NodeId node) const { return points_.at_or(index(node), {}); }
  [[nodiscard]] geo::Point point(PlaceId place) const;
  [[nodiscard]] NodeId node_of(StateId state) const { return topology_.state_nodes[state]; }
  [[nodiscard]] std::optional<NodeId> node_with_id(std::string_view id) const;
  // Whether some node has a position, and whether every node has.
  [[nodiscard]] bool has_points() const { return !points_.empty(); }
  [[nodiscard]] bool positioned() const { return positioned_; }

  [[nodiscard]] std::uint32_t road_count() const { return static_cast<std::uint32_t>(roads_.size()); }
  [[nodiscard]] auto roads() const { return ids_below<RoadId>(road_count()); }
  [[nodiscard]] const Road& road(RoadId road) const { return roads_[index(road)]; }
  [[nodiscard]] std::string_view id(RoadId road) const { return road_ids_[index(road)]; }
  [[nodiscard]] std::string_view name(RoadId road) const { return road_names_[index(road)]; }
  [[nodiscard]] std::string_view ref(RoadId road) const { return road_refs_[index(road)]; }
  [[nodiscard]] const Signposts& signposts() const { return signposts_; }
  // Ids, names and refs as whole columns, which end at the last road that has a text.
  [[nodiscard]] const Strings& road_ids() const { return road_ids_; }
  [[nodiscard]] const Strings& road_names() const { return road_names_; }
  [[nodiscard]] const Strings& road_refs() const { return road_refs_; }
  [[nodiscard]] NodeId tail(DirectedRoad p) const {
    return p.backward() ? road(p.road()).to : road(p.road()).from;
  }
  [[nodiscard]] NodeId head(DirectedRoad p) const { return tail(p.reversed()); }
  // The points between the road's ends.
  [[nodiscard]] std::span<const geo::Point> shape(RoadId road) const { return shapes_[road]; }
  // All its points, in the direction of travel.
  [[nodiscard]] std::vector<geo::Point> line(DirectedRoad directed_road) const;

  template <class Visit>
  void for_each_segment(RoadId id, Visit&& visit) const {
    geo::Point last = point(road(id).from);
    for (const geo::Point next : shape(id)) visit(std::exchange(last, next), next);
    visit(last, point(road(id).to));
  }

  // It reaches past longitude 180 where the road does, and is empty if an end has no position.
  [[nodiscard]] geo::Box box_of(RoadId id) const;

  [[nodiscard]] const std::vector<RoadCosts>& metrics() const { return metrics_; }
  // The default for an empty name. Fails with the list of names.
  [[nodiscard]] const Metric& metric(std::string_view name) const;
  // The metric must be one of this map's.
  [[nodiscard]] static const RoadCosts& costs(const Metric& metric) {
    return static_cast<const RoadCosts&>(metric);
  }
  [[nodiscard]] std::size_t number_of(const Metric& metric) const { return &costs(metric) - metrics_.data(); }
  [[nodiscard]] Cost turn_cost(const Metric& metric, ArcId arc) const {
    return metric.pays_turns && arc < topology_.turn_seconds.size()
               ? metric.ticks(topology_.turn_seconds[arc])
               : 0;
  }
  [[nodiscard]] Cost cost(const Metric& metric, ArcId arc) const {
    return costs(metric).cost(topology_.directed_roads[arc]) + turn_cost(metric, arc);
  }
  // With the turn onto it. `delay` is that of its whole road.
  [[nodiscard]] Cost cost(const Metric& metric, const Stretch& stretch, Cost delay = 0) const;

  // The roles of its costs: the first that measures time, and the first that measures length.
  [[nodiscard]] std::optional<Measure> time() const { return measure_of(Quantity::time); }
  [[nodiscard]] std::optional<Measure> length() const { return measure_of(Quantity::length); }
  // The metric itself if it measures that quantity, or else the one that has that role.
  [[nodiscard]] const Metric* measuring(Quantity quantity, const Metric& metric) const;
  // The length that goes with a time, or the time that goes with a length.
  [[nodiscard]] const Metric* companion(const Metric& metric) const;
  // The time and the length, with their names in results, where every result gives both. Elsewhere it is
  // empty.
  [[nodiscard]] std::vector<std::pair<std::string_view, Measure>> reported_measures() const;

  // Per state. It needs positioned().
  [[nodiscard]] const geo::Positions& positions() const;
  // Over the roads that are open and have positions.
  [[nodiscard]] const geo::BoxTree& road_tree() const;
  // Of that tree's box, in metres or the plane's unit.
  [[nodiscard]] double diagonal() const;
  [[nodiscard]] const Components& components() const;
  [[nodiscard]] std::uint32_t component_of(RoadId id) const { return components()[road(id).from]; }
  [[nodiscard]] const ComponentLengths& component_lengths() const;
  // The part that has the best-connected road.
  [[nodiscard]] std::uint32_t main_component() const;
  [[nodiscard]] const ReverseGraph& reverse_graph() const;

  // Derives every index that a compiled map holds.
  void prepare() const;
  // Whether every number in the arrays is in range, for maps that come from a file.
  [[nodiscard]] bool sound() const;

  template <class Archive>
  void fields(Archive& archive) {
    archive("info", info_);
    archive("positioned", positioned_);
    archive("node_ids", node_ids_);
    archive("points", points_);
    archive("places", places_);
    archive("roads", roads_);
    archive("road_ids", road_ids_);
    archive("road_names", road_names_);
    archive("road_refs", road_refs_);
    archive("shapes", shapes_);
    archive.optional("signposts", signposts_);
    archive("topology", topology_);
    archive("metrics", metrics_);
    archive("estimates", estimates_);
    archive("id_index", id_index_);
    archive("positions", positions_);
    archive("road_tree", road_tree_);
    archive("parts", components_);
    archive("strengths", component_lengths_);
  }

 private:
  [[nodiscard]] const StringIndex& id_index() const;
  [[nodiscard]] std::optional<Measure> measure_of(Quantity quantity) const;

  MapInfo info_;
  bool positioned_ = false;
  Places places_;
  Topology topology_;
  Strings node_ids_;
  Array<geo::Point> points_;
  Array<Road> roads_;
  Strings road_ids_;
  Strings road_names_;
  Strings road_refs_;
  Shapes<Array> shapes_;
  Signposts signposts_;
  std::vector<RoadCosts> metrics_;
  std::vector<Estimates> estimates_;

  Lazy<StringIndex> id_index_;
  std::shared_ptr<std::atomic<int>> id_scans_ = std::make_shared<std::atomic<int>>();
  Lazy<geo::Positions> positions_;
  Lazy<geo::BoxTree> road_tree_;
  Lazy<double> diagonal_;
  Lazy<Components> components_;
  Lazy<ComponentLengths> component_lengths_;
  Lazy<std::uint32_t> main_component_;
  Lazy<ReverseGraph> reverse_graph_;
};

// Appends the stretch's points; a first point that repeats the line's last is left out.
void append_points(const RoadMap& map, const Stretch& stretch, std::vector<geo::Point>& line);

}  // namespace roadstar
