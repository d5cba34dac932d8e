#include "base/error.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "formats/mapping/cost_fields.hpp"
#include "formats/mapping/lengths.hpp"
#include "formats/mapping/speeds.hpp"
#include "formats/mapping/stages.hpp"
#include "map/geometry/cut_roads.hpp"

namespace roadstar::formats {
namespace {

using enum Meaning;
using PlannedCost = CostPlan::Cost;
using From = PlannedCost::From;

class CostPlanner {
 public:
  explicit CostPlanner(const Draft& draft)
      : draft_(draft),
        facts_(draft.facts),
        measurable_(is_measurable(draft.network)),
        default_(default_field(draft)) {}

  CostPlan plan() && {
    const NumberColumn* lengths = field_meaning(length, draft_);
    plan_.length_unit = lengths != nullptr ? unit_of(*lengths) : measured_unit(draft_.network, facts_.unit);
    const std::string& wanted = draft_.options.cost;
    const PlannedCost first = plan_.costs.emplace_back(wanted.empty() ? default_cost() : cost_named(wanted));
    for (const NumberColumn& column : draft_.columns) {
      const bool taken = first.from == From::field && first.column == number_of(&column);
      if (!taken && is_spare_cost(column, draft_)) plan_.costs.push_back(of_field(column));
    }
    if (first.from != From::speeds && has_speeds() && !road_without_time())
      plan_.costs.push_back(of_speeds("time"));
    return std::move(plan_);
  }

 private:
  [[nodiscard]] std::size_t number_of(const NumberColumn* column) const {
    return column == nullptr ? kNone : column - draft_.columns.data();
  }

  // What the file states, and else the unit in which a length fits the roads as they are drawn.
  [[nodiscard]] std::string unit_of(const NumberColumn& column) const {
    if (const auto stated = facts_.units.find(column.name); stated != facts_.units.end())
      return stated->second;
    // Beside "length_tf", "length_ft" is not in feet.
    const NumberColumn* reverse = reverse_of(column, draft_);
    const bool from_to = reverse != nullptr && column.meaning.stem == reverse->meaning.stem + "ft";
    std::string unit = from_to ? reverse->meaning.unit : column.meaning.unit;
    if (unit.empty() && &column == default_) unit = facts_.unit;
    if (!unit.empty() || column.meaning.meaning != length) return unit;
    const std::string drawn = fit_of(column, draft_.network).unit;
    // Some GMNS networks give links in their unit for short lengths.
    const bool is_short = !drawn.empty() && drawn == facts_.short_length_unit;
    return facts_.length_unit.empty() || is_short ? drawn : facts_.length_unit;
  }

  [[nodiscard]] PlannedCost of_field(const NumberColumn& column) const {
    return {From::field, column.name, unit_of(column), number_of(&column),
            number_of(reverse_of(column, draft_))};
  }

  [[nodiscard]] bool has_speeds() const {
    return field_meaning(speed, draft_) != nullptr && field_meaning(time, draft_) == nullptr &&
           (field_meaning(length, draft_) != nullptr || (measurable_ && draft_.unreadable_line.empty()));
  }

  [[nodiscard]] PlannedCost of_speeds(const std::string& name) const {
    const NumberColumn* lengths = field_meaning(length, draft_);
    return {From::speeds, name, unit_named(plan_.length_unit) ? "s" : "", number_of(lengths),
            number_of(lengths != nullptr ? reverse_of(*lengths, draft_) : nullptr)};
  }

  [[nodiscard]] std::optional<std::size_t> road_without_time() const {
    const NumberColumn* lengths = field_meaning(length, draft_);
    if (const auto bad = lengths != nullptr ? first_unsound(*lengths, draft_) : std::nullopt)
      return bad->first;
    const Speeds speeds(draft_, plan_.length_unit);
    for (std::size_t road = 0; road < draft_.network.roads.size(); ++road) {
      for (const bool backward : {false, true}) {
        if (draft_.network.roads[road].open(backward) && std::isnan(speeds.of(road, backward))) return road;
      }
    }
    return std::nullopt;
  }

  PlannedCost default_cost() {
    // A GIS layer's length in no stated unit is a copy of what we can measure better.
    const bool is_copy = default_ != nullptr && facts_.is_layer && default_->meaning.meaning == length &&
                         default_->meaning.unit.empty() && facts_.unit.empty() &&
                         !facts_.units.contains(default_->name) && reverse_of(*default_, draft_) == nullptr &&
                         fit_of(*default_, draft_.network).is_copy;
    if (default_ != nullptr && !is_copy) return chosen(*default_);
    if (is_copy) plan_.account = fmt::format("{} is a copy of the lines' length; ", quote(default_->name));
    if (draft_.network.roads.empty()) return {From::counting, "cost", facts_.unit};
    if (measurable_) return measured(facts_.own_format ? "cost" : is_copy ? "geodesic" : "length");
    return cost_by_elimination();
  }

