#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/text.hpp"

namespace roadstar {

// A row of a table that names an enumeration's values. A value's first name is the one printed.
template <class Value>
struct Choice {
  std::string_view name;
  Value value;
};

template <class Value, std::size_t N>
std::string_view name_in(const Choice<Value> (&choices)[N], Value value) {
  for (const auto& choice : choices) {
    if (choice.value == value) return choice.name;
  }
  return {};
}

// In any letter case.
template <class Value, std::size_t N>
std::optional<Value> find_choice(const Choice<Value> (&choices)[N], std::string_view name) {
  const std::string wanted = lowercase(name);
  for (const auto& choice : choices) {
    if (choice.name == wanted) return choice.value;
  }
  return std::nullopt;
}

template <class Value, std::size_t N>
Value choose(const Choice<Value> (&choices)[N], std::string_view name, std::string_view what) {
  if (const auto value = find_choice(choices, name)) return *value;
  std::string names;
  for (const auto& choice : choices) append_listed(names, choice.name);
  fail("unknown {} {}; choose from {}", what, quote(name), names);
}

}  // namespace roadstar
