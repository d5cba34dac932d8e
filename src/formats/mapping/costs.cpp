#include "formats/mapping/costs.hpp"

#include "base/text.hpp"
#include "base/units.hpp"
#include "formats/mapping/directions.hpp"
#include "formats/mapping/lengths.hpp"
#include "formats/mapping/record.hpp"
#include "map/cut_roads.hpp"

namespace roadstar::formats {
namespace {

using enum Meaning;

bool is_cost(double number) { return number >= 0 && number <= kHighestCost; }
bool is_time_unit(std::string_view unit) {
  return unit_named(unit) && unit_named(unit)->quantity == Quantity::time;
}

class Pricer {
 public:
  explicit Pricer(Draft& draft)
      : draft_(draft), network_(draft.network), measurable_(is_measurable(network_)) {}

  void run() {
    name_units();
    std::optional<CostColumn> timed = time_from_speeds();
    const std::string& wanted = draft_.options.cost;
    network_.costs.push_back(wanted.empty() ? default_cost() : cost_named(wanted, timed));
    for (NumberColumn& column : draft_.columns) {
      if (is_spare_cost(column)) network_.costs.push_back(take(column));
    }
    if (timed) network_.costs.push_back(std::move(*timed));
    draft_.columns.clear();
    if (draft_.options.directed == false) open_both_ways();
  }

 private:
  NumberColumn* best(Meaning meaning) {
    NumberColumn* found = nullptr;
    for (NumberColumn& column : draft_.columns) {
      if (column.meaning.meaning != meaning || column.meaning.reverse) continue;
      if (!column.has_numbers() && !column.flaw && meaning != cost) continue;
      // In a GIS layer, a field that few lines have is a remark on them.
      if (draft_.facts.is_layer && meaning != cost && 2 * column.count() <= network_.roads.size()) continue;
      if (found == nullptr || column.meaning.rank < found->meaning.rank) found = &column;
    }
    return found;
  }

  NumberColumn* named(std::string_view word) {
    NumberColumn* found = nullptr;
    for (NumberColumn& column : draft_.columns) {
      if (column.values.empty()) continue;
      if (column.name == word) return &column;
      if (found == nullptr && is_field(word, column.name, column.position)) found = &column;
    }
    return found;
  }

  // The field that prices the roads when the user names none.
  NumberColumn* default_field() {
    const bool lengths_first = draft_.facts.own_format && measurable_ && !is_time_unit(draft_.facts.unit);
    for (const Meaning meaning : {cost, length, time, value}) {
      if (meaning == time && lengths_first) break;
      if (NumberColumn* column = best(meaning)) return column;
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
    const auto is_spare = [&](NumberColumn& column) { return is_spare_cost(column); };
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

  CostColumn cost_named(const std::string& wanted, std::optional<CostColumn>& timed) {
    const Meaning meaning = meaning_of(wanted).meaning;
    const bool plain = meaning_of(wanted).unit.empty() && meaning >= cost && meaning <= value;
    NumberColumn* field = named(wanted);
    if (field == nullptr && plain) field = best(meaning);
    // Estimates are in the default cost.
    if (field != default_field() || (field == nullptr && meaning == time)) network_.estimates.clear();
    if (field != nullptr) return chosen(*field);
    if (plain && meaning == time && timed) {
      draft_.remarks.push_back(fmt::format("cost: time from length and {}{}", quote(best(speed)->name),
                                           timed->unit.empty() ? "" : ", in " + timed->unit));
      timed->name = wanted;
      return *std::exchange(timed, std::nullopt);
    }
    if (plain && meaning == time && !speed_flaw_.empty()) throw InputError(speed_flaw_);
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
      if (is_spare_cost(column)) append_listed(names, quote(column.name));
    }
    if (measurable_ && best(length) == nullptr) append_listed(names, quote("length"));
    return names.empty() ? "none (the fields are " + draft_.road_fields + ")" : names;
  }

  CostColumn measured(std::string name) {
    CostColumn column = measured_lengths(network_, std::move(name), draft_.facts.unit);
    draft_.remarks.push_back("cost: measured length" +
                             (column.unit.empty() ? "" : ", in " + printable(column.unit)));
    return column;
  }

  CostColumn chosen(NumberColumn& column) {
    if (column.flaw) {
      fail("{}: the {} is {}; {}", draft_.origins.of(column.flaw->road), quote(column.name),
           quote(column.flaw->text), column.flaw->remedy);
    }
    fill_with_lengths(column);
    if (const auto bad = first_bad(column)) {
      if (std::isnan(bad->second)) fail_without_cost(bad->first, column.name);
      fail("{}: the {} is {}; it must be from 0 to {:g}, not negative or infinite",
           draft_.origins.of(bad->first), quote(column.name), bad->second, kHighestCost);
    }
    const std::string& unit = column.meaning.unit;
    draft_.remarks.push_back(fmt::format("cost: {}, in {}", quote(column.name),
                                         unit.empty() ? "no stated unit" : printable(unit)));
    return take(column);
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
         measurable_ ? "" : ", or give its ends positions");
  }

