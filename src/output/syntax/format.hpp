#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "base/units.hpp"

namespace roadstar::output {

enum class Format { text, json, csv, geojson, gpx, svg, dot };

std::string_view name_of(Format format);
Format format_named(std::string_view name);
// The format that a file's extension implies.
std::optional<Format> format_of_file(std::string_view path);
// Fails if the file's name promises a format that roadstar does not write, such as PDF.
void refuse_foreign_format(std::string_view path, std::string_view remedy);

// How text for people looks.
struct Style {
  bool colour = false;
  std::optional<Unit> length_unit;  // none: each cost's own

  [[nodiscard]] std::string strong(std::string_view text) const { return paint("1", text); }
  [[nodiscard]] std::string faint(std::string_view text) const { return paint("2", text); }
  [[nodiscard]] std::string good(std::string_view text) const { return paint("32", text); }
  [[nodiscard]] std::string doubtful(std::string_view text) const { return paint("33", text); }
  [[nodiscard]] std::string bad(std::string_view text) const { return paint("1;31", text); }

 private:
  [[nodiscard]] std::string paint(std::string_view code, std::string_view text) const;
};

}  // namespace roadstar::output
