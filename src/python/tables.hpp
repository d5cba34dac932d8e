#pragma once

#include <pybind11/pybind11.h>

#include <optional>
#include <string>

#include "map/road_map.hpp"
#include "roadstar/atlas.hpp"

namespace roadstar::python {

// A map's roads and nodes as Python holds them: each a list of pairs of a name and a column, which is a
// NumPy array or a list.
struct Tables {
  pybind11::list edges;
  pybind11::list nodes;
  std::string crs;
  // Only for a graph, whose first columns are the two ends and the id, and whose kind alone gives the
  // directions.
  std::optional<bool> graph_is_directed;
};

// Adds to `ids` each node that is not a 64-bit integer, with the text that it has in the map.
Atlas read_tables(const Tables& tables, const OpenOptions& options, pybind11::dict& ids);

}  // namespace roadstar::python
