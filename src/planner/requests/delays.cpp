
#include <map>
#include <set>

#include "base/error.hpp"
#include "formats/files.hpp"
#include "planner/requests/query.hpp"
#include "planner/requests/rows.hpp"

namespace roadstar {
namespace {

struct DelayColumns {
  std::optional<std::size_t> road, from, to, delay, cost, factor;
};

struct DelayRow {
  std::size_t line;
  std::string from, to;
  double delay = 0, factor = 1;
  std::optional<double> cost;
  std::pair<NodeId, NodeId> ends;
};

DelayColumns delay_columns(const Header& header, const Metric& metric) {
  const DelayColumns columns{header.find({"road", "road id", "id", "road name", "name"}),
                             header.find({"from", "source"}),
                             header.find({"to", "target"}),
                             header.find({"delay", "extra"}),
                             header.find({"cost", "new cost", metric.name}),
                             header.find({"factor", "multiplier"})};
  if (!(columns.road || (columns.from && columns.to)) || !(columns.delay || columns.cost || columns.factor)) {
    fail(
        "the header must name `road` (or `from` and `to`), and one of `delay` (added), `cost` (the new cost) "
        "or `factor`");
  }
  for (const std::string_view name : {"speed", "direction", "closed", "start", "end", "days"}) {
    if (header.find({name}))
      fail("delays have no column {}, and it would change them; remove it", quote(name));
  }
  return columns;
}

// The open directed roads of the roads, or else those from one town to the next and back along the same
// roads.
std::vector<DirectedRoad> directed_roads_of(const Atlas& atlas, const DelayRow& row,
                                            std::string_view road_text, std::vector<RoadId> roads) {
  const RoadMap& map = atlas.map();
  if (road_text.empty()) {
    const StateId tail = map.topology().node_states[index(row.ends.first)];
    const NodeId head = row.ends.second;
    for (const ArcId arc : map.graph().arcs(tail)) {
      if (map.node_of(map.graph().heads[arc]) == head)
        roads.push_back(map.topology().directed_roads[arc].road());
    }
    if (roads.empty())
      fail("no road leads straight from {} to {}; name two neighbours", quote(row.from), quote(row.to));
  }
  if (roads.empty()) fail("no road has the id or name {}; check the spelling", quote(road_text));
  std::ranges::sort(roads);
  roads.erase(std::unique(roads.begin(), roads.end()), roads.end());
  std::vector<DirectedRoad> directed_roads;
  for (const RoadId road : roads) {
    for (const bool backward : {false, true}) {
      if (map.road(road).open(backward)) directed_roads.push_back(DirectedRoad::of(road, backward));
    }
  }
  return directed_roads;
}

// What the rows make of one road in one direction: (its cost, or a new one) x the factors + the delays.
struct Edit {
  std::optional<double> cost;
  double factor = 1;
  double delay = 0;
};

// An OpenStreetMap way is several roads. Its delay or cost is `shared` between them by their usual costs.
void apply(const DelayRow& row, std::span<const DirectedRoad> directed_roads, bool shared,
           const Metric& metric, std::map<DirectedRoad, Edit>& edits, Changes& changes) {
  std::array<double, 2> totals{}, counts{};
  for (const DirectedRoad directed_road : directed_roads) {
    totals[directed_road.code % 2] += metric.value(RoadMap::costs(metric).cost(directed_road));
    ++counts[directed_road.code % 2];
  }
  for (const DirectedRoad directed_road : directed_roads) {
    const Cost usual = RoadMap::costs(metric).cost(directed_road);
    const double total = totals[directed_road.code % 2];
    const double share = !shared     ? 1
                         : total > 0 ? metric.value(usual) / total
                                     : 1 / counts[directed_road.code % 2];
    Edit& edit = edits[directed_road];
    if (row.cost && edit.cost.value_or(*row.cost * share) != *row.cost * share)
      fail("an earlier row gives this road another cost; keep one");
    edit = {row.cost ? *row.cost * share : edit.cost, edit.factor * row.factor,
            edit.delay + (row.delay * share)};
    const Cost today = metric.ticks((edit.cost.value_or(metric.value(usual)) * edit.factor) + edit.delay);
    if (today < usual)
      fail("the road would cost {}, which is less than its usual {}; delays may only add", metric.text(today),
           metric.text(usual));
    changes.delays[directed_road.code] = today - usual;
  }
}

}  // namespace

void read_delays(const Atlas& atlas, const Metric& metric, const std::string& path, Changes& changes) {
  std::optional<Header> header;
  std::optional<DelayColumns> columns;
  std::vector<DelayRow> rows;
  std::vector<std::string> road_texts;
  Amounts amount;
  formats::read_table(path, atlas.options().reading.encodings, [&](const formats::TableRow& row) {
    at_line(path, row.line, [&] {
      if (!columns) {
        columns = delay_columns(header.emplace(row.cells), metric);
        return;
      }
      header->check_width(row.cells);
      const auto text = [&](std::optional<std::size_t> column) {
        return std::string(column ? cell_of(row.cells, *column) : "");
      };
      DelayRow& added = rows.emplace_back(DelayRow{row.line, text(columns->from), text(columns->to)});
      road_texts.push_back(text(columns->road));
      if (!text(columns->delay).empty())
        added.delay = amount.in_unit_of(metric, text(columns->delay), header->unit(*columns->delay), "delay");
      if (!text(columns->factor).empty()) added.factor = amount(text(columns->factor), "factor");
      if (!text(columns->cost).empty())
        added.cost = amount.in_unit_of(metric, text(columns->cost), header->unit(*columns->cost), "cost");
    });
  });

  const auto roads = roads_called(atlas.map(), road_texts);
  std::set<std::pair<NodeId, NodeId>> listed;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!road_texts[i].empty()) continue;
    at_line(path, rows[i].line, [&] {
      listed.insert(rows[i].ends = {town_node(atlas, rows[i].from), town_node(atlas, rows[i].to)});
    });
  }
  std::map<DirectedRoad, Edit> edits;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    at_line(path, rows[i].line, [&] {
      auto directed_roads = directed_roads_of(atlas, rows[i], road_texts[i], roads[i]);
      // Where the way back has a row of its own, each is for its direction.
      if (const auto [from, to] = rows[i].ends; road_texts[i].empty() && listed.contains({to, from}))
        std::erase_if(directed_roads, [&, start = from](DirectedRoad directed_road) {
          return atlas.map().tail(directed_road) != start;
        });
      const bool shared = atlas.map().is(MapKind::streets) && !road_texts[i].empty();
      apply(rows[i], directed_roads, shared, metric, edits, changes);
    });
  }
  double total = 0;
  for (const auto& [directed_road, delay] : changes.delays) total += static_cast<double>(delay);
  if (total > static_cast<double>(kUnreachable) / 16) {
    fail("the delays in {} are too large to add up; close roads with " OPTION("avoid") " instead",
         quote(path));
  }
}

}  // namespace roadstar
