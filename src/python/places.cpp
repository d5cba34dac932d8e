#include "python/places.hpp"

#include <pybind11/numpy.h>

#include "base/text.hpp"
#include "geo/point_text.hpp"
#include "map/geometry/snap.hpp"
#include "planner/places/locate.hpp"

namespace roadstar::python {
namespace {

namespace py = pybind11;

constexpr double kLargestExactWhole = 0x1p53;

[[noreturn]] void fail_not_a_place(py::handle place) {
  fail("{} is not a place; give a name, a node's id or (lat, lon)",
       printable(py::repr(place).cast<std::string>()));
}

bool is_number(py::handle value) {
  return PyNumber_Check(value.ptr()) != 0 && !PyBool_Check(value.ptr()) && PySequence_Check(value.ptr()) == 0;
}

Spot id_of(py::handle number) {
  if (PyIndex_Check(number.ptr()) != 0) {
    const py::int_ whole(py::reinterpret_borrow<py::object>(number));
    int overflow = 0;
    const std::int64_t id = PyLong_AsLongLongAndOverflow(whole.ptr(), &overflow);
    return overflow == 0 ? Spot(id) : Spot("id:" + py::str(number).cast<std::string>());
  }
  // pandas turns a column of ids into floats at the first gap.
  const double value = py::float_(py::reinterpret_borrow<py::object>(number));
  if (!(std::abs(value) < kLargestExactWhole) || value != std::floor(value)) fail_not_a_place(number);
  return static_cast<std::int64_t>(value);
}

Spot spot_of(py::handle given, const py::dict& numbers) {
  auto place = py::reinterpret_borrow<py::object>(given);
  if (py::isinstance<py::list>(place) || py::isinstance<py::array>(place)) place = py::tuple(place);
  if (PyObject* number = numbers.empty() ? nullptr : PyDict_GetItem(numbers.ptr(), place.ptr()))
    return NodeId{py::cast<std::uint32_t>(number)};
  if (py::isinstance<py::str>(place)) return std::string(py::str(place));
  if (is_number(place)) return id_of(place);
  if (!py::isinstance<py::tuple>(place)) fail_not_a_place(given);
  const py::tuple pair(place);
  if (pair.size() != 2 || !is_number(pair[0]) || !is_number(pair[1])) fail_not_a_place(given);
  // Among nodes such as (3, 4), that is a mistaken node and no point.
  if (!numbers.empty() && py::isinstance<py::tuple>(numbers.begin()->first) &&
      PyIndex_Check(pair[0].ptr()) != 0 && PyIndex_Check(pair[1].ptr()) != 0) {
    fail("the map has no node {}; for a point, give floats", py::repr(given).cast<std::string>());
  }
  return Pair(py::float_(pair[0]), py::float_(pair[1]));
}

std::string text_of(const RoadMap& map, const Spot& spot) {
  if (const auto* node = std::get_if<NodeId>(&spot)) return fmt::format("id:{}", map.id(*node));
  if (const auto* id = std::get_if<std::int64_t>(&spot)) return fmt::format("id:{}", *id);
  if (const auto* pair = std::get_if<Pair>(&spot))
    return geo::text_of(map.surface(), in_users_order(map, {pair->first, pair->second}));
  if (const auto* none = std::get_if<NotAPlace>(&spot)) throw InputError(none->error);
  return std::get<std::string>(spot);
}

bool is_text(const Spot& spot) { return std::holds_alternative<std::string>(spot); }

}  // namespace

std::vector<Spot> spots_of(py::handle places, const py::dict& numbers) {
  std::vector<Spot> spots;
  spots.reserve(py::len(places));
  auto items = py::reinterpret_borrow<py::object>(places);
  if (py::isinstance<py::array>(places)) {
    const py::array array(items);
    if (array.ndim() == 1 && array.dtype().kind() == 'i') {
      const py::array_t<std::int64_t> ids(array);
      for (py::ssize_t i = 0; i < ids.shape(0); ++i) spots.emplace_back(ids.at(i));
      return spots;
    }
    if (array.ndim() == 2 && array.shape(1) == 2 && array.dtype().kind() == 'f' && numbers.empty()) {
      const py::array_t<double> pairs(array);
      for (py::ssize_t i = 0; i < pairs.shape(0); ++i)
        spots.emplace_back(Pair(pairs.at(i, 0), pairs.at(i, 1)));
      return spots;
    }
    items = array.attr("tolist")();
  }
  for (const py::handle place : items) {
    try {
      spots.push_back(spot_of(place, numbers));
    } catch (const InputError& error) {
      spots.emplace_back(NotAPlace{error.marked()});
    }
  }
  return spots;
}

Location locate_spot(const Atlas& atlas, const Spot& spot) {
  const RoadMap& map = atlas.map();
  if (const auto* node = std::get_if<NodeId>(&spot)) return location_of(map, *node);
  if (const auto* pair = std::get_if<Pair>(&spot))
    return locate(atlas, in_users_order(map, {pair->first, pair->second}));
  if (const auto* id = std::get_if<std::int64_t>(&spot)) {
    if (const auto node = map.node_with_id(std::to_string(*id))) return location_of(map, *node);
  }
  return locate(atlas, text_of(map, spot));
}

std::vector<Location> locate_trip(const Atlas& atlas, std::span<const Spot> spots) {
  if (std::ranges::any_of(spots, is_text)) {
    std::vector<std::string> texts;
    for (const Spot& spot : spots) texts.push_back(text_of(atlas.map(), spot));
    return locate_all(atlas, texts);
  }
  std::vector<Location> locations;
  for (const Spot& spot : spots) locations.push_back(locate_spot(atlas, spot));
  return locations;
}

std::pair<Location, Location> locate_ends(const Atlas& atlas, const Spot& from, const Spot& to) {
  if (is_text(from) || is_text(to))
    return locate(atlas, text_of(atlas.map(), from), text_of(atlas.map(), to));
  return {locate_spot(atlas, from), locate_spot(atlas, to)};
}

}  // namespace roadstar::python
