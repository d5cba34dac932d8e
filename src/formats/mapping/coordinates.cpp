#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/mapping/stages.hpp"
#include "formats/text/numbers.hpp"

namespace roadstar::formats {
namespace {

constexpr double kFarthest = 1e12;

double coordinate(const Record& record, std::string_view text, std::string_view what, double limit) {
  const auto number = written_number(text);
  if (number && std::abs(number->value) <= limit) return number->value;
  const bool may_be_swapped = number && limit == 90 && std::abs(number->value) <= 180;
  fail("{}: the {} is {}; it must be a number from -{:g} to {:g}{}", record.where.text(), what, quote(text),
       limit, limit,
       may_be_swapped                ? " (are latitude and longitude swapped?)"
       : number && limit < kFarthest ? " (give the system of projected coordinates with " OPTION("crs") ")"
                                     : "");
}

template <class AnyDraft, class Visit>
void for_each_point(AnyDraft& draft, const Visit& visit) {
  for (auto* points : {&draft.network.points, &draft.network.shapes.points}) {
    for (auto& point : *points) {
      if (point.known()) visit(point);
    }
  }
  for (auto& place : draft.network.places) {
    if (place.point.known()) visit(place.point);
  }
}

struct Survey {
  geo::Box box;
  std::size_t points = 0;
  std::size_t fine = 0;         // with more than one decimal
  std::size_t beyond_turn = 0;  // with a coordinate above 360

