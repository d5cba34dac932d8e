#pragma once

#include <pybind11/numpy.h>

#include <span>

#include "python/places.hpp"

namespace roadstar::python {

inline pybind11::array_t<std::uint32_t> array_of(std::span<const NodeId> nodes) {
  pybind11::array_t<std::uint32_t> numbers(std::ssize(nodes));
  std::ranges::transform(nodes, numbers.mutable_data(), index<NodeId>);
  return numbers;
}

// A row for each point, in the order in which users write them.
inline pybind11::array_t<double> array_of(const RoadMap& map, std::span<const geo::Point> points) {
  pybind11::array_t<double> pairs({std::ssize(points), pybind11::ssize_t{2}});
  double* next = pairs.mutable_data();
  for (const geo::Point point : points) {
    const auto [first, second] = in_users_order(map, point);
    *next++ = first;
    *next++ = second;
  }
  return pairs;
}

inline std::span<double> cells_of(pybind11::array_t<double>& array) {
  return {array.mutable_data(), static_cast<std::size_t>(array.size())};
}

}  // namespace roadstar::python
