#pragma once

#include <span>
#include <string>

#include "guidance/directions.hpp"
#include "output/amounts.hpp"
#include "output/syntax/format.hpp"
#include "output/syntax/json_writer.hpp"
#include "roadstar/results.hpp"
#include "weights/weights.hpp"

namespace roadstar::output {

// One query under several algorithms.
std::string write_comparison(std::span<const Route> routes, Format format, const Style& style = {});

std::string route_text(const Route& route, const Style& style);
std::string route_csv(const Route& route);
std::string route_gpx(const Route& route);
std::string route_geojson(std::span<const Route> routes);
// Each route in a panel of its own, with its search if it has a trace.
std::string route_svg(std::span<const Route> routes);

// The parts that other results are made of.
// Each leg's stretches as a half-open range; a route without stops is one leg.
std::vector<std::pair<std::size_t, std::size_t>> leg_ranges(const Route& route);
// The way itself, as a table of towns or as directions, and its total.
std::string way_text(const Route& route, const Style& style);
std::string total_text(const Route& route, const Style& style = {});
// What an optimal route is called. An overview's best route need not be the best on the ground.
std::string_view best_text(const RoadMap& map);
// The label, or where that is a town's name and could mean another, the town's full name.
std::string distinct_label(const RoadMap& map, NodeId node, std::string_view label);
// The lines on the algorithm and on its work.
std::string effort_text(search::Algorithm algorithm, std::string_view heuristic, std::uint64_t expanded);
// Says how good a "route" or a "solution" is sure to be.
std::string guarantee_text(std::string_view what, std::optional<double> guarantee, const Style& style);
// The map's note and credit, a line each.
std::string map_footer(const RoadMap& map, const Style& style);
// The members of the result's object, and those of them that describe the whole.
void write_route_members(JsonWriter& json, const Route& route);
void write_summary_members(JsonWriter& json, const Route& route);
// The member "lanes", as OSRM writes it, if the step has any.
void write_lanes(JsonWriter& json, const guidance::Step& step);
void write_route_feature(JsonWriter& json, const Route& route, std::size_t alternative = 0);

// Appends a numbered line for each step: what to do, then how far and how long it is to the next step.
void append_directions(std::string& out, const Route& route, std::size_t first, std::size_t end,
                       const Style& style = {});
// Such as "4.2 km, 6 min", on a map that has both.
std::string spoken_measures(const Route& route, std::size_t first, std::size_t end, const Style& style);

}  // namespace roadstar::output
