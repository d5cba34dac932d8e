#include "formats/mapping/costs.hpp"

#include "base/text.hpp"
#include "base/units.hpp"
#include "formats/mapping/cost_fields.hpp"
#include "formats/mapping/lengths.hpp"
#include "formats/mapping/times.hpp"
#include "map/cut_roads.hpp"

namespace roadstar::formats {
namespace {

using enum Meaning;

bool is_time_unit(std::string_view unit) {
  return unit_named(unit) && unit_named(unit)->quantity == Quantity::time;
}

class Pricer {
 public:
  explicit Pricer(Draft& draft)
      : draft_(draft), network_(draft.network), measurable_(is_measurable(network_)) {}

  void run() {
    name_units();
    times_ = times_from_speeds(draft_);
    const std::string& wanted = draft_.options.cost;
    network_.costs.push_back(wanted.empty() ? default_cost() : cost_named(wanted));
    for (NumberColumn& column : draft_.columns) {
      if (is_spare_cost(column, draft_)) network_.costs.push_back(take_cost(column, draft_));
    }
    if (times_.column) network_.costs.push_back(std::move(*times_.column));
    draft_.columns.clear();
  }

 private:
  // The field that prices the roads when the user names none.
  NumberColumn* default_field() {
    const bool lengths_first = draft_.facts.own_format && measurable_ && !is_time_unit(draft_.facts.unit);
    for (const Meaning meaning : {cost, length, time, value}) {
      if (meaning == time && lengths_first) break;
      if (NumberColumn* column = field_meaning(meaning, draft_)) return column;
    }
    return nullptr;
  }

  void name_units() {
    const NumberColumn* first = default_field();
    for (NumberColumn& column : draft_.columns) {
      std::string& unit = column.meaning.unit;
      const auto stated = draft_.facts.units.find(column.name);
      if (stated != draft_.facts.units.end()) {
        unit = stated->second;
        continue;
      }
      if (unit.empty() && &column == first) unit = draft_.facts.unit;
      if (!unit.empty() || column.meaning.meaning != length) continue;
      const LengthFit fit = fit_of(column, network_);
      unit = fit.unit.empty() ? draft_.facts.length_unit : fit.unit;
      // A GIS layer's length in no stated unit is a copy of what we can measure better.
      restated_ |= &column == first && fit.is_copy && draft_.facts.is_layer;
    }
  }

  CostColumn default_cost() {
    NumberColumn* field = default_field();
    if (field != nullptr && !restated_) return chosen(*field);
    if (field != nullptr)
      draft_.remarks.push_back(fmt::format("{} is a copy of the lines' length", quote(field->name)));
    if (network_.roads.empty()) return {"cost", draft_.facts.unit};
    if (measurable_)
      return measured(draft_.facts.own_format ? "cost" : field != nullptr ? "geodesic" : "length");
    return cost_by_elimination();
  }

  // No field's name says that it is a cost, and the roads have no length.
  CostColumn cost_by_elimination() {
    const auto is_spare = [&](NumberColumn& column) { return is_spare_cost(column, draft_); };
    const auto spare = std::ranges::find_if(draft_.columns, is_spare);
    const auto count = std::ranges::count_if(draft_.columns, is_spare);
    if (count == 1) return chosen(*spare);
    if (count > 1) {
      fail("{}: cannot tell which field is the cost; choose from {} with --cost", draft_.origins.file(),
           choices());
    }
    for (NumberColumn& column : draft_.columns) {
      if (column.count() > 0 || column.meaning.meaning >= cost) {
        fail(
            "{}: no field prices every road; if {} is the cost, --cost with its name shows what is wrong "
            "with it",
            draft_.origins.file(), quote(column.name));
      }
    }
    if (draft_.facts.own_format || !network_.points.empty()) fail_without_cost(first_unmeasurable(), "cost");
    draft_.remarks.emplace_back("no field is a cost, so each road costs 1");
    return {"roads", "", std::vector<double>(network_.roads.size(), 1)};
  }

