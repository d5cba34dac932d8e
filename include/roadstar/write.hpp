#pragma once

#include "roadstar/results.hpp"

namespace roadstar::output {

enum class Format { text, json, csv, geojson, gpx, svg, dot };

// How text for people looks.
struct Style {
  bool colour = false;
  std::optional<Unit> length_unit;  // none: each cost's own
  Spelling spelling = as_keyword;

  [[nodiscard]] std::string strong(std::string_view text) const { return paint("1", text); }
  [[nodiscard]] std::string faint(std::string_view text) const { return paint("2", text); }
  [[nodiscard]] std::string good(std::string_view text) const { return paint("32", text); }
  [[nodiscard]] std::string doubtful(std::string_view text) const { return paint("33", text); }
  [[nodiscard]] std::string bad(std::string_view text) const { return paint("1;31", text); }

 private:
  [[nodiscard]] std::string paint(std::string_view code, std::string_view text) const;
};

// A result as the command line prints it.
std::string write_route(const Route& route, Format format, const Style& style = {});
std::string write_tour(const Tour& tour, Format format, const Style& style = {});
std::string write_reach(const Reach& reach, Format format, const Style& style = {});

}  // namespace roadstar::output