  // No field's name says that it is a cost, and the roads have no length.
  PlannedCost cost_by_elimination() {
    const auto is_spare = [&](const NumberColumn& column) { return is_spare_cost(column, draft_); };
    const auto count = std::ranges::count_if(draft_.columns, is_spare);
    if (count == 1) return chosen(*std::ranges::find_if(draft_.columns, is_spare));
    if (count > 1) {
      fail("{}: cannot tell which field is the cost; choose from {} with " OPTION("cost"),
           draft_.origins.file(), choices());
    }
    if (!draft_.unreadable_line.empty()) throw InputError(draft_.unreadable_line);
    for (const NumberColumn& column : draft_.columns) {
      if (column.count() > 0 || column.meaning.meaning >= cost) {
        fail("{}: no field prices every road; if {} is the cost, " OPTION(
                 "cost") " with its name shows what is wrong with it",
             draft_.origins.file(), quote(column.name));
      }
    }
    if (facts_.own_format || !draft_.network.points.empty()) {
      std::uint32_t road = 0;
      while (!std::isnan(length_or_nan(road))) ++road;
      fail_without_cost(road, "cost");
    }
    plan_.account = "no field is a cost, so each road costs 1";
    return {From::counting, "roads"};
  }

  PlannedCost cost_named(const std::string& wanted) {
    const Meaning meaning = meaning_of(wanted).meaning;
    const bool plain = meaning_of(wanted).unit.empty() && meaning >= cost && meaning <= value;
    const NumberColumn* field = field_named(wanted, draft_);
    if (field == nullptr && plain) field = field_meaning(meaning, draft_);
    // Estimates are in the default cost.
    plan_.keeps_estimates = field == default_ && (field != nullptr || meaning != time);
    if (field != nullptr && field->meaning.reverse) {
      fail("{}: {} is the cost against each road's direction; give " OPTION(
               "cost") " the field that goes with it: {}",
           draft_.origins.file(), quote(wanted), choices());
    }
    if (field != nullptr) return chosen(*field);
    if (plain && meaning == time && has_speeds()) {
      const NumberColumn& speeds = *field_meaning(speed, draft_);
      if (const auto road = road_without_time()) {
        fail("{}: the road has no time; it needs a length and a {} above 0", draft_.origins.of(*road),
             quote(speeds.name));
      }
      plan_.account =
          unit_named(plan_.length_unit)
              ? fmt::format("cost: time in s, from length and {} in {}", quote(speeds.name),
                            Speeds(draft_, plan_.length_unit).unit_of(speeds))
              : fmt::format("cost: time, from length and {} in no stated unit", quote(speeds.name));
      return of_speeds(wanted);
    }
    if (measurable_ && ((plain && meaning == length) || wanted == "geodesic")) return measured(wanted);
    if (plain && (meaning == cost || meaning == value) &&
        (facts_.own_format || draft_.network.roads.empty())) {
      PlannedCost usual = default_cost();
      usual.name = wanted;
      return usual;
    }
    fail("{}: the roads have no numeric field {}; choose from {}", draft_.origins.file(), quote(wanted),
         choices());
  }

  [[nodiscard]] std::string choices() const {
    std::string names;
    for (const NumberColumn& column : draft_.columns) {
      if (is_spare_cost(column, draft_)) append_listed(names, quote(column.name));
    }
    if (measurable_ && field_meaning(length, draft_) == nullptr) append_listed(names, quote("length"));
    return names.empty() ? "none (the fields are " + draft_.road_fields + ")" : names;
  }

  PlannedCost measured(std::string name) {
    if (!draft_.unreadable_line.empty()) throw InputError(draft_.unreadable_line);
    const std::string unit = measured_unit(draft_.network, facts_.unit);
    plan_.account += "cost: measured length" + (unit.empty() ? "" : ", in " + printable(unit));
    return {From::lines, std::move(name), unit};
  }

  [[nodiscard]] double length_or_nan(std::uint32_t road) const {
    return draft_.network.points.empty() ? NAN : length_of(draft_.network, RoadId{road});
  }

  PlannedCost chosen(const NumberColumn& column) {
    refuse_flaw(column, draft_);
    PlannedCost planned = of_field(column);
    // In the map format, a road without a cost costs its length.
    const auto unit = unit_named(planned.unit);
    const bool may_fill = facts_.own_format && column.meaning.meaning == cost &&
                          (planned.unit.empty() || (unit && unit->quantity == Quantity::length));
    const auto is_filled = [&](std::size_t road) {
      const bool filled = may_fill && !std::isnan(length_or_nan(road));
      planned.blank_is_length |= filled;
      return filled;
    };
    if (const auto bad = first_unsound(column, draft_, is_filled)) {
      if (std::isnan(bad->second)) fail_without_cost(bad->first, column.name);
      fail("{}: the {} is {}; it must be from 0 to {:g}, not negative or infinite",
           draft_.origins.of(bad->first), quote(column.name), bad->second, kHighestCost);
    }
    if (planned.blank_is_length && planned.unit.empty()) planned.unit = measured_unit(draft_.network, "");
    plan_.account += fmt::format(
        "cost: {}{}, in {}", quote(column.name),
        planned.reverse == kNone ? "" : " and back " + quote(draft_.columns[planned.reverse].name),
        planned.unit.empty() ? "no stated unit" : printable(planned.unit));
    return planned;
  }

  [[noreturn]] void fail_without_cost(std::size_t road, std::string_view name) const {
    fail("{}: the road has no number for {}; give it one{}", draft_.origins.of(road), quote(name),
         measurable_ || !facts_.own_format ? "" : ", or give its ends positions");
  }

  const Draft& draft_;
  const Facts& facts_;
  bool measurable_;
  const NumberColumn* default_;
  CostPlan plan_;
};

}  // namespace

CostPlan plan_costs(const Draft& draft) { return CostPlanner(draft).plan(); }

}  // namespace roadstar::formats
