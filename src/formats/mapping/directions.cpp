
#include <numeric>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/mapping/cost_fields.hpp"
#include "formats/mapping/stages.hpp"

namespace roadstar::formats {
namespace {

RoadMarks marks_at(const Draft& draft, std::size_t road) {
  return road < draft.marks.size() ? draft.marks[road] : RoadMarks{};
}

// For each road, a row that runs the other way between the same nodes, and perhaps along the same line; or
// kNone.
std::vector<std::uint32_t> find_twins(const Network& network, bool same_line) {
  constexpr std::ptrdiff_t kMostParallel = 16;
  const auto& roads = network.roads;
  std::vector<std::uint32_t> starts(network.node_count() + 2);
  for (const Road& road : roads) ++starts[index(road.from) + 2];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<std::uint32_t> leaving(roads.size());
  for (std::uint32_t i = 0; i < roads.size(); ++i) leaving[starts[index(roads[i].from) + 1]++] = i;
  const auto from = [&](NodeId node) {
    return std::span(leaving).subspan(starts[index(node)], starts[index(node) + 1] - starts[index(node)]);
  };
  const auto head = [&](std::uint32_t road) { return roads[road].to; };
  for (std::uint32_t node = 0; node < network.node_count(); ++node)
    std::ranges::sort(from(NodeId{node}), {}, head);
  std::vector<std::uint32_t> twins(roads.size(), kNone);
  for (std::uint32_t i = 0; i < roads.size(); ++i) {
    const auto line = network.shapes[RoadId{i}] | std::views::reverse;
    for (const std::uint32_t other : std::ranges::equal_range(from(roads[i].to), roads[i].from, {}, head) |
                                         std::views::take(kMostParallel)) {
      if (other != i && (!same_line || std::ranges::equal(line, network.shapes[RoadId{other}])))
        twins[i] = other;
    }
  }
  return twins;
}

// Whether most of the roads that `counts` picks have a twin.
bool mostly_twins(const Network& network, std::span<const std::uint32_t> twins, const auto& counts) {
  std::ptrdiff_t balance = 0;
  for (std::size_t i = 0; i < twins.size(); ++i) {
    if (network.roads[i].from != network.roads[i].to && counts(i)) balance += twins[i] != kNone ? 1 : -1;
  }
  return balance > 0;
}

std::optional<std::uint16_t> stated_by_fields(const DirectionPlan& plan, std::size_t road) {
  std::optional<std::uint16_t> stated;
  for (const DirectionPlan::Field& field : plan.stating) {
    const auto own = field.of(road);
    // One field may say that a road is one-way, and the next which way.
    if (!stated || (stated == Road::kForward && own == Road::kBackward)) stated = own;
  }
  return stated;
}

// The open directions as far as the road's own record tells.
std::optional<std::uint16_t> stated_directions(const DirectionPlan& plan, const Draft& draft,
                                               std::size_t road) {
  const auto stated = stated_by_fields(plan, road);
  const double back = plan.closing_reverse_cost != nullptr ? plan.closing_reverse_cost->values[road] : NAN;
  if (stated) return stated;
  // A missing reverse cost closes its direction, but for the map format.
  if (plan.closing_reverse_cost != nullptr && !draft.facts.own_format)
    return std::isnan(back) ? Road::kForward : Road::kTwoWay;
  const RoadMarks marks = marks_at(draft, road);
  if ((marks.roundabout && plan.implies_roundabouts) || (marks.motorway && plan.implies_motorways))
    return Road::kForward;
  return std::nullopt;
}

void plan_fields(const Draft& draft, DirectionPlan& plan) {
  std::vector<const WordColumn*> columns;
  for (const WordColumn& column : draft.word_columns) {
    const Meaning meaning = column.meaning.meaning;
    const bool overruled =
        draft.options.directed == false || (draft.facts.direction_binds && meaning != Meaning::directed);
    if (!overruled || meaning >= Meaning::restrictions) columns.push_back(&column);
  }
  std::ranges::stable_sort(columns, {}, [](const WordColumn* column) {
    return std::pair(column->meaning.meaning, column->meaning.rank);
  });
  for (const WordColumn* column : columns) {
    if (auto field = interpret(*column, draft))
      (column->meaning.meaning >= Meaning::restrictions ? plan.limiting : plan.stating)
          .push_back(std::move(*field));
  }
}

void plan_closing_costs(const Draft& draft, DirectionPlan& plan) {
  const NumberColumn* chosen = field_named(draft.options.cost, draft);
  for (const NumberColumn& column : draft.columns) {
    const Meaning meaning = column.meaning.meaning;
    const bool is_cost = &column == chosen || (meaning >= Meaning::cost && meaning != Meaning::speed) ||
                         column.meaning.stem.starts_with("cost");
    const NumberColumn* reverse = is_cost ? reverse_of(column, draft) : nullptr;
    if (reverse == nullptr || (plan.closing_cost != nullptr && &column != chosen)) continue;
    plan.closing_cost = &column;
    plan.closing_reverse_cost = reverse;
  }
  if (plan.closing_reverse_cost != nullptr) return refuse_flaw(*plan.closing_reverse_cost, draft);
  const NumberColumn* cost = field_meaning(Meaning::cost, draft);
  if (draft.signs.pgrouting && cost != nullptr &&
      std::ranges::any_of(cost->values, [](double value) { return value < 0; }))
    plan.closing_cost = cost;
}

// OSMnx has a row for each direction of a two-way street, and both say that it is two-way.
std::vector<bool> find_rows_for_one_direction(const DirectionPlan& plan, const Draft& draft) {
  if (plan.stating.empty() || plan.stating[0].column->meaning.meaning == Meaning::directed ||
      draft.facts.own_format || plan.closing_reverse_cost != nullptr)
    return {};
  const auto twins = find_twins(draft.network, true);
  const auto is_two_way = [&](std::size_t road) {
    return stated_by_fields(plan, road).value_or(plan.otherwise) == Road::kTwoWay;
  };
  if (!mostly_twins(draft.network, twins, is_two_way)) return {};
  std::vector<bool> halves(twins.size());
  for (std::size_t i = 0; i < twins.size(); ++i) {
    // Where both rows cost the same, it does not matter.
    const auto differs = [&](const NumberColumn& column) {
      return !column.values.empty() && std::islessgreater(column.values[i], column.values[twins[i]]);
    };
    halves[i] = twins[i] != kNone && is_two_way(i) && is_two_way(twins[i]) &&
                std::ranges::any_of(draft.columns, differs);
  }
  return halves;
}

// For the roads whose records say nothing. Returns its account.
std::string plan_unstated(const Draft& draft, DirectionPlan& plan) {
  const Facts& facts = draft.facts;
  const bool blank_is_two_way = std::ranges::any_of(plan.stating, [](const DirectionPlan::Field& field) {
    return field.column->meaning.meaning == Meaning::oneway;
  });
  std::optional<bool> directed = draft.options.directed ? draft.options.directed : facts.directed;
  if ((blank_is_two_way && facts.directed != true) || (!directed && facts.own_format)) directed = false;
  const auto is_unstated = [&](std::size_t road) { return !stated_directions(plan, draft, road); };
  if (std::ranges::none_of(std::views::iota(std::size_t{0}, draft.network.roads.size()), is_unstated))
    return "";
  const bool one_way =
      directed ? *directed
               : mostly_twins(draft.network,
                              find_twins(draft.network, draft.by_vertices || draft.network.ids_are_made_up),
                              [](std::size_t) { return true; });
  plan.otherwise = one_way ? Road::kForward : Road::kTwoWay;
  if (!directed)
    return one_way ? "roads one-way, as most are listed both ways (else " OPTION("undirected") ")"
                   : "roads two-way (else " OPTION("directed") ")";
  return blank_is_two_way ? "" : one_way ? "roads one-way as listed" : "roads two-way";
}

}  // namespace

DirectionPlan plan_directions(const Draft& draft) {
  DirectionPlan plan;
  plan_fields(draft, plan);
  plan_closing_costs(draft, plan);
  const auto others = static_cast<std::size_t>(std::ranges::count_if(draft.marks, &RoadMarks::other_line));
  // A map of railways alone is routed on as it is.
  plan.closes_other_lines = others > 0 && others < draft.network.roads.size();
  plan.implies_roundabouts =
      !draft.facts.own_format && !draft.facts.direction_binds && draft.options.directed != false;
  plan.implies_motorways = plan.implies_roundabouts && draft.signs.oneway;
  const std::string unstated = plan_unstated(draft, plan);
  plan.one_of_two_rows = find_rows_for_one_direction(plan, draft);

  std::string fields;
  for (const auto* group : {&plan.stating, &plan.limiting}) {
    for (const DirectionPlan::Field& field : *group) append_listed(fields, quote(field.column->name));
  }
  if (plan.closing_cost != nullptr)
    append_listed(
        fields,
        quote((plan.closing_reverse_cost != nullptr ? plan.closing_reverse_cost : plan.closing_cost)->name));
  const bool has_halves = std::ranges::count(plan.one_of_two_rows, true) > 0;
  for (const std::string& clause :
       {fields.empty() ? "" : "directions by " + fields, unstated,
        std::string(has_halves ? "a two-way road has a row for each direction" : ""),
        plan.closes_other_lines ? fmt::format("closed {} lines such as rivers and railways", others) : ""}) {
    plan.account += plan.account.empty() || clause.empty() ? clause : "; " + clause;
  }
  return plan;
}

void apply(const DirectionPlan& plan, Draft& draft) {
  auto& roads = draft.network.roads;
  const NumberColumn* back =
      plan.closing_reverse_cost != nullptr ? plan.closing_reverse_cost : plan.closing_cost;
  for (std::size_t i = 0; i < roads.size(); ++i) {
    unsigned open = stated_directions(plan, draft, i).value_or(plan.otherwise);
    if (!plan.one_of_two_rows.empty() && plan.one_of_two_rows[i]) open = Road::kForward;
    for (const DirectionPlan::Field& field : plan.limiting) open &= field.of(i).value_or(Road::kTwoWay);
    if (back != nullptr && plan.closing_cost->values[i] < 0) open &= Road::kBackward;
    if (back != nullptr && back->values[i] < 0) open &= Road::kForward;
    if (plan.closes_other_lines && marks_at(draft, i).other_line) open = 0;
    roads[i].flags = static_cast<std::uint16_t>((roads[i].flags & ~Road::kTwoWay) | open);
  }
}

void open_both_ways(Network& network) {
  for (std::size_t i = 0; i < network.roads.size(); ++i) {
    Road& road = network.roads[i];
    const CostColumn& first = network.costs[0];
    const bool back = road.open(true) && (!road.open(false) ||
                                          (!first.backward.empty() && first.backward[i] < first.forward[i]));
    for (CostColumn& column : network.costs) {
      if (back && !column.backward.empty()) column.forward[i] = column.backward[i];
    }
    if (road.has(Road::kTwoWay)) road.flags |= Road::kTwoWay;
  }
  for (CostColumn& column : network.costs) column.backward = std::vector<double>();
}

}  // namespace roadstar::formats