  CostColumn cost_named(const std::string& wanted) {
    const Meaning meaning = meaning_of(wanted).meaning;
    const bool plain = meaning_of(wanted).unit.empty() && meaning >= cost && meaning <= value;
    NumberColumn* field = field_named(wanted, draft_);
    if (field == nullptr && plain) field = field_meaning(meaning, draft_);
    // Estimates are in the default cost.
    if (field != default_field() || (field == nullptr && meaning == time)) network_.estimates.clear();
    if (field != nullptr) return chosen(*field);
    if (plain && meaning == time && !times_.account.empty()) {
      if (!times_.column) throw InputError(times_.account);
      draft_.remarks.push_back(times_.account);
      times_.column->name = wanted;
      return *std::exchange(times_.column, std::nullopt);
    }
    if (measurable_ && ((plain && meaning == length) || wanted == "geodesic")) return measured(wanted);
    if (plain && (meaning == cost || meaning == value) &&
        (draft_.facts.own_format || network_.roads.empty())) {
      CostColumn usual = default_cost();
      usual.name = wanted;
      return usual;
    }
    fail("{}: the roads have no numeric field {}; choose from {}", draft_.origins.file(), quote(wanted),
         choices());
  }

  std::string choices() {
    std::string names;
    for (NumberColumn& column : draft_.columns) {
      if (is_spare_cost(column, draft_)) append_listed(names, quote(column.name));
    }
    if (measurable_ && field_meaning(length, draft_) == nullptr) append_listed(names, quote("length"));
    return names.empty() ? "none (the fields are " + draft_.road_fields + ")" : names;
  }

  CostColumn measured(std::string name) {
    CostColumn column = measured_lengths(network_, std::move(name), draft_.facts.unit);
    draft_.remarks.push_back("cost: measured length" +
                             (column.unit.empty() ? "" : ", in " + printable(column.unit)));
    return column;
  }

  CostColumn chosen(NumberColumn& column) {
    refuse_flaw(column, draft_);
    fill_with_lengths(column);
    if (const auto bad = first_unsound(column, draft_)) {
      if (std::isnan(bad->second)) fail_without_cost(bad->first, column.name);
      fail("{}: the {} is {}; it must be from 0 to {:g}, not negative or infinite",
           draft_.origins.of(bad->first), quote(column.name), bad->second, kHighestCost);
    }
    const std::string& unit = column.meaning.unit;
    draft_.remarks.push_back(fmt::format("cost: {}, in {}", quote(column.name),
                                         unit.empty() ? "no stated unit" : printable(unit)));
    return take_cost(column, draft_);
  }

  // In the map format, a road without a cost costs its length.
  void fill_with_lengths(NumberColumn& column) {
    std::string& unit = column.meaning.unit;
    const bool stands_for_length =
        draft_.facts.own_format && column.meaning.meaning == cost && (unit.empty() || unit_named(unit));
    if (!stands_for_length || is_time_unit(unit) || network_.points.empty()) return;
    const bool on_earth = network_.info.surface == geo::Surface::earth;
    for (std::uint32_t road = 0; road < column.values.size(); ++road) {
      if (!std::isnan(column.values[road])) continue;
      if (on_earth && unit.empty()) unit = unit_named("m")->symbol;
      const double size = length_of(network_, RoadId{road}) / (on_earth ? unit_named(unit)->size : 1);
      column.values[road] = std::round(size * 1e6) / 1e6;
    }
  }

  std::size_t first_unmeasurable() {
    std::uint32_t road = 0;
    while (!network_.points.empty() && !std::isnan(length_of(network_, RoadId{road}))) ++road;
    return road;
  }

  [[noreturn]] void fail_without_cost(std::size_t road, std::string_view name) {
    fail("{}: the road has no number for {}; give it one{}", draft_.origins.of(road), quote(name),
         measurable_ || !draft_.facts.own_format ? "" : ", or give its ends positions");
  }

  Draft& draft_;
  Network& network_;
  bool measurable_;
  bool restated_ = false;
  DerivedTimes times_;
};

}  // namespace

void settle_costs(Draft& draft) { Pricer(draft).run(); }

}  // namespace roadstar::formats
