#include "base/units.hpp"

#include <string>

#include "base/text.hpp"
#include "base/words.hpp"

namespace roadstar {

std::optional<Unit> unit_named(std::string_view name) {
  using enum Quantity;
  static constexpr std::pair<Unit, std::string_view> kUnits[] = {
      {{"m", length, 1}, "m metre metres meter meters"},
      {{"km", length, 1000}, "km kms kilometre kilometres kilometer kilometers"},
      {{"mi", length, 1609.344}, "mi mile miles"},
      {{"ft", length, 0.3048}, "ft foot feet"},
      {{"yd", length, 0.9144}, "yd yard yards"},
      {{"s", time, 1}, "s sec secs second seconds"},
      {{"min", time, 60}, "min mins minute minutes"},
      {{"h", time, 3600}, "h hr hrs hour hours"}};
  const std::string word = lowercase(trim(name));
  for (const auto& [unit, spellings] : kUnits) {
    if (is_one_of(word, spellings)) return unit;
  }
  return std::nullopt;
}

}  // namespace roadstar