  // The first road with an open direction that has no sound value, and that value.
  std::optional<std::pair<std::size_t, double>> first_bad(const NumberColumn& column) {
    const NumberColumn* reverse = reverse_of(column, draft_);
    for (std::size_t i = 0; i < column.values.size(); ++i) {
      const double along = column.values[i];
      const double back = reverse == nullptr || std::isnan(reverse->values[i]) ? along : reverse->values[i];
      if (!is_cost(along) && network_.roads[i].open(false)) return {{i, along}};
      if (!is_cost(back) && network_.roads[i].open(true)) return {{i, back}};
    }
    return std::nullopt;
  }

  bool is_spare_cost(const NumberColumn& column) {
    const Meaning meaning = column.meaning.meaning;
    if (!column.has_numbers() || column.values.empty() || column.flaw || column.meaning.reverse) return false;
    if (!may_be_cost(meaning) || meaning == speed || first_bad(column)) return false;
    const bool is_flag =
        meaning < cost && std::ranges::all_of(column.values, [](double v) { return v == 0 || v == 1; });
    return !is_flag || draft_.facts.units.contains(column.name);
  }

  CostColumn take(NumberColumn& column) {
    NumberColumn* reverse = reverse_of(column, draft_);
    CostColumn taken{column.name, column.meaning.unit, std::exchange(column.values, {})};
    if (reverse != nullptr) taken.backward = std::exchange(reverse->values, {});
    for (std::size_t i = 0; i < taken.forward.size(); ++i) {
      if (reverse != nullptr && std::isnan(taken.backward[i])) taken.backward[i] = taken.forward[i];
      if (reverse != nullptr && !is_cost(taken.backward[i])) taken.backward[i] = 0;
      if (!is_cost(taken.forward[i])) taken.forward[i] = 0;
    }
    return taken;
  }

  // In seconds; or else in the hours of a speed whose unit of length is the lengths' unknown one.
  std::optional<CostColumn> time_from_speeds() {
    const NumberColumn* speeds = best(speed);
    const NumberColumn* lengths = best(length);
    if (speeds == nullptr || best(time) != nullptr || (lengths == nullptr && !measurable_))
      return std::nullopt;
    for (std::size_t i = 0; i < speeds->values.size(); ++i) {
      const bool sound = speeds->values[i] > 0 && is_cost(speeds->values[i]) &&
                         (lengths == nullptr || is_cost(lengths->values[i]));
      if (sound) continue;
      speed_flaw_ = fmt::format("{}: the road has no time; it needs a length and a {} above 0",
                                draft_.origins.of(i), quote(speeds->name));
      return std::nullopt;
    }
    CostColumn times = lengths == nullptr ? measured_lengths(network_, "", draft_.facts.unit)
                                          : CostColumn{"", lengths->meaning.unit, lengths->values};
    const auto unit = unit_named(times.unit);
    std::string speed_unit = speeds->meaning.unit.empty() ? draft_.facts.speed_unit : speeds->meaning.unit;
    if (speed_unit.empty() && unit && (unit->symbol == "mi" || unit->symbol == "ft")) speed_unit = "mph";
    const double factor = unit ? unit->size / metres_per_second(speed_unit) : 1;
    for (std::size_t i = 0; i < times.forward.size(); ++i) times.forward[i] *= factor / speeds->values[i];
    if (!std::ranges::all_of(times.forward, is_cost)) return std::nullopt;
    return CostColumn{"time", unit ? "s" : "", std::move(times.forward), {}, true};
  }

  // Each direction of a road with two costs stands for a two-way road, so the cheaper one counts.
  void open_both_ways() {
    for (std::size_t i = 0; i < network_.roads.size(); ++i) {
      Road& road = network_.roads[i];
      const CostColumn& first = network_.costs[0];
      const bool back =
          road.open(true) &&
          (!road.open(false) || (!first.backward.empty() && first.backward[i] < first.forward[i]));
      for (CostColumn& column : network_.costs) {
        if (back && !column.backward.empty()) column.forward[i] = column.backward[i];
      }
      if (road.has(Road::kTwoWay)) road.flags |= Road::kTwoWay;
    }
    for (CostColumn& column : network_.costs) column.backward = std::vector<double>();
  }

  Draft& draft_;
  Network& network_;
  bool measurable_;
  bool restated_ = false;
  std::string speed_flaw_;
};

}  // namespace

void settle_costs(Draft& draft) { Pricer(draft).run(); }

}  // namespace roadstar::formats
