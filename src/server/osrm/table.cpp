#include "planner/queries/cost_matrix.hpp"
#include "server/osrm/numbers.hpp"
#include "server/osrm/services.hpp"

namespace roadstar::server::osrm {
namespace {

constexpr Choice<bool> kFromSnapped[] = {{"input", false}, {"snapped", true}};

// One of the reply's two matrices, as text that grows a row at a time.
struct Sheet {
  std::string_view key;
  UnitConverter::Reading reading;
  double per_straight_metre = 1;  // for a cell with no route
  std::string rows;
};

// The points on one side of the table.
struct Side {
  std::vector<Location> locations;
  std::vector<geo::Point> fallback_points;
};

double positive(Target& target, std::string_view name, double otherwise) {
  const auto number = target.number(name);
  if (number && *number <= 0) refuse("InvalidOptions", "{} must be above zero, not {}", name, *number);
  return number.value_or(otherwise);
}

std::vector<Sheet> read_sheets(Job& job, const UnitConverter& converter, double fallback_speed) {
  const double scale = positive(job.target, "scale_factor", 1);
  const Metric& metric = job.atlas().metric();
  std::vector<Sheet> sheets;
  for (const std::string_view name : split(job.target.text("annotations").value_or("duration"), ',')) {
    if (name != "duration" && name != "distance")
      refuse("InvalidQuery", "unknown annotation {}; choose from duration, distance", quote(name));
    Sheet sheet{"distances", converter.metres()};
    if (name == "duration") {
      sheet = {"durations",
               {converter.seconds().metric, converter.seconds().per_tick * scale},
               fallback_speed > 0 ? scale / fallback_speed : 0};
    }
    const Metric* read = sheet.reading.metric;
    if (read == nullptr || (read != &metric && read != job.atlas().map().companion(metric)))
      refuse("DisabledDataset", "a table under the cost {} has no {}", quote(metric.name), sheet.key);
    if (std::ranges::count(sheets, sheet.key, &Sheet::key) == 0) sheets.push_back(std::move(sheet));
  }
  return sheets;
}

// `straight` gives the metres to stand in for a route that is missing, if any do.
template <class Straight>
void append_row(Sheet& sheet, std::span<const Cost> costs, std::vector<char>& scratch,
                const Straight& straight) {
  constexpr std::string_view kNull = "null";
  char* end = scratch.data();
  if (!sheet.rows.empty()) *end++ = ',';
  *end++ = '[';
  const double per_tick = sheet.reading.per_tick;
  for (std::size_t i = 0; i < costs.size(); ++i) {
    if (costs[i] < kUnreachable) {
      end = put_rounded<10>(end, static_cast<double>(costs[i]) * per_tick);
    } else if (const auto metres = straight(i)) {
      end = put_rounded<10>(end, *metres * sheet.per_straight_metre);
    } else {
      end = std::ranges::copy(kNull, end).out;
    }
    *end++ = ',';
  }
  end[-1] = ']';
  sheet.rows.append(scratch.data(), end);
}

// Returns the cells, as JSON, that got a straight line for lack of a route.
std::string fill(std::vector<Sheet>& sheets, const Job& job, const Query& query, const Side& from,
                 const Side& to, bool falls_back) {
  constexpr std::size_t kUsualCellBytes = 8;
  const Metric* metric = &job.atlas().metric();
  const std::size_t width = to.locations.size();
  const bool with_companion =
      std::ranges::any_of(sheets, [&](const Sheet& s) { return s.reading.metric != metric; });
  for (Sheet& sheet : sheets) sheet.rows.reserve(from.locations.size() * width * kUsualCellBytes);
  std::vector<char> scratch((width + 1) * (kLongestNumber + 1));
  std::string fallen;
  output::JsonWriter cells(fallen);
  CostMatrix matrix(query.planner(), to.locations, from.locations.size(), with_companion);
  matrix.for_each_row(from.locations, 1, [&](std::size_t source, const CostMatrix::Row& row) {
    for (Sheet& sheet : sheets) {
      append_row(sheet, sheet.reading.metric == metric ? row.costs : row.seconds, scratch,
                 [&](std::size_t target) -> std::optional<double> {
                   if (!falls_back) return std::nullopt;
                   if (&sheet == sheets.data()) cells.begin_array().value(source).value(target).end_array();
                   return geo::distance(geo::Surface::earth, from.fallback_points[source],
                                        to.fallback_points[target]);
                 });
    }
  });
  return fallen;
}

}  // namespace

std::string table(Job& job, const Query& query) {
  query.need_points(1, kMostTablePoints);
  const auto sources = query.indexes("sources");
  const auto destinations = query.indexes("destinations");
  check_count(std::max(sources.size(), destinations.size()), kMostTablePoints, "sources or destinations");
  check_count(sources.size() * destinations.size(), job.settings.most_table_cells, "table cells");
  const double fallback_speed = positive(job.target, "fallback_speed", 0);
  const bool from_snapped = job.target.choice("fallback_coordinate", kFromSnapped);
  auto sheets = read_sheets(job, query.converter(), fallback_speed);

  const auto locations = query.snap_all();
  const auto side_of = [&](std::span<const std::size_t> numbers) {
    Side side;
    for (const std::size_t i : numbers) {
      side.locations.push_back(locations[i]);
      side.fallback_points.push_back(from_snapped ? locations[i].point : query.points()[i]);
    }
    return side;
  };
  const Side from = side_of(sources);
  const Side to = side_of(destinations);
  const std::string fallen = fill(sheets, job, query, from, to, fallback_speed > 0);

  std::string out;
  output::JsonWriter json(out);
  query.begin_reply(json);
  query.write_waypoints(json, "sources", from.locations);
  query.write_waypoints(json, "destinations", to.locations);
  if (fallback_speed > 0) json.key("fallback_speed_cells").begin_array().raw(fallen).end_array();
  constexpr std::size_t kFrameBytes = 32;
  std::size_t size = out.size();
  for (const Sheet& sheet : sheets) size += sheet.rows.size() + kFrameBytes;
  out.reserve(size);
  for (const Sheet& sheet : sheets) json.key(sheet.key).begin_array().raw(sheet.rows).end_array();
  json.end_object();
  return out;
}

}  // namespace roadstar::server::osrm
