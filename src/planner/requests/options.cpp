#include "planner/requests/options.hpp"

#include "base/choice.hpp"
#include "search/settings.hpp"

namespace roadstar {
namespace {

using Kind = OptionInfo::Kind;
using search::Algorithm;

constexpr Choice<HeuristicKind> kHeuristics[] = {{"great-circle", HeuristicKind::great_circle},
                                                 {"table", HeuristicKind::table},
                                                 {"zero", HeuristicKind::zero}};

// Calls row(member, info) for each option. It applies to every request that has that member.
template <class Row>
void for_each_row(const Row& row) {
  constexpr std::string_view kOwn = "Options", kSearch = "Search", kClosures = "Closures", kMap = "Map",
                             kFiles = "Your own files";
  constexpr bool kFile = true;
  // clang-format off
  row(&RouteRequest::alternatives, {"alternatives", "N", "Also give up to N different routes", kOwn, 0, 1000});
  row(&ReachRequest::within, {"within", "COST", "Costs in the map's unit, or with their own: 30min, 50km", kOwn});
  row(&ReachRequest::reverse, {"reverse", "", "What can reach the place, instead", kOwn});
  row(&MatrixRequest::algorithm, {"algorithm", "ucs|hierarchy",
      "Search the map from each origin, or use the index (default: the quicker)", kOwn});

  row(&RouteRequest::algorithm, {"algorithm", "astar|ucs|greedy|hill|bfs|dfs|ids|ida|sma|hierarchy",
      "The search strategy", kSearch});
  row(&RouteRequest::heuristic, {"heuristic", "great-circle|table|zero", "The estimate of the cost left", kSearch});
  row(&search::Settings::weight, {"weight", "W", "Weighted A*: at most W times the best cost, in fewer expansions",
      kSearch, 1});
  row(&search::Settings::memory, {"memory", "N", "The nodes that ids, ida or sma may hold", kSearch, 1, 1e9});
  row(&search::Limits::max_expansions, {"max_expansions", "N", "Stop after this many expansions", kSearch, 0, 1e15});
  row(&search::Limits::timeout_seconds, {"timeout", "SECONDS", "Stop after this long", kSearch});
  row(&RouteRequest::estimates, {"estimates", "FILE", "A heuristic table for the goal: CSV of town and estimate",
      kSearch, 0, 0, kFile});
  row(&search::Settings::solutions, {"solutions", "N", "With bfs, list N loop-free routes, the fewest roads first",
      kSearch, 1, 1000});
  row(&RouteRequest::trace, {"trace", "", "Show each expansion with its g, h, f and frontier", kSearch});

  row(&Travel::cost, {"cost", "NAME", "The cost to minimise", kMap});
  row(&Travel::avoid, {"avoid", "X",
      "Close a road (id or name), a town, or toll, ferry or motorway; may be repeated", kClosures});
  row(&Travel::delays, {"delays", "FILE",
      "CSV of roads that cost more today: road (or from,to), and delay, cost or factor", kClosures, 0, 0, kFile});

  row(&OpenOptions::maps, {"map", "FILE",
      "A file, a folder, or world (the default), romania or ivanovo; repeat it for files that belong together",
      kMap, 0, 0, kFile});
  row(&ReadOptions::cost, {"cost", "NAME",
      "The cost to minimise: a field, #3 for the third column, or on streets time or distance", kMap});
  row(&OpenOptions::profile, {"profile", "car|bike|foot|FILE",
      "Who travels, on OpenStreetMap data or where roads list their uses", kMap, 0, 0, kFile});
  row(&OpenOptions::threads, {"threads", "N", "Threads to use (default: all cores)", kMap, 1, 1024});
  row(&ReadOptions::directed, {"directed", "", "Roads run only as they are listed", kFiles});
  row(&ReadOptions::columns, {"columns", "from=A,to=B", "Which fields mean what", kFiles});
  row(&ReadOptions::layer, {"layer", "NAME", "The layer that holds the roads", kFiles});
  row(&ReadOptions::crs, {"crs", "CRS", "The coordinate system, such as EPSG:32633", kFiles});
  row(&ReadOptions::encodings, {"encoding", "NAME", "The encoding of the files that are not UTF-8, such as "
      "windows-1251; FILE=NAME sets one file's, and may be repeated", kFiles});
  row(&ReadOptions::places, {"places", "FILE", "Towns to name: GeoJSON points, CSV or a GeoNames dump",
      kFiles, 0, 0, kFile});
  row(&ReadOptions::join, {"join", "METRES", "Close gaps between lines up to this wide", kFiles});
  row(&OpenOptions::snap_radius, {"snap_radius", "METRES", "How far a point may be from a road", kFiles});
  // clang-format on
}

// The part of a request that is an Owner, or else nullptr.
template <class Owner, class Whole>
auto part_of(Whole& whole) {
  if constexpr (std::same_as<std::remove_const_t<Whole>, Owner>) {
    return &whole;
  } else if constexpr (std::same_as<Owner, Travel> && requires { whole.travel; }) {
    return &whole.travel;
  } else if constexpr (requires { whole.settings; }) {
    return part_of<Owner>(whole.settings);
  } else if constexpr (requires { whole.limits; }) {
    return part_of<Owner>(whole.limits);
  } else if constexpr (requires { whole.reading; }) {
    return part_of<Owner>(whole.reading);
  } else {
    return nullptr;
  }
}

// The type of the values that a member holds.
template <class T>
T value_of(const T&);
template <class T>
T value_of(const std::optional<T>&);

template <class T>
constexpr Kind kKindOf = std::same_as<T, bool>          ? Kind::flag
                         : std::is_arithmetic_v<T>      ? Kind::number
                         : std::is_enum_v<T>            ? Kind::name
                         : std::same_as<T, std::string> ? Kind::text
                                                        : Kind::texts;

[[noreturn]] void refuse(const OptionInfo& option, bool whole, std::string_view given) {
  fail(OPTION("{}") " needs a {}number {}, not {}", option.id, whole ? "whole " : "",
       option.most < HUGE_VAL ? fmt::format("from {:.0f} to {:.0f}", option.least, option.most)
                              : fmt::format("of at least {}", option.least),
       quote(given));
}

double number_for(const OptionInfo& option, std::string_view text, bool whole) {
  const auto number = parse_number(text);
  if (!number || !std::isfinite(*number) || (whole && (*number < 0 || *number != std::floor(*number))))
    refuse(option, whole, text);
  return *number;
}

void check_range(const OptionInfo& option, double value, bool whole) {
  if (!std::isfinite(value) || value < option.least || value > option.most)
    refuse(option, whole, fmt::format("{}", value));
}

template <class Member>
void read_into(Member& member, const OptionInfo& option, std::string_view text) {
  using T = decltype(value_of(member));
  if constexpr (kKindOf<T> == Kind::flag) {
    if (text != "true" && text != "false")
      fail(OPTION("{}") " needs true or false, not {}", option.id, quote(text));
    member = text == "true";
  } else if constexpr (kKindOf<T> == Kind::number) {
    const double number = number_for(option, text, std::integral<T>);
    // Neither may be lost in the member, which leaves the other values out of range for `check`.
    if (number > static_cast<double>(std::numeric_limits<T>::max()) ||
        (std::same_as<Member, unsigned> && number == 0))
      refuse(option, true, text);
    member = static_cast<T>(number);
  } else if constexpr (std::same_as<T, Algorithm>) {
    member = search::algorithm_named(text);
  } else if constexpr (std::same_as<T, HeuristicKind>) {
    member = choose(kHeuristics, text, option.id);
  } else if constexpr (kKindOf<T> == Kind::text) {
    member = text;
  } else {
    member.emplace_back(text);
  }
}

template <class Request>
std::vector<Option<Request>> rows_for() {
  std::vector<Option<Request>> rows;
  for_each_row([&]<class Owner, class Member>(Member Owner::* member, OptionInfo info) {
    if constexpr (!std::is_null_pointer_v<decltype(part_of<Owner>(std::declval<Request&>()))>) {
      using T = decltype(value_of(std::declval<Member>()));
      info.kind = kKindOf<T>;
      const auto set = [=](Request& request, std::string_view text) {
        read_into(part_of<Owner>(request)->*member, info, text);
      };
      const auto check = [=](const Request& request) {
        if constexpr (kKindOf<T> == Kind::number) {
          const std::optional<T> value = part_of<Owner>(request)->*member;
          if (value != std::optional<T>(Owner{}.*member))
            check_range(info, static_cast<double>(*value), std::integral<T>);
        }
      };
      rows.push_back({info, set, check});
    }
  });
  return rows;
}

void check_together(const RouteRequest& request) {
  if (request.algorithm == Algorithm::hierarchy && needs_search(request) && request.settings.weight == 1)
    fail("the algorithm \"hierarchy\" has no trace and takes no heuristic; use " OPTION("algorithm=astar"));
  search::check(request.algorithm.value_or(Algorithm::astar), request.settings);
}

void check_together(const MatrixRequest& request) {
  using enum Algorithm;
  if (const Algorithm algorithm = request.algorithm.value_or(ucs);
      algorithm != ucs && algorithm != astar && algorithm != hierarchy)
    fail("matrix can't use {}; choose ucs or hierarchy", quote(name_of(algorithm)));
}

void check_together(const ReachRequest& request) {
  constexpr std::size_t kMostBands = 20;
  if (request.within.empty() || request.within.size() > kMostBands)
    fail("reach takes from 1 to {} costs, not {}", kMostBands, request.within.size());
}

}  // namespace

std::string_view name_of(HeuristicKind heuristic) {
  return heuristic == HeuristicKind::hierarchy ? "hierarchy" : name_in(kHeuristics, heuristic);
}

double number_in_range(const OptionInfo& option, std::string_view text, bool whole) {
  const double number = number_for(option, text, whole);
  check_range(option, number, whole);
  return number;
}

bool needs_search(const RouteRequest& request) {
  return request.trace || request.heuristic || !request.estimates.empty() || request.settings.weight != 1;
}

template <class Request>
std::span<const Option<Request>> options_of() {
  static const std::vector<Option<Request>> kRows = rows_for<Request>();
  return kRows;
}

template <class Request>
void validate(const Request& request) {
  for (const Option<Request>& option : options_of<Request>()) {
    if (option.kind == Kind::number) option.check(request);
  }
  if constexpr (requires { check_together(request); }) check_together(request);
}

template std::span<const Option<RouteRequest>> options_of();
template void validate(const RouteRequest&);
template std::span<const Option<MatrixRequest>> options_of();
template void validate(const MatrixRequest&);
template std::span<const Option<ReachRequest>> options_of();
template void validate(const ReachRequest&);
template std::span<const Option<TourRequest>> options_of();
template void validate(const TourRequest&);
template std::span<const Option<OpenOptions>> options_of();
template void validate(const OpenOptions&);

}  // namespace roadstar
