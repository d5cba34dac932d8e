#include "server/request/target.hpp"

#include <charconv>
#include <cmath>

namespace roadstar::server {
namespace {

// A plus is a space in options only.
std::string decoded(std::string_view text, char plus) {
  std::string out;
  out.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '%') {
      out += text[i] == '+' ? plus : text[i];
      continue;
    }
    const std::string_view digits = text.substr(i + 1, 2);
    unsigned char byte = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr - digits.data() != 2)
      refuse("InvalidUrl", "{} is not a percent escape; write a percent sign as %25",
             quote(text.substr(i, 3)));
    out += static_cast<char>(byte);
    i += 2;
  }
  return out;
}

// An encoded polyline in the path may hold question marks, but never a closing parenthesis.
std::size_t start_of_options(std::string_view text) {
  const std::size_t mark = text.find('?');
  if (text.substr(0, mark).find("/polyline") == std::string_view::npos) return mark;
  const std::size_t closing = std::min(text.find(')'), text.find("%29"));
  return closing == std::string_view::npos ? mark : text.find('?', closing);
}

}  // namespace

Target::Target(std::string_view text) {
  const std::size_t mark = start_of_options(text);
  path_ = decoded(text.substr(0, mark), '+');
  if (mark == std::string_view::npos) return;
  for (const std::string_view option : split(text.substr(mark + 1), '&')) {
    if (option.empty()) continue;
    const std::string_view name = option.substr(0, option.find('='));
    options_.push_back(
        {decoded(name, ' '), decoded(option.substr(std::min(name.size() + 1, option.size())), ' ')});
  }
}

std::vector<std::string> Target::texts(std::string_view name) {
  std::vector<std::string> values;
  for (Option& option : options_) {
    if (option.name != name) continue;
    option.read = true;
    values.push_back(option.value);
  }
  return values;
}

std::optional<std::string_view> Target::text(std::string_view name) {
  std::optional<std::string_view> value;
  for (Option& option : options_) {
    if (option.name != name) continue;
    if (value && value != option.value) refuse("InvalidQuery", "{} is given twice; give it once", name);
    option.read = true;
    value = option.value;
  }
  return value;
}

std::string Target::required(std::string_view name) {
  const auto value = text(name);
  if (!value) refuse("InvalidQuery", "the option {} is missing", name);
  return std::string(*value);
}

bool Target::flag(std::string_view name, bool otherwise) {
  const auto value = text(name);
  if (value && value != "true" && value != "false")
    refuse("InvalidQuery", "{} needs true or false, not {}", name, quote(*value));
  return value ? value == "true" : otherwise;
}

std::optional<double> Target::number(std::string_view name) {
  const auto value = text(name);
  return value ? std::optional(number_in(*value, name)) : std::nullopt;
}

std::optional<std::size_t> Target::count(std::string_view name) {
  const auto value = text(name);
  return value ? std::optional(count_in(*value, name)) : std::nullopt;
}

void Target::finish() const {
  for (const Option& option : options_) {
    if (!option.read) refuse("InvalidQuery", "this service has no option {}", quote(option.name));
  }
}

double number_in(std::string_view text, std::string_view what) {
  const auto number = parse_number(text);
  if (!number || !std::isfinite(*number))
    refuse("InvalidQuery", "{} needs a number, not {}", what, quote(text));
  return *number;
}

std::size_t count_in(std::string_view text, std::string_view what) {
  std::size_t count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  if (error != std::errc() || end != text.data() + text.size())
    refuse("InvalidQuery", "{} needs a whole number, not {}", what, quote(text));
  return count;
}

}  // namespace roadstar::server
