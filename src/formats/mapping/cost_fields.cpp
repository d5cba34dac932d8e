#include "formats/mapping/cost_fields.hpp"

#include "base/text.hpp"
#include "formats/mapping/record.hpp"

namespace roadstar::formats {

NumberColumn* field_meaning(Meaning meaning, Draft& draft) {
  NumberColumn* found = nullptr;
  for (NumberColumn& column : draft.columns) {
    if (column.meaning.meaning != meaning || column.meaning.reverse) continue;
    // In a GIS layer, a field that few lines have is a remark on them.
    const bool usable = draft.facts.is_layer ? 2 * column.count() > draft.network.roads.size()
                                             : column.has_numbers() || column.flaw;
    if (!usable && lowercase(column.name) != "cost") continue;
    if (found == nullptr || column.meaning.rank < found->meaning.rank) found = &column;
  }
  return found;
}

NumberColumn* field_named(std::string_view word, Draft& draft) {
  NumberColumn* found = nullptr;
  for (NumberColumn& column : draft.columns) {
    if (column.values.empty()) continue;
    if (column.name == word) return &column;
    if (found == nullptr && is_field(word, column.name, column.position)) found = &column;
  }
  return found;
}

NumberColumn* reverse_of(const NumberColumn& column, Draft& draft) {
  if (column.meaning.reverse || !column.has_numbers()) return nullptr;
  const std::string name = lowercase(column.name);
  NumberColumn* found = nullptr;
  for (NumberColumn& other : draft.columns) {
    if (!other.meaning.reverse || other.values.size() != column.values.size()) continue;
    if (lowercase(other.name) == "reverse_" + name) return &other;
    const bool alike = other.meaning.meaning == column.meaning.meaning &&
                       other.meaning.unit == column.meaning.unit &&
                       column.meaning.rank <= other.meaning.rank && column.meaning.known();
    if (alike) found = &other;
  }
  return found;
}

void refuse_flaw(const NumberColumn& column, const Draft& draft) {
  if (!column.flaw) return;
  fail("{}: the {} is {}; {}", draft.origins.of(column.flaw->road), quote(column.name),
       quote(column.flaw->text), column.flaw->remedy);
}

std::optional<std::pair<std::size_t, double>> first_unsound(const NumberColumn& column, Draft& draft) {
  const NumberColumn* reverse = reverse_of(column, draft);
  for (std::size_t i = 0; i < column.values.size(); ++i) {
    const double along = column.values[i];
    const double back = reverse == nullptr || std::isnan(reverse->values[i]) ? along : reverse->values[i];
    if (!is_cost(along) && draft.network.roads[i].open(false)) return {{i, along}};
    if (!is_cost(back) && draft.network.roads[i].open(true)) return {{i, back}};
  }
  return std::nullopt;
}

bool is_spare_cost(const NumberColumn& column, Draft& draft) {
  const Meaning meaning = column.meaning.meaning;
  if (!column.has_numbers() || column.values.empty() || column.flaw || column.meaning.reverse) return false;
  if (!may_be_cost(meaning) || meaning == Meaning::speed || first_unsound(column, draft)) return false;
  const bool is_flag = meaning < Meaning::cost &&
                       std::ranges::all_of(column.values, [](double v) { return v == 0 || v == 1; });
  return !is_flag || draft.facts.units.contains(column.name);
}

CostColumn take_cost(NumberColumn& column, Draft& draft) {
  NumberColumn* reverse = reverse_of(column, draft);
  CostColumn taken{column.name, column.meaning.unit, std::exchange(column.values, {})};
  if (reverse != nullptr) taken.backward = std::exchange(reverse->values, {});
  for (std::size_t i = 0; i < taken.forward.size(); ++i) {
    if (reverse != nullptr && std::isnan(taken.backward[i])) taken.backward[i] = taken.forward[i];
    if (reverse != nullptr && !is_cost(taken.backward[i])) taken.backward[i] = 0;
    if (!is_cost(taken.forward[i])) taken.forward[i] = 0;
  }
  return taken;
}

}  // namespace roadstar::formats
