#include "planner/query_files.hpp"

#include "base/text.hpp"
#include "formats/table_file.hpp"
#include "formats/text/numbers.hpp"
#include "planner/closures.hpp"
#include "planner/locate.hpp"

namespace roadstar {
namespace {

std::string plain_name(std::string_view name) {
  std::string plain = fold(name);
  std::erase(plain, ' ');
  return plain;
}

std::string_view cell(std::span<const std::string_view> cells, std::size_t column) {
  return column < cells.size() ? cells[column] : "";
}

// Runs `job`, and puts the file and the line in front of its complaint.
template <class Job>
void at_line(const std::string& path, std::size_t line, Job job) {
  try {
    job();
  } catch (const InputError& error) {
    fail("{}, line {}: {}", printable(path), line, error.what());
  }
}

// Reads one file's numbers. "1,200" could be either of two, and so could "1.200" beside decimal commas.
class Amounts {
 public:
  double operator()(std::string_view text, std::string_view what) {
    const auto number = formats::written_number(text);
    if (!number || !(number->value >= 0 && number->value <= kHighestCost)) {
      fail("the {} {} is not a number from 0 to {:g}; correct it", what, quote(text), kHighestCost);
    }
    if (number->doubtful) doubtful_ = text;
    has_comma_ = has_comma_ || number->decimal_mark == ',';
    if (has_comma_ && !doubtful_.empty()) {
      fail("the mark in {} may stand for decimals or for thousands; write numbers as 1234.5",
           quote(doubtful_));
    }
    return number->value;
  }

 private:
  std::string doubtful_;
  bool has_comma_ = false;
};

NodeId town_node(const Atlas& atlas, std::string_view text) {
  const Location location = locate(atlas, text);
  if (!location.at_node()) fail("{} lies in mid-road; name a town or a node", quote(text));
  return location.node;
}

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
    for (ArcId arc = map.graph().first_arc[tail]; arc < map.graph().first_arc[tail + 1]; ++arc) {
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

Header::Header(std::span<const std::string_view> cells) {
  for (const std::string_view name : cells) names_.push_back(plain_name(name));
}

std::optional<std::size_t> Header::find(std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(names_, plain_name(name));
    if (!name.empty() && found != names_.end()) return found - names_.begin();
  }
  return std::nullopt;
}

std::optional<PlaceColumns> PlaceColumns::in(const Header& header,
                                             std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (const auto column = header.find({name})) return PlaceColumns{*column};
    const auto axis = [&](std::initializer_list<std::string> words) -> std::optional<std::size_t> {
      for (const std::string& word : words) {
        if (const auto column = header.find({std::string(name) + word, word + std::string(name)}))
          return column;
      }
      return std::nullopt;
    };
    const auto latitude = axis({"lat", "latitude"});
    const auto longitude = axis({"lon", "lng", "long", "longitude"});
    if (latitude && longitude) return PlaceColumns{*latitude, longitude};
  }
  return std::nullopt;
}

std::string PlaceColumns::text(std::span<const std::string_view> cells) const {
  if (!longitude) return std::string(cell(cells, first));
  std::string halves[] = {std::string(cell(cells, first)), std::string(cell(cells, *longitude))};
  for (std::string& half : halves) std::ranges::replace(half, ',', '.');
  return halves[0] + ',' + halves[1];
}

PlaceList read_place_list(const Atlas& atlas, const std::string& path, const std::string& encoding) {
  PlaceList list;
  std::optional<PlaceColumns> columns;
  std::optional<std::size_t> label;
  bool one_column = false;
  formats::read_table(path, encoding, [&](const formats::TableRow& row) {
    at_line(path, row.line, [&] {
      if (!columns) {
        one_column = row.cells.size() == 1;
        const Header header(row.cells);
        columns = PlaceColumns::in(header, {"place", "", "town", "city", "name", "node", "id", "stop"});
        if (columns && columns->longitude) label = header.find({"name", "label", "id"});
        if (columns) return;
        if (row.cells.size() > 1)
          fail("the header names no places; call a column `place`, or two `lat` and `lon`");
        columns = PlaceColumns{0};
      }
      // In a file of one column, "Paris, FR" needs no quotes.
      std::string text = columns->text(row.cells);
      for (std::size_t i = 1; one_column && i < row.cells.size(); ++i) text.append(",").append(row.cells[i]);
      Location& location = list.locations.emplace_back(locate(atlas, text));
      if (label && !cell(row.cells, *label).empty()) text = location.name = cell(row.cells, *label);
      list.labels.push_back(std::move(text));
    });
  });
  if (list.locations.empty())
    fail("{} lists no places; give a row for each below the header `place`", quote(path));
  return list;
}

Estimates read_estimates(const Atlas& atlas, const std::string& path, const std::string& encoding) {
  Estimates estimates;
  std::unordered_set<NodeId> listed;
  bool first = true;
  std::size_t town = 0;
  Amounts amount;
  formats::read_table(path, encoding, [&](const formats::TableRow& row) {
    at_line(path, row.line, [&] {
      if (row.cells.size() < 2)
        fail("{} has no estimate; write a town and its estimate in each row", quote(row.cells.front()));
      if (std::exchange(first, false) && !formats::written_number(row.cells[1])) {
        town = Header(row.cells).find({"estimate", "h", "heuristic", "distance"}) == 0 ? 1 : 0;
        return;
      }
      estimates.nodes.push_back(town_node(atlas, row.cells[town]));
      if (!listed.insert(estimates.nodes.back()).second)
        fail("{} is listed twice; keep one row", quote(row.cells[town]));
      estimates.values.push_back(amount(row.cells[1 - town], "estimate"));
    });
  });
  if (listed.empty()) fail("{} holds no estimates; write a town and its estimate in each row", quote(path));
  return estimates;
}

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
        return std::string(column ? cell(row.cells, *column) : "");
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