  explicit Survey(const Draft& draft) {
    for_each_point(draft, [&](geo::Point point) {
      box.include(point);
      ++points;
      fine += std::abs(point.x * 10 - std::rint(point.x * 10)) > 1e-9 ? 1 : 0;
      beyond_turn += std::max(std::abs(point.x), std::abs(point.y)) > 360 ? 1 : 0;
    });
  }
  [[nodiscard]] bool fits_earth() const {
    return points == 0 || (box.low.fits_earth() && box.high.fits_earth());
  }
  [[nodiscard]] bool fits_swapped() const {
    return geo::Point{box.low.y, box.low.x}.fits_earth() && geo::Point{box.high.y, box.high.x}.fits_earth();
  }
  // Drawings and made-up maps have round numbers or lie around 0,0, which on the earth is at sea.
  [[nodiscard]] bool like_degrees() const {
    const bool at_origin = std::max({box.low.x, box.low.y, -box.high.x, -box.high.y}) < 4;
    const bool spread_out = box.high.x - box.low.x > 75 && box.low.x >= 0 && box.low.y >= 0;
    return 2 * fine > points && !at_origin && !spread_out;
  }
};

[[noreturn]] void fail_off_earth(const Draft& draft, const Survey& survey) {
  const auto& shapes = draft.network.shapes;
  const auto off_earth = [](geo::Point point) { return point.known() && !point.fits_earth(); };
  const auto in_shapes = std::ranges::find_if(shapes.points, off_earth) - shapes.points.begin();
  const auto road = std::ranges::upper_bound(shapes.ends, in_shapes) - shapes.ends.begin();
  geo::Point bad;
  for_each_point(draft, [&](geo::Point point) { bad = !bad.known() && off_earth(point) ? point : bad; });
  if (road < std::ssize(shapes.ends)) bad = shapes.points[in_shapes];
  fail("{}: longitude {} and latitude {} are not on the earth; {}",
       road < std::ssize(shapes.ends) ? draft.origins.of(road) : draft.origins.file(), bad.x, bad.y,
       survey.fits_swapped() ? "they look swapped: write the longitude first, or pass " OPTION("crs=latlon")
                             : "correct the point, or name the coordinate system with " OPTION(
                                   "crs") " (or " OPTION("crs=plane") ")");
}

void project(const CoordinatePlan& plan, Draft& draft) {
  const std::string& crs = plan.crs;
  std::vector<geo::Point> batch;
  const auto convert = [&](geo::Point& point) { return !(plan.keeps_degrees && point.fits_earth()); };
  to_degrees(crs, draft.network.shapes.points);
  auto shapes = std::move(draft.network.shapes.points);
  for_each_point(draft, [&](geo::Point& point) {
    if (convert(point)) batch.push_back(point);
  });
  to_degrees(crs, batch);
  auto next = batch.begin();
  for_each_point(draft, [&](geo::Point& point) {
    if (convert(point)) point = *next++;
  });
  draft.network.shapes.points = std::move(shapes);
}

// For coordinates whose file does not say what they are.
CoordinatePlan guess_coordinates(const Draft& draft, const Survey& survey) {
  CoordinatePlan plane{.surface = geo::Surface::plane,
                       .account = "x and y on a plane (" OPTION("crs") " names their system)"};
  const CoordinateKinds& kinds = draft.coordinates;
  if (kinds.degrees && kinds.xy && draft.facts.own_format) {
    fail("{}: some towns have lat and lon, and some x and y; use one pair throughout", draft.origins.file());
  }
  if (kinds.degrees) return {};
  if (kinds.xy && draft.facts.own_format) return plane;
  // Well-known text promises no degrees, and has round numbers only in a drawing.
  const bool drawing = survey.fine == 0 && !draft.facts.is_layer && !draft.facts.own_format;
  if (kinds.geometry && !kinds.xy)
    return !drawing && 2 * survey.beyond_turn <= survey.points ? CoordinatePlan{} : plane;
  if (kinds.pairs && survey.like_degrees() && survey.fits_swapped()) {
    return {.swaps_axes = true,
            .account = "coordinates as latitude, longitude (else " OPTION("crs=lonlat") " or plane)"};
  }
  if (!survey.like_degrees() || !survey.fits_earth()) return plane;
  return {.account = "coordinates as longitude, latitude (else " OPTION("crs=plane") ")"};
}

}  // namespace

geo::Point position_of(const Record& record, Meaning lat, Draft& draft) {
  const auto text = [&](int step) { return record[static_cast<Meaning>(static_cast<int>(lat) + step)]; };
  const auto given = [&](int step) { return !text(step).empty() && !is_missing(text(step)); };
  const auto plain = [&](std::string_view x, std::string_view y) {
    return geo::Point{coordinate(record, x, "x", kFarthest), coordinate(record, y, "y", kFarthest)};
  };
  if (given(0) || given(1)) {
    if (!draft.options.crs.empty() && !given(2)) return plain(text(1), text(0));
    draft.coordinates.degrees = true;
    const double latitude = coordinate(record, text(0), "latitude", 90);
    return {coordinate(record, text(1), "longitude", 180), latitude};
  }
  if (given(2) || given(3)) {
    draft.coordinates.xy = true;
    return plain(text(2), text(3));
  }
  if (lat != Meaning::lat) return {};
  if (!record[Meaning::first_coordinate].empty()) {
    draft.coordinates.pairs = true;
    return plain(record[Meaning::first_coordinate], record[Meaning::second_coordinate]);
  }
  std::string_view pair = record[Meaning::position];
  if (pair.starts_with('(') || pair.starts_with('[')) pair = pair.substr(1, pair.size() - 2);
  const std::size_t comma = pair.find_first_of(",;");
  if (comma == std::string_view::npos || !written_number(pair.substr(0, comma))) return {};
  draft.coordinates.pairs = true;
  return plain(pair.substr(0, comma), split(pair.substr(comma + 1), pair[comma])[0]);
}

bool fits_earth(const Draft& draft) { return Survey(draft).fits_earth(); }

CoordinatePlan plan_coordinates(const Draft& draft) {
  const std::string& crs = draft.options.crs.empty() ? draft.facts.info.crs : draft.options.crs;
  const Survey survey(draft);
  if (survey.points == 0) return {};
  if (std::max({-survey.box.low.x, -survey.box.low.y, survey.box.high.x, survey.box.high.y}) > kFarthest) {
    fail("{}: a coordinate is beyond {:g}, which is the limit; correct it", draft.origins.file(), kFarthest);
  }
  if (crs.empty()) return guess_coordinates(draft, survey);
  if (crs == kPlane) return {.surface = geo::Surface::plane, .account = "on a plane"};
  if (crs == "latlon" || is_degrees(crs)) return {.swaps_axes = crs == "latlon"};
  return {.crs = crs,
          .keeps_degrees = draft.coordinates.degrees && !is_geographic(crs),
          .account = crs.size() < 40 ? "coordinates in " + printable(crs) : "converted coordinates"};
}

void apply(const CoordinatePlan& plan, Draft& draft) {
  draft.network.info.surface = plan.surface;
  draft.network.info.crs = plan.crs;
  if (plan.swaps_axes) for_each_point(draft, [](geo::Point& point) { std::swap(point.x, point.y); });
  if (!plan.crs.empty()) return project(plan, draft);
  if (plan.surface == geo::Surface::plane) return;
  if (const Survey survey(draft); !survey.fits_earth()) fail_off_earth(draft, survey);
}

}  // namespace roadstar::formats
