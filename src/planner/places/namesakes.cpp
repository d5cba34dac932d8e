#include "planner/places/namesakes.hpp"

#include <cmath>
#include <set>

#include "base/text.hpp"
#include "geo/distance.hpp"
#include "geo/point_text.hpp"
#include "planner/places/locate.hpp"

namespace roadstar {
namespace {

// A town this many times as populous as its namesake keeps its name even where no road leads to it, unless
// the namesake is so near that the trip is likelier.
constexpr double kClearlyLarger = 10;
// A trip is as likely as its towns' populations multiplied, over this power of their distance. So from
// Dallas, Paris is the one in Texas, and from Chicago the one in France.
constexpr double kDistanceDecay = 1.4;
// A namesake that is this many times as large, or a trip as likely, leaves no real doubt.
constexpr double kFarLarger = 30;
// Nobody needs telling which Paris or Berlin was taken.
constexpr double kWorldCity = 250'000;
constexpr std::size_t kMostListed = 10;

std::string describe(const RoadMap& map, PlaceId place) {
  const Places& places = map.places();
  const NodeId node = places.node(place);
  std::string text = printable(places.full_name(place)) + " (" +
                     (node != NodeId::none ? "id:" + printable(map.id(node))
                                           : geo::text_of(map.surface(), map.point(place)));
  if (places.population(place) > 0) text += fmt::format(", population {:.0f}", places.population(place));
  return text + ')';
}

class Chooser {
 public:
  Chooser(const Atlas& atlas, std::span<Reading> trip)
      : atlas_(atlas), map_(atlas.map()), places_(map_.places()), trip_(trip) {}

  void run() {
    for (Reading& reading : trip_) {
      keep_exact_spelling(reading);
      if (!reading.location) take(reading, reading.namesakes.front().place);
    }
    if (std::ranges::none_of(trip_, has_choice)) return;
    const std::uint32_t part = trip_.size() > 1 ? likeliest_part() : kNone;
    for (std::size_t stop = 0; stop < trip_.size(); ++stop) {
      if (has_choice(trip_[stop])) choose(stop, part);
    }
    for (Reading& reading : trip_) {
      if (has_choice(reading) && reading.location) report(reading, part != kNone || trip_.size() == 1);
    }
  }

 private:
  struct Stop {
    double population;
    geo::Point point;
  };

  static bool has_choice(const Reading& reading) { return reading.namesakes.size() > 1; }

  [[nodiscard]] std::uint32_t part_of(const std::optional<Location>& location) const {
    return location ? map_.components()[node_near(map_, *location)] : kNone;
  }

  [[nodiscard]] std::uint32_t part_of(const Namesake& each) const {
    return part_of(location_of(atlas_, each.place));
  }

  // On a map without populations, "a" and "A" are different nodes and not a town misspelled.
  void keep_exact_spelling(Reading& reading) const {
    const auto spelled_so = [&](const Namesake& each) { return places_.name(each.place) == reading.text; };
    if (has_choice(reading) && !places_.first_outweighs(reading.namesakes, 1) &&
        std::ranges::count_if(reading.namesakes, spelled_so) == 1) {
      std::erase_if(reading.namesakes, std::not_fn(spelled_so));
    }
  }

  void take(Reading& reading, PlaceId place) const {
    const auto taken = std::ranges::find(reading.namesakes, place, &Namesake::place);
    std::rotate(reading.namesakes.begin(), taken, taken + 1);
    reading.location = location_of(atlas_, place);
  }

  // For kNone, those near any road.
  [[nodiscard]] std::vector<Namesake> namesakes_in(const Reading& reading, std::uint32_t part) const {
    std::vector<Namesake> found = reading.namesakes;
    std::erase_if(found, [&](const Namesake& each) {
      return part == kNone ? part_of(each) == kNone : part_of(each) != part;
    });
    return found;
  }

  [[nodiscard]] Stop stop_at(PlaceId place) const { return {places_.population(place), map_.point(place)}; }

  // Its logarithm.
  [[nodiscard]] double likelihood(std::span<const Stop> stops) const {
    double sum = 0;
    for (std::size_t i = 0; i < stops.size(); ++i) {
      sum += std::log1p(stops[i].population);
      if (i > 0 && stops[i - 1].point.known() && stops[i].point.known())
        sum -= kDistanceDecay * std::log1p(geo::distance(map_.surface(), stops[i - 1].point, stops[i].point));
    }
    return sum;
  }

