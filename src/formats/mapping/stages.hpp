#pragma once

#include "formats/gis/projection.hpp"
#include "formats/mapping/draft.hpp"
#include "formats/mapping/plan.hpp"
#include "formats/mapping/record.hpp"
#include "map/geometry/cut_roads.hpp"

namespace roadstar::formats {

// The stages from a draft to a network, in their order. Each has a source file of its own.

// The point in the four fields from `lat` on (lat, lon, x, y), or in a node's pair; else unknown.
geo::Point position_of(const Record& record, Meaning lat, Draft& draft);

// Whether every coordinate could be in degrees.
bool fits_earth(const Draft& draft);

CoordinatePlan plan_coordinates(const Draft& draft);
void apply(const CoordinatePlan& plan, Draft& draft);

// For roads that name their ends: matches those to the listed nodes, by id or else by name, and puts the
// nodes in the order of their list. Estimates find their towns in the same way.
void resolve_nodes(Draft& draft);

// Turns the draft's listed nodes into places that stand apart from the roads.
void loosen_nodes(Draft& draft);

// Gives `network` the draft's places: each at the node with its position or id, or else off the roads.
void attach_places(Draft& draft, Network& network);

// How far two heights may differ and still be one level; infinite if the heights tell no levels apart.
double height_tolerance(std::span<const float> heights);

// Keeps apart the lines that share a point on different levels. `firsts` holds, for each point of the lines,
// the first that it is joined to, and `is_shared` says of those whether any is.
void part_levels(const JoinPlan& plan, const Draft& draft, std::vector<std::uint32_t>& firsts,
                 std::vector<bool>& is_shared);

// `flat` is the user's word that levels and heights mean nothing.
JoinPlan plan_joins(const Draft& draft, bool flat);
// Gives each road its nodes, and leaves in its shape only the points between them. Returns the cuts at the
// nodes that lie inside a line.
std::vector<Cut> apply(const JoinPlan& plan, Draft& draft);

// What each word of a field that says which ways roads are open stands for. Nothing if the field is about
// something else, such as a street's compass point. Fails on a word that is not understood.
std::optional<DirectionPlan::Field> interpret(const WordColumn& column, const Draft& draft);

// Whether a list of uses such as "auto, bike" lets the traveller in; nothing if that is not known.
std::optional<bool> admits(std::string_view uses, std::string_view traveller,
                           const std::map<std::string, std::string>& groups = {});

DirectionPlan plan_directions(const Draft& draft);
void apply(const DirectionPlan& plan, Draft& draft);
// For --undirected, once the roads have costs. Of a road's two costs, the cheaper one counts.
void open_both_ways(Network& network);

// Gives the finished roads the states that their turn rules need, and those for nodes that routes may not
// pass. Returns its account.
std::string add_turn_rules(Draft& draft);

CostPlan plan_costs(const Draft& draft);
// Gives the network its costs. Returns an account of the roads that a huge cost has closed.
std::string apply(const CostPlan& plan, Draft& draft);

// Overture Maps keeps a segment's rules in lists, which these take as JSON text.

// What its `access_restrictions` leave open: "both", "forward", "backward" or "closed".
std::string_view open_directions(std::string_view restrictions, std::string_view traveller,
                                 const Where& where);
// For its `prohibited_transitions`.
void add_banned_turns(std::string_view transitions, std::string_view road, const Where& where,
                      std::string_view traveller, std::vector<Turn>& turns);

}  // namespace roadstar::formats
