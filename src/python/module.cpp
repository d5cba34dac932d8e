// The extension roadstar._native. The package around it holds the public names and their documentation.
#include <pybind11/functional.h>
#include <pybind11/stl.h>

#include <charconv>

#include "compiled/compiled_map.hpp"
#include "formats/text/meanings.hpp"
#include "output/reach/reach_output.hpp"
#include "output/routes/route_output.hpp"
#include "planner/maps/builtin_maps.hpp"
#include "planner/requests/options.hpp"
#include "python/arrays.hpp"
#include "python/session.hpp"
#include "python/tables.hpp"

namespace roadstar::python {
namespace {

namespace py = pybind11;
using namespace py::literals;
using Texts = std::vector<std::string>;

std::string as_python(std::string_view id, std::string_view value) {
  return id == "directed"     ? "`directed=True`"
         : id == "undirected" ? "`directed=False`"
                              : as_keyword(id, value);
}

// From a call's keywords, by the library's table. None leaves an option at its default.
template <class Request>
Request request_of(const py::dict& keywords) {
  Request request;
  for (const auto& [key, value] : keywords) {
    const auto options = options_of<Request>();
    const auto option = std::ranges::find(options, key.template cast<std::string>(), &OptionInfo::id);
    if (option == options.end())
      throw py::type_error(fmt::format("unexpected keyword argument '{}'", key.template cast<std::string>()));
    if (value.is_none()) continue;
    const auto text_of = [&](py::handle item) -> std::string {
      if (option->kind == OptionInfo::Kind::flag)
        return py::bool_(py::reinterpret_borrow<py::object>(item)) ? "true" : "false";
      const bool must_exist = option->reads_file && option->id != "profile";
      return py::str(must_exist ? py::module_::import("roadstar._errors").attr("existing")(item)
                                : py::reinterpret_borrow<py::object>(item));
    };
    if (option->kind == OptionInfo::Kind::texts && !py::isinstance<py::str>(value) &&
        py::isinstance<py::iterable>(value)) {
      for (const py::handle item : value) option->set(request, text_of(item));
    } else {
      option->set(request, text_of(value));
    }
  }
  validate(request);
  return request;
}

void translate(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const InputError& error) {
    const auto raised = py::module_::import("roadstar._errors")
                            .attr("input_error")(py::bytes(error.message(as_python)), error.options());
    PyErr_SetObject(py::type::handle_of(raised).ptr(), raised.ptr());
  }
}

OpenOptions open_options(const py::dict& keywords, const std::function<void(py::bytes)>& note) {
  auto options = request_of<OpenOptions>(keywords);
  options.messages.spelling = as_python;
  options.messages.progress = [](std::string_view, double) { LongCall::poll_current(); };
  options.messages.on_note = [note](std::string_view text) {
    const py::gil_scoped_acquire held;
    note(py::bytes(text.data(), text.size()));
  };
  return options;
}

// Integers if every id is written as one, and otherwise texts.
py::object node_ids(const RoadMap& map) {
  auto integers = new_array<std::int64_t>({map.node_count()});
  std::int64_t* next = integers.mutable_data();
  bool all_integers = true;
  for (std::uint32_t node = 0; node < map.node_count() && all_integers; ++node, ++next) {
    const std::string_view id = map.id(NodeId{node});
    all_integers =
        std::from_chars(id.begin(), id.end(), *next).ec == std::errc() && std::to_string(*next) == id;
  }
  if (all_integers) return integers;
  py::list texts(map.node_count());
  for (const NodeId node : map.nodes()) texts[index(node)] = py::str(map.id(node));
  return texts;
}

py::tuple routes(Session& session, const std::vector<Spot>& origins, const std::vector<Spot>& destinations,
                 const py::dict& keywords, bool coerce, bool with_paths) {
  if (origins.size() != destinations.size()) throw std::length_error("each origin needs a destination");
  auto costs = new_array<double>({origins.size()});
  std::vector<std::vector<NodeId>> paths(with_paths ? origins.size() : 0);
  session.routes(origins, destinations, request_of<RouteRequest>(keywords), coerce, cells_of(costs),
                 with_paths ? &paths : nullptr);
  py::list arrays;
  for (const auto& path : paths) arrays.append(array_of(path));
  return py::make_tuple(costs, arrays);
}

template <class Result, std::string (*Write)(const Result&, output::Format, const output::Style&)>
std::string written(const Result& result, const std::string& format) {
  const LongCall call;
  return Write(result, output::format_named(format), {.spelling = as_python});
}

// Results point into their map; the package's classes hold both.
void bind_results(py::module_& module) {
  py::class_<Route>(module, "Route")
      .def_property_readonly("found", &Route::found)
      .def_property_readonly("unreachable",
                             [](const Route& r) { return r.status == search::Status::no_route; })
      .def_readonly("reason", &Route::reason)
      .def_property_readonly("cost", [](const Route& r) { return r.metric->value(r.cost); })
      .def_property_readonly("unit", [](const Route& r) { return r.metric->unit; })
      .def_property_readonly("optimal", &Route::optimal)
      .def_property_readonly("algorithm", [](const Route& r) { return name_of(r.algorithm); })
      .def_readonly("expanded", &Route::expanded)
      .def_property_readonly("ends", [](const Route& r) { return std::pair(r.from.name, r.to.name); })
      .def_readonly("alternatives", &Route::alternatives)
      .def("nodes", [](const Route& r) { return array_of(nodes_of(r)); })
      .def("line", [](const Route& r) { return array_of(*r.map, r.line()); })
      .def("measure",
           [](const Route& r, const std::string& cost) {
             const LongCall call;
             const Metric& metric = r.map->metric(cost);
             return metric.value(r.measure(metric));
           })
      .def("feature",
           [](const Route& r) {
             const LongCall call;
             std::string text;
             output::JsonWriter json(text);
             output::write_route_feature(json, r);
             return text;
           })
      .def("write", &written<Route, output::write_route>);
  py::class_<Tour>(module, "Tour")
      .def_readonly("route", &Tour::route)
      .def_readonly("order", &Tour::order)
      .def_readonly("exact", &Tour::exact)
      .def("write", &written<Tour, output::write_tour>);
  py::class_<Reach>(module, "Reach")
      .def_property_readonly("unit", [](const Reach& r) { return r.metric->unit; })
      .def_property_readonly("title", [](const Reach& r) { return output::reach_title(r, r.bands.back()); })
      .def("nodes",
           [](const Reach& r) {
             std::vector<NodeId> nodes;
             auto costs = new_array<double>({r.nodes.size()});
             for (const auto& [cost, node] : r.nodes) {
               cells_of(costs)[nodes.size()] = r.metric->value(cost);
               nodes.push_back(node);
             }
             return py::make_tuple(array_of(nodes), costs);
           })
      .def("areas",
           [](const Reach& r) {
             const LongCall call;
             return output::reach_geojson(r, true);
           })
      .def("write", &written<Reach, output::write_reach>);
}

void bind_facts(py::class_<Session>& session) {
  session.def_property_readonly("name", [](const Session& s) { return s.atlas().map().info().name; })
      .def_property_readonly("node_count", [](const Session& s) { return s.atlas().map().node_count(); })
      .def_property_readonly("road_count", [](const Session& s) { return s.atlas().map().road_count(); })
      .def_property_readonly("cost", [](const Session& s) { return s.atlas().metric().name; })
      .def("units",
           [](const Session& s) {
             py::dict units;
             for (const Metric& metric : s.atlas().map().metrics()) units[py::str(metric.name)] = metric.unit;
             return units;
           })
      .def("node_ids", [](const Session& s) { return node_ids(s.atlas().map()); });
}

// Each call takes its places with the numbers of the user's own nodes.
void bind_queries(py::class_<Session>& session) {
  session
      .def("route",
           [](Session& s, const py::dict& own, py::handle stops, const py::dict& keywords) {
             return s.route(spots_of(stops, own), request_of<RouteRequest>(keywords));
           })
      .def("tour",
           [](Session& s, const py::dict& own, py::handle stops, const py::dict& keywords, bool round_trip,
              bool keep_last) {
             return s.tour(spots_of(stops, own),
                           {request_of<TourRequest>(keywords).travel, round_trip, true, keep_last});
           })
      .def("reach",
           [](Session& s, const py::dict& own, py::handle origin, const py::dict& keywords) {
             return s.reach(spots_of(py::make_tuple(origin), own)[0], request_of<ReachRequest>(keywords));
           })
      .def("routes",
           [](Session& s, const py::dict& own, py::handle from, py::handle to, const py::dict& keywords,
              bool coerce, bool with_paths) {
             return routes(s, spots_of(from, own), spots_of(to, own), keywords, coerce, with_paths);
           })
      .def("matrix",
           [](Session& s, const py::dict& own, py::handle from, py::handle to, const py::dict& keywords,
              bool coerce) {
             const auto origins = spots_of(from, own);
             const auto destinations = spots_of(to, own);
             auto costs = new_array<double>({origins.size(), destinations.size()});
             s.matrix(origins, destinations, request_of<MatrixRequest>(keywords), coerce, cells_of(costs));
             return costs;
           })
      .def("positions",
           [](const Session& s, const py::dict& own, py::handle places, bool coerce) {
             return array_of(s.atlas().map(), s.positions(spots_of(places, own), coerce));
           })
      .def("build_index", &Session::build_index)
      .def("save", &Session::save);
}

void bind_opening(py::module_& module) {
  module.def("open_files", [](Texts paths, OpenOptions options) {
    options.maps = std::move(paths);
    const LongCall call;
    return std::make_unique<Session>(Atlas::open(options));
  });
  module.def("open_tables", [](py::list edges, py::list nodes, std::string crs, std::optional<bool> directed,
                               const OpenOptions& options, py::dict ids) {
    return std::make_unique<Session>(
        read_tables({std::move(edges), std::move(nodes), std::move(crs), directed}, options, ids));
  });
  module.def("write_file", [](const std::string& path, std::string_view text) {
    OutputFile file(path);
    file.write(text);
    file.commit();
  });
  module.def("is_builtin", [](const std::string& name) { return builtin_map(name).has_value(); });
  module.def("is_compiled", &compiled::is_compiled_file);
  module.def("names_nodes", [](const std::string& field) {
    const formats::Meaning meaning = formats::meaning_of(field).meaning;
    return formats::is_one_column_name(meaning) || meaning == formats::Meaning::source_id;
  });
  module.def("format_of_file", [](const std::string& path) {
    const auto format = output::format_of_file(path);
    return format ? output::name_of(*format) : "";
  });
}

}  // namespace

PYBIND11_MODULE(_native, module) {
  module.attr("version") = ROADSTAR_VERSION;
  py::register_local_exception_translator(translate);
  py::class_<OpenOptions>(module, "Opening").def(py::init(&open_options));
  bind_results(module);
  py::class_<Session> session(module, "Session");
  bind_facts(session);
  bind_queries(session);
  bind_opening(module);
}

}  // namespace roadstar::python