  // The namesakes by how likely the neighbouring stop goes with each, the likeliest first.
  [[nodiscard]] std::vector<std::pair<double, PlaceId>> by_likelihood(std::span<const Namesake> namesakes,
                                                                      std::size_t stop,
                                                                      std::uint32_t part) const {
    const Reading& other = trip_[stop == 0 ? 1 : stop - 1];
    const auto others = namesakes_in(other, part);
    const Stop beside =
        others.empty() ? Stop{0, other.location.value_or(Location{}).point} : stop_at(others.front().place);
    std::vector<std::pair<double, PlaceId>> ranked;
    for (const Namesake& each : namesakes)
      ranked.emplace_back(likelihood(std::array{beside, stop_at(each.place)}), each.place);
    std::ranges::sort(ranked, std::greater());
    return ranked;
  }

  [[nodiscard]] bool is_outweighed(const Reading& reading, const Namesake& rival) const {
    const double first = places_.population(reading.namesakes.front().place);
    return rival != reading.namesakes.front() && first > 0 &&
           first >= kClearlyLarger * places_.population(rival.place);
  }

  // Of the trip within one network. Nothing if that lacks a stop, or if its larger namesakes are likelier.
  [[nodiscard]] std::optional<double> likelihood_in(std::uint32_t part) const {
    std::vector<Stop> inside, with_larger;
    for (std::size_t stop = 0; stop < trip_.size(); ++stop) {
      const Reading& reading = trip_[stop];
      if (!has_choice(reading)) {
        if (!reading.location || part_of(reading.location) != part) return std::nullopt;
        with_larger.push_back(inside.emplace_back(Stop{0, reading.location->point}));
        continue;
      }
      const auto joined = namesakes_in(reading, part);
      if (joined.empty()) return std::nullopt;
      const bool outweighed = is_outweighed(reading, joined.front());
      inside.push_back(
          stop_at(outweighed ? by_likelihood(joined, stop, part)[0].second : joined.front().place));
      with_larger.push_back(outweighed ? stop_at(reading.namesakes.front().place) : inside.back());
    }
    return likelihood(inside) >= likelihood(with_larger) ? std::optional(likelihood(inside)) : std::nullopt;
  }

  // The network that the whole trip lies on, if it does lie on one.
  [[nodiscard]] std::uint32_t likeliest_part() const {
    const std::uint32_t first = part_of(trip_.front().location);
    const auto is_plain = [&](const Reading& each) {
      return part_of(each.location) == first &&
             (!has_choice(each) || places_.first_outweighs(each.namesakes, kLargerNamesake));
    };
    if (std::ranges::all_of(trip_, is_plain)) return first;
    const Reading& narrowest =
        *std::ranges::min_element(trip_, {}, [](const Reading& each) { return each.namesakes.size(); });
    std::set<std::uint32_t> parts{part_of(narrowest.location)};
    for (const Namesake& each : narrowest.namesakes) parts.insert(part_of(each));
    parts.erase(kNone);
    std::pair<std::optional<double>, std::uint32_t> best(std::nullopt, kNone);
    for (const std::uint32_t part : parts) {
      if (const auto likely = likelihood_in(part); likely > best.first) best = {likely, part};
    }
    return best.second;
  }

  void choose(std::size_t stop, std::uint32_t part) const {
    Reading& reading = trip_[stop];
    const auto kept = namesakes_in(reading, part);
    // Where none is near a road, the first fails with its distance from one.
    if (kept.empty()) return;
    if (part != kNone && is_outweighed(reading, kept.front()))
      return take(reading, by_likelihood(kept, stop, part)[0].second);
    if (places_.first_outweighs(kept, kLargerNamesake)) return take(reading, kept.front().place);
    if (part != kNone && places_.population(kept.front().place) > 0) {
      const auto ranked = by_likelihood(kept, stop, part);
      if (ranked[0].first - ranked[1].first >= std::log(kFarLarger)) return take(reading, ranked[0].second);
    }
    std::string list;
    for (const Namesake& each : reading.namesakes | std::views::take(kMostListed))
      list += "\n  " + describe(map_, each.place);
    fail("{} is ambiguous: {} places have that name. Add the region or country, or give the id:{}",
         quote(reading.text), reading.namesakes.size(), list);
  }

  void report(Reading& reading, bool joined) const {
    const PlaceId taken = reading.namesakes.front().place;
    double next = 0;
    for (const Namesake& each : std::span(reading.namesakes).subspan(1)) {
      reading.location->namesakes.push_back(each.place);
      next = std::max(next, places_.population(each.place));
    }
    if (joined && places_.population(taken) >= std::max(kWorldCity, kFarLarger * next)) return;
    atlas_.messages().note(fmt::format("{} places are called {}; took {}", reading.namesakes.size(),
                                       quote(reading.text), describe(map_, taken)));
  }

  const Atlas& atlas_;
  const RoadMap& map_;
  const Places& places_;
  std::span<Reading> trip_;
};

}  // namespace

void choose_namesakes(const Atlas& atlas, std::span<Reading> trip) { Chooser(atlas, trip).run(); }

}  // namespace roadstar
