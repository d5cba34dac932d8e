#pragma once

#include <optional>

#include "map/conditions.hpp"
#include "map/location.hpp"

namespace roadstar {

// A road, or a part of one, as a route travels it.
struct Stretch {
  Passage passage;
  ArcId arc = kNone;  // the arc that turns into it; none where the route starts in mid-road
  double from = 0;    // fractions of the road, in the direction of travel
  double to = 1;
};

// How a location joins the graph: a state, and the stretch between the two if the location is in mid-road.
struct Anchor {
  StateId state;
  Cost cost = 0;
  std::optional<Stretch> stretch;
};

// A map under one cost and today's conditions: what travelling any part of it costs.
class Pricing {
 public:
  // All three must outlive this.
  Pricing(const RoadMap& map, const Metric& metric, const Conditions* conditions = nullptr)
      : map_(&map),
        metric_(&metric),
        conditions_(conditions != nullptr && !conditions->empty() ? conditions : nullptr),
        usual_(&map.arc_costs(metric)) {}

  [[nodiscard]] const RoadMap& map() const { return *map_; }
  [[nodiscard]] const Metric& metric() const { return *metric_; }
  [[nodiscard]] bool is_usual() const { return conditions_ == nullptr; }
  // Only when not usual.
  [[nodiscard]] const Conditions& conditions() const { return *conditions_; }
  [[nodiscard]] const ArcCosts& usual_costs() const { return *usual_; }

  // kUnreachable for a closed road.
  [[nodiscard]] Cost cost(ArcId arc) const {
    if (is_usual()) return (*usual_)[arc];
    const Passage passage = map_->topology().passages[arc];
    return conditions_->closes(*map_, passage.road()) ? kUnreachable
                                                      : (*usual_)[arc] + conditions_->delay(passage);
  }
  [[nodiscard]] Cost cost(const Stretch& stretch) const {
    return stretch.arc != kNone && stretch.from == 0 && stretch.to == 1 ? cost(stretch.arc)
                                                                        : cost_of_part(stretch);
  }
  [[nodiscard]] Cost cost(std::span<const Stretch> stretches) const;

  [[nodiscard]] Stretch whole(ArcId arc) const { return {map_->topology().passages[arc], arc}; }
  // Of equals, the first in the file.
  [[nodiscard]] ArcId cheapest_arc(StateId tail, StateId head) const;

  // The states that a route from the location can be in first, and those that it can reach it from.
  [[nodiscard]] std::vector<Anchor> departures(const Location& from) const;
  [[nodiscard]] std::vector<Anchor> arrivals(const Location& to) const;
  // The cheapest way between two points of one road that stays on it.
  [[nodiscard]] std::optional<Stretch> along_one_road(const Location& from, const Location& to) const;

 private:
  [[nodiscard]] Cost cost_of_part(const Stretch& stretch) const;
  // The arc of a trip that has no history yet.
  [[nodiscard]] ArcId first_arc_of(Passage passage) const;
  template <class Visit>
  void for_each_open_passage(const Location& location, Visit visit) const;

  const RoadMap* map_;
  const Metric* metric_;
  const Conditions* conditions_;
  const ArcCosts* usual_;
};

// Appends the stretch's points; a first point that repeats the line's last is left out.
void append_points(const RoadMap& map, const Stretch& stretch, std::vector<geo::Point>& line);

}  // namespace roadstar
