#include "planner/query_files/delays.hpp"

#include "formats/table_file.hpp"
#include "planner/closures.hpp"
#include "planner/query_files/rows.hpp"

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
  return columns;
}

// The open passages of the roads, or else those from one town to the next and back along the same roads.
std::vector<Passage> passages_of(const Atlas& atlas, const DelayRow& row, std::string_view road_text,
                                 std::vector<RoadId> roads) {
  const RoadMap& map = atlas.map();
  if (road_text.empty()) {
    const StateId tail = map.topology().node_states[index(town_node(atlas, row.from))];
    const NodeId head = town_node(atlas, row.to);
    for (const ArcId arc : map.graph().arcs(tail)) {
      if (map.node_of(map.graph().heads[arc]) == head) roads.push_back(map.topology().passages[arc].road());
    }
    if (roads.empty())
      fail("no road leads straight from {} to {}; name two neighbours", quote(row.from), quote(row.to));
  }
  if (roads.empty()) fail("no road has the id or name {}; check the spelling", quote(road_text));
  std::vector<Passage> passages;
  for (const RoadId road : roads) {
    for (const bool backward : {false, true}) {
      if (map.road(road).open(backward)) passages.push_back(Passage::of(road, backward));
    }
  }
  return passages;
}

// An OpenStreetMap way is several roads. Its delay or cost is `shared` between them by their usual costs.
void apply(const DelayRow& row, std::span<const Passage> passages, bool shared, const Metric& metric,
           Conditions& conditions) {
  for (const bool backward : {false, true}) {
    double total = 0;
    double count = 0;
    for (const Passage passage : passages) {
      total += passage.backward() == backward ? metric.value(metric.cost(passage)) : 0;
      count += passage.backward() == backward ? 1 : 0;
    }
    for (const Passage passage : passages) {
      if (passage.backward() != backward) continue;
      const Cost usual = metric.cost(passage);
      const double share = !shared ? 1 : total > 0 ? metric.value(usual) / total : 1 / count;
      const Cost today =
          metric.ticks((row.cost ? *row.cost * share : metric.value(usual)) * row.factor + row.delay * share);
      if (today < usual)
        fail("the road would cost {}, which is less than its usual {}; delays may only add",
             metric.text(today), metric.text(usual));
      Cost& delay = conditions.delays[passage.code];
      delay = std::max(delay, today - usual);
    }
  }
}

}  // namespace

void read_delays(const Atlas& atlas, const Metric& metric, const std::string& path,
                 const std::string& encoding, Conditions& conditions) {
  std::optional<DelayColumns> columns;
  std::vector<DelayRow> rows;
  std::vector<std::string> road_texts;
  Amounts amount;
  formats::read_table(path, encoding, [&](const formats::TableRow& row) {
    at_line(path, row.line, [&] {
      if (!columns) {
        columns = delay_columns(Header(row.cells), metric);
        return;
      }
      const auto text = [&](std::optional<std::size_t> column) {
        return std::string(column ? cell_of(row.cells, *column) : "");
      };
      DelayRow& added = rows.emplace_back(DelayRow{row.line, text(columns->from), text(columns->to)});
      road_texts.push_back(text(columns->road));
      if (!text(columns->delay).empty()) added.delay = amount(text(columns->delay), "delay");
      if (!text(columns->factor).empty()) added.factor = amount(text(columns->factor), "factor");
      if (!text(columns->cost).empty()) added.cost = amount(text(columns->cost), "cost");
    });
  });

  const auto roads = roads_called(atlas.map(), road_texts);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    at_line(path, rows[i].line, [&] {
      const bool shared = atlas.map().info().streets && !road_texts[i].empty();
      apply(rows[i], passages_of(atlas, rows[i], road_texts[i], roads[i]), shared, metric, conditions);
    });
  }
  double total = 0;
  for (const auto& [passage, delay] : conditions.delays) total += static_cast<double>(delay);
  if (total > static_cast<double>(kUnreachable) / 16) {
    fail("the delays in {} are too large to add up; close roads with --avoid instead", quote(path));
  }
}

}  // namespace roadstar
