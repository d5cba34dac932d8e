#include "output/syntax/format.hpp"

#include "base/choice.hpp"

namespace roadstar::output {
namespace {

constexpr Choice<Format> kFormats[] = {
    {"text", Format::text}, {"json", Format::json}, {"csv", Format::csv}, {"geojson", Format::geojson},
    {"gpx", Format::gpx},   {"svg", Format::svg},   {"dot", Format::dot}};
constexpr Choice<Format> kOtherExtensions[] = {
    {"txt", Format::text}, {"jsonl", Format::json}, {"gv", Format::dot}};

}  // namespace

std::string_view name_of(Format format) { return name_in(kFormats, format); }

Format format_named(std::string_view name) { return choose(kFormats, name, "format"); }

std::optional<Format> format_of_file(std::string_view path) {
  const auto dot = path.rfind('.');
  if (dot == std::string_view::npos) return std::nullopt;
  const auto format = find_choice(kFormats, path.substr(dot + 1));
  return format ? format : find_choice(kOtherExtensions, path.substr(dot + 1));
}

std::string Style::paint(std::string_view code, std::string_view text) const {
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

}  // namespace roadstar::output
