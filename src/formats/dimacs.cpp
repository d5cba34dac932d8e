#include "formats/dimacs.hpp"

#include <array>
#include <charconv>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/gis/projection.hpp"
#include "formats/text/rows.hpp"
#include "map/geometry/cut_roads.hpp"

namespace roadstar::formats {
namespace {

// A header's word is not enough to set aside much memory.
constexpr std::size_t kMostReserved = 8'000'000;
constexpr std::size_t kMostBareNodes = 1'000'000;

// The first line that is not a comment.
std::string_view problem_line(std::string_view start) {
  for (start = trim(start); !start.empty();) {
    const std::size_t end = std::min(start.find_first_of("\r\n"), start.size());
    if (start[0] != 'c') return start.substr(0, end);
    start = trim(start.substr(end));
  }
  return {};
}

class Lines {
 public:
  explicit Lines(Input& input) : rows_(input, {Splitter::kSpaces, false}) {}

  // Moves past comments to a line, which must have this form.
  bool next(std::string_view form, std::size_t words) {
    do {
      if (!rows_.next()) return false;
    } while (rows_.cells()[0].starts_with('c'));
    if (rows_.cells().size() != words || rows_.cells()[0] != form.substr(0, 1)) {
      fail("{}: expected a line of the form \"{}\", but it starts with {} and has {} words", where(), form,
           quote(rows_.cells()[0]), rows_.cells().size());
    }
    return true;
  }

  [[nodiscard]] std::size_t whole(std::size_t word, std::string_view what, std::size_t least,
                                  std::size_t most) const {
    const std::string_view text = rows_.cells()[word];
    std::size_t value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (error != std::errc() || end != text.end() || value < least || value > most) {
      fail("{}: the {} is {}; it must be a whole number from {} to the limit of {}", where(), what,
           quote(text), least, most);
    }
    return value;
  }

  [[nodiscard]] NodeId node(std::size_t word, std::size_t count) const {
    return NodeId{static_cast<std::uint32_t>(whole(word, "node", 1, count) - 1)};
  }

  [[nodiscard]] double number(std::size_t word, std::string_view what, double least) const {
    const std::string_view text = rows_.cells()[word];
    std::int64_t integer = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), integer);
    const auto value = error == std::errc() && end == text.end() ? std::optional(static_cast<double>(integer))
                                                                 : parse_number(text);
    if (!value || !(*value >= least && *value <= kHighestCost)) {
      fail("{}: the {} is {}; it must be a number from {:g} to {:g}", where(), what, quote(text), least,
           kHighestCost);
    }
    return *value;
  }

  [[nodiscard]] std::string where() const { return rows_.where().text(); }

 private:
  Rows rows_;
};

void number_nodes(Network& network, std::size_t count) {
  network.node_ids.ends.reserve(count);
  std::array<char, 20> digits{};
  for (std::size_t node = 1; node <= count; ++node) {
    network.node_ids.push_back({digits.data(), std::to_chars(digits.begin(), digits.end(), node).ptr});
  }
}

void read_arcs(Input& input, std::uint16_t flags, Network& network) {
  Lines lines(input);
  lines.next("p sp NODES ARCS", 4);
  const std::size_t nodes = lines.whole(2, "number of nodes", 0, kMostItems);
  const std::size_t arcs = lines.whole(3, "number of arcs", 0, kMostItems);
  if (nodes > 2 * arcs + kMostBareNodes) {
    fail("{}: the header claims {} nodes for {} arcs; the limit is {} nodes without an arc", lines.where(),
         nodes, arcs, kMostBareNodes);
  }
  std::vector<double>& weights = network.costs.emplace_back(CostColumn{"weight"}).forward;
  network.roads.reserve(std::min(arcs, kMostReserved));
  weights.reserve(std::min(arcs, kMostReserved));
  while (lines.next("a FROM TO WEIGHT", 4)) {
    network.roads.push_back({lines.node(1, nodes), lines.node(2, nodes), flags});
    weights.push_back(lines.number(3, "weight", 0));
  }
  if (weights.size() != arcs) {
    fail("{}: the header promises {} arcs, but the file has {}; is it cut short?", printable(input.name()),
         arcs, weights.size());
  }
  number_nodes(network, nodes);
}

void read_coordinates(Input& input, Network& network) {
  Lines lines(input);
  lines.next("p aux sp co NODES", 5);
  const std::size_t nodes = lines.whole(4, "number of nodes", 0, kMostItems);
  if (nodes != network.node_count()) {
    fail(
        "{}: these are the coordinates of {} nodes, but the graph has {}; give the .co file that goes with "
        "it",
        lines.where(), nodes, network.node_count());
  }
  network.points.resize(nodes);
  while (lines.next("v NODE X Y", 4)) {
    network.points[index(lines.node(1, nodes))] = {lines.number(2, "x", -kHighestCost),
                                                   lines.number(3, "y", -kHighestCost)};
  }
}

// The road graphs are in millionths of a degree, and the generated ones on a small grid.
void settle_surface(const std::string& crs, Network& network) {
  constexpr double kPerDegree = 1e6;
  if (!crs.empty() && crs != kPlane && !is_degrees(crs)) {
    to_degrees(crs, network.points);
    network.info.crs = crs;
    return;
  }
  geo::Box box;
  for (const geo::Point point : network.points) box.include(point);
  const geo::Point farthest{std::max(-box.low.x, box.high.x) / kPerDegree,
                            std::max(-box.low.y, box.high.y) / kPerDegree};
  if (crs == kPlane || !farthest.fits_earth() || (crs.empty() && std::max(farthest.x, farthest.y) < 1)) {
    network.info.surface = geo::Surface::plane;
    return;
  }
  for (geo::Point& point : network.points) point = {point.x / kPerDegree, point.y / kPerDegree};
}

}  // namespace

bool looks_like_dimacs(std::string_view start) {
  Splitter words(Splitter::kSpaces);
  words.split(problem_line(start), true);
  return words.cells().size() > 2 && words.cells()[0] == "p" && is_one_of(words.cells()[1], "sp aux");
}

Network read_dimacs(std::span<Input> inputs, const ReadOptions& options, const Messages& messages) {
  const auto is_graph = [](Input& input) {
    return problem_line(input.ahead()).find("aux") == std::string_view::npos;
  };
  if (std::ranges::count_if(inputs, is_graph) != 1 || inputs.size() > 2) {
    fail("{}: a DIMACS map is one .gr file and at most one .co file; give each with its own " OPTION("map"),
         printable(inputs[0].name()));
  }
  if (!options.cost.empty() && !is_one_of(lowercase(options.cost), "weight cost")) {
    fail("the map has no cost {}; a DIMACS graph has only weight", quote(options.cost));
  }
  const std::size_t graph = is_graph(inputs[0]) ? 0 : 1;
  const bool directed = options.directed.value_or(true);
  Network network;
  read_arcs(inputs[graph], directed ? Road::kForward : Road::kTwoWay, network);
  if (inputs.size() == 2) {
    read_coordinates(inputs[1 - graph], network);
    settle_surface(options.crs, network);
  }
  if (options.join > 0) join_gaps(network, options.join);
  messages.note(fmt::format("read {} nodes and {} {} arcs; DIMACS weights have no unit", network.node_count(),
                            network.roads.size(), directed ? "one-way" : "two-way"));
  return network;
}

}  // namespace roadstar::formats
