#include <map>
#include <random>

#include "osm/support/drawn_streets.hpp"
#include "planner/queries/queries.hpp"
#include "search/algorithm.hpp"

namespace roadstar::test {
namespace {

// A crossing at x, with a short block on its east arm and a ring road round it all.
constexpr std::string_view kCrossing = R"(
  p       n        q

  w       xab      e
           cd

  r       s        t)";

DrawnStreets crossing(const std::vector<std::string>& more, const std::string& profile = "car") {
  std::vector<std::string> elements = {"wx", "xa", "abe", "nx", "xs", "pnqetsrwp"};
  elements.insert(elements.end(), more.begin(), more.end());
  return {kCrossing, elements, profile};
}

// From the middle of the west arm to the middle of the north one.
std::string left_turn(const DrawnStreets& map) {
  const RoadMap& roads = map.atlas().map();
  const auto middle = [&](const char* a, const char* b) {
    const auto point = [&](const char* id) {
      return roads.point(*roads.node_with_id(std::to_string(int{*id})));
    };
    const geo::Point p = geo::between(geo::Surface::earth, point(a), point(b), 0.2);
    return fmt::format("{:.7f},{:.7f}", p.y, p.x);
  };
  const Route route =
      Router(map.atlas()).route(middle("x", "w"), middle("x", "n"), {.travel = {.cost = "distance"}});
  std::string letters;
  for (const Waypoint& at : waypoints(route)) {
    if (at.node != NodeId::none) letters += static_cast<char>(std::stoi(std::string(at.id)));
  }
  return letters;
}

TEST_CASE("a banned turn is not evaded by turning round in a street or at a junction") {
  const std::string ban = "wx x nx | restriction=no_left_turn";
  CHECK(left_turn(crossing({})) == "x");
  CHECK(left_turn(crossing({ban})) == "wpn");
  CHECK(left_turn(crossing({ban, "act"})) == "wpn");
  SUBCASE("but a driver may go round a block, or turn at a dead end or a turning circle") {
    CHECK(left_turn(crossing({ban, "acdb | oneway=yes"})) == "xacdbax");
    CHECK(left_turn(crossing({ban, "ac"})) == "xacax");
    CHECK(left_turn(crossing({ban, "a | highway=turning_circle"})) == "xax");
  }
}

TEST_CASE("a restriction binds only those whom it names") {
  const auto obeyed = [](const std::string& tags, const std::string& profile) {
    return left_turn(crossing({"wx x nx | " + tags}, profile)) != "x";
  };
  CHECK(obeyed("restriction=no_left_turn", "bike"));
  CHECK(!obeyed("restriction=no_left_turn", "foot"));
  CHECK(obeyed("restriction=no_left_turn | except=psv; bicycle", "car"));
  CHECK(!obeyed("restriction=no_left_turn | except=psv; bicycle", "bike"));
  CHECK(!obeyed("restriction=no_left_turn | except=motorcar", "car"));
  CHECK(obeyed("restriction:motorcar=no_left_turn", "car"));
  CHECK(!obeyed("restriction:motorcar=no_left_turn", "bike"));
  CHECK(!obeyed("restriction:hgv=no_left_turn", "car"));
  CHECK(!obeyed("type=restriction:hgv | restriction=no_left_turn", "car"));
  CHECK(obeyed("type=restriction:motorcar | restriction=no_left_turn", "car"));
  CHECK(!obeyed("restriction=no_left_turn_on_red", "car"));
}

TEST_CASE("an only_ restriction bans every other way on") {
  CHECK(left_turn(crossing({"wx x xa | restriction=only_straight_on"})) == "wpn");
  CHECK(left_turn(crossing({"wx x nx | restriction=only_left_turn"})) == "x");
  CHECK(left_turn(crossing({"wx xa abe | restriction=only_straight_on"})) == "wpn");
  SUBCASE("unless a member is missing or does not touch the via") {
    CHECK(left_turn(crossing({"wx x yz | restriction=only_straight_on"})) == "x");
    CHECK(left_turn(crossing({"wx x abe | restriction=only_straight_on"})) == "x");
  }
}

TEST_CASE("every algorithm obeys a restriction") {
  const DrawnStreets map("a b c\n\n  d e", {"ab", "bc", "bd", "ced", "ab b bd | restriction=no_right_turn"});
  for (const char* name : {"astar", "ucs", "greedy", "bfs", "dfs", "ids", "ida", "hierarchy"}) {
    CHECK(letters_of(Router(map.atlas())
                         .route(place_of('a'), place_of('d'),
                                {.algorithm = search::algorithm_named(name)})) == "abced");
  }
}

TEST_CASE("no_u_turn on a way that runs through its via leaves the way open") {
  CHECK(DrawnStreets("a b c", {"abc", "abc b abc | restriction=no_u_turn"}).way("ac") == "abc");
}

TEST_CASE("a driver does not swing round the end of a central island") {
  constexpr std::string_view kPicture = "a\n       c d\nb        ef";
  const std::vector<std::string> ways = {"ac | oneway=yes", "cb | oneway=yes", "cd", "dfed"};
  CHECK(DrawnStreets(kPicture, ways).way("ab").starts_with("acd"));
}

TEST_CASE("zones are only for the ends of a route") {
  constexpr std::string_view kPicture = R"(
    a b c d e
        f
        g h

    i       j)";
  SUBCASE("even where an open street leads only to the zone") {
    CHECK(DrawnStreets(kPicture, {"ab", "bcd | access=destination", "de", "aije"}).way("ae") == "aije");
  }
  SUBCASE("open roads behind a zone can be reached and left, but open no way through") {
    const DrawnStreets map(kPicture, {"ab", "bc | access=private", "cfg", "gh | access=private",
                                      "cd | access=private", "de", "aije"});
    CHECK(map.way("ah") == "abcfgh");
    CHECK(map.way("he") == "hgfcde");
    CHECK(map.way("ae") == "aije");
  }
  SUBCASE("a zone that was entered for a stop may be left") {
    const DrawnStreets map(kPicture, {"ab", "bcd | access=destination", "de", "aije"});
    Planner planner(map.atlas());
    const std::string stops[] = {place_of('a'), place_of('c'), place_of('e')};
    CHECK(letters_of(plan_trip(planner, locate_all(map.atlas(), stops))) == "abcde");
  }
  SUBCASE("a private gate lets in those who are going behind it") {
    const DrawnStreets map(kPicture, {"abcde", "cfgh", "f | barrier=gate | access=private"});
    CHECK(map.way("ah") == "abcfgh");
    CHECK(map.way("he") == "hgfcde");
  }
}

