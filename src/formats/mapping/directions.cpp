#include "formats/mapping/directions.hpp"

#include <numeric>

#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/mapping/cost_fields.hpp"
#include "formats/text/numbers.hpp"

namespace roadstar::formats {
namespace {

// These borrow the top bits of Road::flags while the map is a draft.
constexpr std::uint16_t kUnstated = 1 << 15;
constexpr std::uint16_t kFirm = 1 << 14;     // from a field named "directed", which no format overrules
constexpr std::uint16_t kImplied = 1 << 13;  // one-way by OpenStreetMap's custom
constexpr std::uint16_t kLetter = 1 << 12;   // T or F
constexpr std::uint16_t kMarks = kUnstated | kFirm | kImplied | kLetter;

void set_direction(Road& road, unsigned direction) {
  road.flags = static_cast<std::uint16_t>((road.flags & ~(Road::kTwoWay | kMarks)) | direction);
}

std::optional<std::uint16_t> direction_named(const std::string& word) {
  if (is_one_of(word, "0 2 both two-way twoway two_way bidirectional alternating reversible"))
    return Road::kTwoWay;
  if (is_one_of(word, "1 ft forward one-way oneway one_way")) return Road::kForward;
  if (is_one_of(word, "-1 -1.0 tf backward reverse")) return Road::kBackward;
  return std::nullopt;
}

std::optional<std::uint16_t> one_way_value(const Record& record, Draft::DirectionFields& fields) {
  const std::string word = lowercase(record[Meaning::oneway]);
  if (word == "b") fields.letter_b = true;
  if (word == "b") return Road::kTwoWay;
  if (word == "closed") return 0;
  if (const auto truth = truth_of(word)) {
    return (*truth ? Road::kForward : Road::kTwoWay) | (word == "t" || word == "f" ? kLetter : 0);
  }
  const auto named = direction_named(word);
  if (!named && !is_missing(word) && fields.unclear.empty()) {
    fields.unclear = fmt::format("{}: the one-way value is {}; write true, false or -1, or pass --undirected",
                                 record.where.text(), quote(record[Meaning::oneway]));
  }
  return named;
}

// As in pgRouting: a negative cost closes its direction, and so does a missing reverse cost.
bool close_by_costs(Draft& draft) {
  const auto& columns = draft.columns;
  const auto paired = std::ranges::find_if(columns, [&](const NumberColumn& column) {
    return column.meaning.meaning >= Meaning::cost && reverse_of(column, draft) != nullptr;
  });
  if (paired == columns.end()) return false;
  const NumberColumn& reverse = *reverse_of(*paired, draft);
  for (std::size_t i = 0; i < draft.network.roads.size(); ++i) {
    if (draft.facts.own_format && std::isnan(reverse.values[i])) continue;
    const unsigned open =
        (paired->values[i] < 0 ? 0 : Road::kForward) | (reverse.values[i] >= 0 ? Road::kBackward : 0);
    Road& road = draft.network.roads[i];
    if (!draft.facts.own_format || open != Road::kTwoWay) set_direction(road, open | kFirm);
  }
  refuse_flaw(reverse, draft);
  draft.direction_fields = {reverse.name};
  return true;
}

// The roads between two different nodes, and how many of them have a road back.
std::pair<std::size_t, std::size_t> count_twins(const Network& network) {
  std::vector<std::uint32_t> starts(network.node_count() + 2);
  const auto lower = [](const Road& road) { return index(std::min(road.from, road.to)); };
  for (const Road& road : network.roads) starts[lower(road) + 2] += road.from != road.to ? 1 : 0;
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<std::uint32_t> others(starts.back());
  for (const Road& road : network.roads) {
    if (road.from == road.to) continue;
    others[starts[lower(road) + 1]++] =
        2 * index(std::max(road.from, road.to)) + (road.from < road.to ? 0 : 1);
  }
  std::size_t twins = 0;
  for (std::size_t node = 0; node < network.node_count(); ++node) {
    const std::span own(others.data() + starts[node], starts[node + 1] - starts[node]);
    std::ranges::sort(own);
    for (const std::uint32_t other : own) twins += std::ranges::binary_search(own, other ^ 1) ? 1 : 0;
  }
  return {others.size(), twins};
}

}  // namespace

std::uint16_t stated_direction(const Record& record, Draft& draft) {
  using enum Meaning;
  const auto stated = [&](Meaning field, unsigned flags) {
    if (draft.direction_fields.name.empty()) draft.direction_fields.name = record.field_meaning(field)->name;
    draft.direction_fields.one_way |= field == oneway;
    return static_cast<std::uint16_t>(flags);
  };
  if (const auto truth = record[directed].empty() ? std::nullopt : truth_of(record[directed])) {
    return stated(directed, kFirm | (*truth ? Road::kForward : Road::kTwoWay));
  }
  if (const auto flags =
          record[oneway].empty() ? std::nullopt : one_way_value(record, draft.direction_fields)) {
    return stated(oneway, *flags);
  }
  if (const auto truth = record[two_way].empty() ? std::nullopt : truth_of(record[two_way])) {
    return stated(two_way, *truth ? Road::kTwoWay : Road::kForward);
  }
  if (!record[direction].empty() && !record.has_field(oneway)) {
    if (const auto flags = direction_named(lowercase(record[direction]))) return stated(direction, *flags);
  }
  if (const std::string kind = lowercase(record[type]); kind == "directed" || kind == "undirected") {
    return stated(type, kind == "directed" ? Road::kForward : Road::kTwoWay);
  }
  const bool implied =
      !record.geometry.empty() && (record[junction] == "roundabout" || record[highway] == "motorway");
  return kUnstated | Road::kTwoWay | (implied ? kImplied : 0);
}

void settle_stated_directions(Draft& draft) {
  const Facts& facts = draft.facts;
  const bool by_costs = close_by_costs(draft);
  const Draft::DirectionFields& fields = draft.direction_fields;
  const bool all_two_way = draft.options.directed == false;
  if (!fields.unclear.empty() && !all_two_way && !facts.direction_binds) {
    // Free text is usual in a layer's tags, and no reason to refuse the map.
    if (!facts.is_layer) throw InputError(fields.unclear);
    draft.messages.note(fields.unclear);
  }

  const bool by_field = by_costs || (!fields.name.empty() && !facts.direction_binds);
  std::optional<bool> rule = draft.options.directed ? draft.options.directed : facts.directed;
  if (by_field && fields.one_way && facts.directed != true) rule = false;
  if (!rule && facts.own_format) rule = false;
  for (Road& road : draft.network.roads) {
    const auto marked = [&](std::uint16_t mark) { return (road.flags & mark) != 0; };
    unsigned direction = road.flags & Road::kTwoWay;
    if (marked(kLetter) && fields.letter_b)
      direction = direction == Road::kForward ? Road::kBackward : Road::kForward;
    if (marked(kUnstated) || (facts.direction_binds && !marked(kFirm))) {
      const bool implied = marked(kImplied) && by_field && fields.one_way && !facts.own_format;
      direction = !rule ? kUnstated | Road::kTwoWay : *rule || implied ? Road::kForward : Road::kTwoWay;
    }
    // Roads with two costs keep their directions until each has its cheaper cost.
    set_direction(road, all_two_way && !by_costs ? unsigned{Road::kTwoWay} : direction);
  }
  if (all_two_way || (rule && !by_field)) {
    draft.remarks.emplace_back(!all_two_way && *rule ? "roads one-way as listed" : "roads two-way");
  } else if (by_field) {
    draft.remarks.push_back("directions by " + quote(fields.name));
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

void guess_other_directions(Draft& draft) {
  auto& roads = draft.network.roads;
  const auto unstated = [](const Road& road) { return (road.flags & kUnstated) != 0; };
  if (std::ranges::none_of(roads, unstated)) return;
  const auto [count, twins] = count_twins(draft.network);
  const bool one_way = 2 * twins > count;
  for (Road& road : roads) {
    if (unstated(road)) set_direction(road, one_way ? Road::kForward : Road::kTwoWay);
  }
  draft.remarks.emplace_back(one_way ? "roads one-way, as most are listed both ways (else --undirected)"
                                     : "roads two-way (else --directed)");
}

}  // namespace roadstar::formats
