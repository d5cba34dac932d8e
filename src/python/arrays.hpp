#pragma once

#include <pybind11/numpy.h>

#include <span>

#include "python/places.hpp"

namespace roadstar::python {

// Always by shape: given a mere count, pybind11 before 2.12 gets the stride wrong under NumPy 2.
template <class T>
pybind11::array_t<T> new_array(std::initializer_list<std::size_t> shape) {
  return pybind11::array_t<T>(pybind11::array::ShapeContainer(shape));
}

inline pybind11::array_t<std::uint32_t> array_of(std::span<const NodeId> nodes) {
  auto numbers = new_array<std::uint32_t>({nodes.size()});
  std::ranges::transform(nodes, numbers.mutable_data(), index<NodeId>);
  return numbers;
}

// A row for each point, in the order in which users write them.
inline pybind11::array_t<double> array_of(const RoadMap& map, std::span<const geo::Point> points) {
  auto pairs = new_array<double>({points.size(), 2});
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
