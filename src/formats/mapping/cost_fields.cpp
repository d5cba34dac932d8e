#include "formats/mapping/cost_fields.hpp"

#include "base/text.hpp"
#include "base/units.hpp"
#include "formats/mapping/lengths.hpp"
#include "formats/mapping/record.hpp"

namespace roadstar::formats {
namespace {

// The field that a reverse field goes with: by its name, as "time_ab" with "time_ba", or else by its meaning.
const NumberColumn* forward_of(const NumberColumn& reverse, const Draft& draft) {
  const FieldMeaning& own = reverse.meaning;
  const bool named_by_user = own.rank == 0;
  const NumberColumn* found = nullptr;
  for (const NumberColumn& column : draft.columns) {
    const FieldMeaning& other = column.meaning;
    if (other.reverse || !column.has_numbers()) continue;
    if (other.stem == own.stem + "ft" || (other.stem == own.stem && (found == nullptr || other.forward)))
      found = &column;
  }
  if (found != nullptr && !named_by_user) return found;
  const NumberColumn* chosen = field_named(draft.options.cost, draft);
  if (named_by_user && chosen != nullptr && own.meaning == Meaning::cost) return chosen;
  const NumberColumn* alike = own.known() ? field_meaning(own.meaning, draft) : nullptr;
  if (alike != nullptr) return named_by_user || alike->meaning.unit == own.unit ? alike : nullptr;
  return own.meaning == Meaning::cost && own.unit.empty() ? default_field(draft) : found;
}

}  // namespace

const NumberColumn* field_meaning(Meaning meaning, const Draft& draft) {
  const NumberColumn* found = nullptr;
  for (const NumberColumn& column : draft.columns) {
    if (column.meaning.meaning != meaning || column.meaning.reverse) continue;
    // In a GIS layer, a field that few lines have is a remark on them.
    const bool usable = draft.facts.is_layer ? 2 * column.count() > draft.network.roads.size()
                                             : column.has_numbers() || column.flaw;
    if (!usable && lowercase(column.name) != "cost") continue;
    const auto doubt = [](const NumberColumn& each) {
      return std::pair(each.meaning.rank, !each.meaning.forward);
    };
    if (found == nullptr || doubt(column) < doubt(*found)) found = &column;
  }
  return found;
}

const NumberColumn* field_named(std::string_view word, const Draft& draft) {
  const NumberColumn* found = nullptr;
  for (const NumberColumn& column : draft.columns) {
    if (column.values.empty() || word.empty()) continue;
    if (column.name == word) return &column;
    if (found == nullptr && is_field(word, column.name, column.position)) found = &column;
  }
  return found;
}

const NumberColumn* default_field(const Draft& draft) {
  using enum Meaning;
  const auto unit = unit_named(draft.facts.unit);
  const bool in_time = unit && unit->quantity == Quantity::time;
  for (const Meaning meaning : {cost, length, time, value}) {
    if (meaning == time && draft.facts.own_format && !in_time && is_measurable(draft.network)) break;
    if (const NumberColumn* column = field_meaning(meaning, draft)) return column;
  }
  return nullptr;
}

const NumberColumn* reverse_of(const NumberColumn& column, const Draft& draft) {
  for (const NumberColumn& other : draft.columns) {
    if (other.meaning.reverse && !other.values.empty() && forward_of(other, draft) == &column) return &other;
  }
  return nullptr;
}

void refuse_flaw(const NumberColumn& column, const Draft& draft) {
  if (!column.flaw) return;
  fail("{}: the {} is {}; {}", draft.origins.of(column.flaw->road), quote(column.name),
       quote(column.flaw->text), column.flaw->remedy);
}

std::optional<std::pair<std::size_t, double>> first_unsound(
    const NumberColumn& column, const Draft& draft, const std::function<bool(std::size_t)>& may_be_blank) {
  const NumberColumn* reverse = reverse_of(column, draft);
  for (std::size_t i = 0; i < column.values.size(); ++i) {
    const double along =
        std::isnan(column.values[i]) && may_be_blank && may_be_blank(i) ? 0 : column.values[i];
    const double back = reverse == nullptr || std::isnan(reverse->values[i]) ? along : reverse->values[i];
    if (!is_cost(along) && draft.network.roads[i].open(false)) return {{i, along}};
    if (!is_cost(back) && draft.network.roads[i].open(true)) return {{i, back}};
  }
  return std::nullopt;
}

bool is_spare_cost(const NumberColumn& column, const Draft& draft) {
  const Meaning meaning = column.meaning.meaning;
  if (!column.has_numbers() || column.values.empty() || column.flaw || column.meaning.reverse) return false;
  if (!may_be_cost(meaning) || meaning == Meaning::speed || first_unsound(column, draft)) return false;
  const bool is_flag = meaning < Meaning::cost &&
                       std::ranges::all_of(column.values, [](double v) { return v == 0 || v == 1; });
  return !is_flag || draft.facts.units.contains(column.name);
}

}  // namespace roadstar::formats