// A grid of one-block ways with random one-way streets and overlapping restrictions.
struct RandomTown {
  static constexpr int kSide = 4;
  std::vector<std::string> elements;
  std::vector<std::string> moves;  // two letters each
  std::vector<std::string> banned;
  std::vector<std::string> demanded;

  explicit RandomTown(std::mt19937& random) {
    for (char from = 'a'; from < char{'a' + kSide * kSide}; ++from) {
      if ((from - 'a' + 1) % kSide != 0) add_way({from, static_cast<char>(from + 1)}, random() % 4 == 0);
      if (from + kSide < 'a' + kSide * kSide)
        add_way({from, static_cast<char>(from + kSide)}, random() % 4 == 0);
    }
    for (int i = 0; i < 14; ++i) add_restriction(random);
  }

  void add_way(const std::string& way, bool oneway) {
    elements.push_back(way + (oneway ? " | oneway=yes" : ""));
    moves.push_back(way);
    if (!oneway) moves.push_back({way[1], way[0]});
  }

  void add_restriction(std::mt19937& random) {
    std::string path = moves[random() % moves.size()];
    const std::size_t length = 3 + random() % 3;
    for (int tries = 0; tries < 200 && path.size() < length; ++tries) {
      const std::string& move = moves[random() % moves.size()];
      if (move[0] == path.back() && path.find(move[1]) == std::string::npos) path += move[1];
    }
    if (path.size() < 3) return;
    std::string members;
    for (std::size_t i = 1; i < path.size(); ++i) {
      members += {std::min(path[i - 1], path[i]), std::max(path[i - 1], path[i]), ' '};
      if (path.size() == 3 && i == 1) members += {path[1], ' '};
    }
    const bool only = random() % 4 == 0;
    (only ? demanded : banned).push_back(path);
    elements.push_back(members + (only ? "| restriction=only_left_turn" : "| restriction=no_left_turn"));
  }

  [[nodiscard]] bool may_go(const std::string& path, char next) const {
    if (std::ranges::find(moves, std::string{path.back(), next}) == moves.end()) return false;
    for (const std::string& rule : demanded) {
      for (std::size_t i = 2; i < rule.size(); ++i) {
        if (path.ends_with(rule.substr(0, i)) && next != rule[i]) return false;
      }
    }
    return std::ranges::none_of(banned,
                                [&](const std::string& rule) { return (path + next).ends_with(rule); });
  }

  // The fewest blocks to each node, by a breadth-first search over the last four nodes passed.
  [[nodiscard]] std::map<char, int> blocks_from(char start) const {
    std::map<std::string, int> seen{{{start}, 0}};
    std::map<char, int> blocks{{start, 0}};
    std::vector<std::string> queue{{start}};
    for (std::size_t i = 0; i < queue.size(); ++i) {
      const std::string path = queue[i];
      std::string ways_on;
      for (char next = 'a'; next < char{'a' + kSide * kSide}; ++next) {
        if (may_go(path, next)) ways_on += next;
      }
      if (ways_on.size() > 1 && path.size() > 1) std::erase(ways_on, path[path.size() - 2]);
      for (const char next : ways_on) {
        const std::string longer = path.substr(path.size() == 4 ? 1 : 0) + next;
        if (seen.emplace(longer, seen[path] + 1).second) queue.push_back(longer);
        blocks.emplace(next, seen[path] + 1);
      }
    }
    return blocks;
  }
};

TEST_CASE("routes are the shortest legal ones under random restrictions") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    std::mt19937 random(seed);
    const RandomTown town(random);
    const DrawnStreets map("abcd\nefgh\nijkl\nmnop", town.elements);
    for (char from = 'a'; from <= 'p'; ++from) {
      const auto blocks = town.blocks_from(from);
      for (char to = 'a'; to <= 'p'; ++to) {
        const std::string way = map.way(std::string{from, to});
        INFO("seed ", seed, ": ", from, " to ", to, " by ", way);
        CHECK((way == "none" ? -1 : std::ssize(way) - 1) == (blocks.contains(to) ? blocks.at(to) : -1));
      }
    }
  }
}

}  // namespace
}  // namespace roadstar::test
