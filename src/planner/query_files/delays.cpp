#include "planner/query_files/delays.hpp"

#include <map>
#include <set>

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

// The open passages of the roads, or else those from one town to the next and back along the same roads.
std::vector<Passage> passages_of(const Atlas& atlas, const DelayRow& row, std::string_view road_text,
                                 std::vector<RoadId> roads) {
  const RoadMap& map = atlas.map();
  if (road_text.empty()) {
    const StateId tail = map.topology().node_states[index(row.ends.first)];
    const NodeId head = row.ends.second;
    for (const ArcId arc : map.graph().arcs(tail)) {
      if (map.node_of(map.graph().heads[arc]) == head) roads.push_back(map.topology().passages[arc].road());
    }
    if (roads.empty())
      fail("no road leads straight from {} to {}; name two neighbours", quote(row.from), quote(row.to));
  }
  if (roads.empty()) fail("no road has the id or name {}; check the spelling", quote(road_text));
  std::ranges::sort(roads);
  roads.erase(std::unique(roads.begin(), roads.end()), roads.end());
  std::vector<Passage> passages;
  for (const RoadId road : roads) {
    for (const bool backward : {false, true}) {
      if (map.road(road).open(backward)) passages.push_back(Passage::of(road, backward));
    }
  }
  return passages;
}

// What the rows make of one road in one direction: (its cost, or a new one) x the factors + the delays.
struct Change {
  std::optional<double> cost;
  double factor = 1;
  double delay = 0;
};

// An OpenStreetMap way is several roads. Its delay or cost is `shared` between them by their usual costs.
void apply(const DelayRow& row, std::span<const Passage> passages, bool shared, const Metric& metric,
           std::map<Passage, Change>& changes, Conditions& conditions) {
  std::array<double, 2> totals{}, counts{};
  for (const Passage passage : passages) {
    totals[passage.code % 2] += metric.value(metric.cost(passage));
    ++counts[passage.code % 2];
  }
  for (const Passage passage : passages) {
    const Cost usual = metric.cost(passage);
    const double total = totals[passage.code % 2];
    const double share = !shared ? 1 : total > 0 ? metric.value(usual) / total : 1 / counts[passage.code % 2];
    Change& change = changes[passage];
    if (row.cost && change.cost.value_or(*row.cost * share) != *row.cost * share)
      fail("an earlier row gives this road another cost; keep one");
    change = {row.cost ? *row.cost * share : change.cost, change.factor * row.factor,
              change.delay + (row.delay * share)};
    const Cost today =
        metric.ticks((change.cost.value_or(metric.value(usual)) * change.factor) + change.delay);
    if (today < usual)
      fail("the road would cost {}, which is less than its usual {}; delays may only add", metric.text(today),
           metric.text(usual));
    conditions.delays[passage.code] = today - usual;
  }
}

}  // namespace

void read_delays(const Atlas& atlas, const Metric& metric, const std::string& path,
                 const formats::Encodings& encodings, Conditions& conditions) {
  std::optional<Header> header;
  std::optional<DelayColumns> columns;
  std::vector<DelayRow> rows;
  std::vector<std::string> road_texts;
  Amounts amount;
  formats::read_table(path, encodings, [&](const formats::TableRow& row) {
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
  std::map<Passage, Change> changes;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    at_line(path, rows[i].line, [&] {
      auto passages = passages_of(atlas, rows[i], road_texts[i], roads[i]);
      // Where the way back has a row of its own, each is for its direction.
      if (const auto [from, to] = rows[i].ends; road_texts[i].empty() && listed.contains({to, from}))
        std::erase_if(passages,
                      [&, start = from](Passage passage) { return atlas.map().tail(passage) != start; });
      const bool shared = atlas.map().info().streets && !road_texts[i].empty();
      apply(rows[i], passages, shared, metric, changes, conditions);
    });
  }
  double total = 0;
  for (const auto& [passage, delay] : conditions.delays) total += static_cast<double>(delay);
  if (total > static_cast<double>(kUnreachable) / 16) {
    fail("the delays in {} are too large to add up; close roads with --avoid instead", quote(path));
  }
}

}  // namespace roadstar
