#pragma once

#include <span>
#include <string>
#include <vector>

#include "map/road_map.hpp"
#include "output/syntax/format.hpp"
#include "roadstar/results.hpp"

namespace roadstar::output {

// The answers to a file of queries: CSV, a JSON result per line, or a GeoJSON feature each.
class PairRows {
 public:
  struct Query {
    std::string_view from, to;
    std::span<const std::string_view> others;  // cells to pass through
  };

  PairRows(const RoadMap& map, Format format, bool with_paths,
           std::span<const std::string_view> other_columns);

  [[nodiscard]] bool needs_roads() const { return format_ != Format::csv || with_paths_; }

  [[nodiscard]] std::string head() const;
  // Without a route the query was bad, for that reason.
  void append(std::string& out, bool is_first, const Query& query, const Route* route,
              std::string_view error) const;
  [[nodiscard]] std::string tail() const { return format_ == Format::geojson ? "]}\n" : ""; }

 private:
  [[nodiscard]] std::vector<std::string> own_columns() const;
  void append_csv(std::string& out, const Query& query, const Route* route) const;

  const RoadMap* map_;
  std::vector<std::pair<std::string_view, Measure>> measures_;
  Format format_;
  bool with_paths_;
  std::vector<std::string> other_columns_;
};

}  // namespace roadstar::output
