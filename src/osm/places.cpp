#include "osm/places.hpp"

#include <algorithm>
#include <numeric>

#include "geo/box_tree.hpp"
#include "osm/tag_values.hpp"

namespace roadstar::osm {
namespace {

struct TownClass {
  std::string_view name;
  double population;  // where the tags give none
  bool is_district;
};
constexpr TownClass kTownClasses[] = {{"city", 100'000, false}, {"town", 10'000, false},
                                      {"village", 1000, false}, {"hamlet", 50, false},
                                      {"borough", 5000, true},  {"suburb", 2000, true},
                                      {"quarter", 500, true},   {"neighbourhood", 100, true}};

constexpr std::string_view kNameKeys[] = {"name",       "alt_name", "official_name",
                                          "short_name", "int_name", "loc_name"};
constexpr std::string_view kNotStreets[] = {"proposed", "platform", "bus_stop",
                                            "raceway",  "services", "rest_area"};

// "en" or "zh-Hant", but not "etymology" or "left".
bool is_language(std::string_view suffix) {
  const std::size_t letters = std::min(suffix.find_first_of("-_"), suffix.size());
  return (letters == 2 || letters == 3) && suffix.find(':') == std::string_view::npos;
}

void add_aliases(Place& place, std::string_view names) {
  for_each_item(names, [&](std::string_view name) {
    if (name != place.name && std::ranges::find(place.aliases, name) == place.aliases.end()) {
      place.aliases.emplace_back(name);
    }
  });
}

// A town is a circle whose area follows its population; a point belongs to the one whose edge is nearest.
class TownFinder {
 public:
  explicit TownFinder(std::span<const Town> towns) : towns_(towns) {
    const bool only_districts = std::ranges::all_of(towns, &Town::is_district);
    std::vector<geo::Box> boxes(towns.size());
    for (std::size_t i = 0; i < towns.size(); ++i) {
      if (towns[i].is_district && !only_districts) continue;
      const geo::Point centre = towns[i].place.point;
      const geo::Point degree =
          geo::LocalFrame(geo::Surface::earth, {0, centre.y}).flatten({1, centre.y + 1});
      const geo::Point reach{std::min(radius(i) / degree.x, 90.0), radius(i) / degree.y};
      boxes[i] = {{centre.x - reach.x, centre.y - reach.y}, {centre.x + reach.x, centre.y + reach.y}};
    }
    tree_ = geo::BoxTree::of(boxes);
  }

  // kNone where there are no towns.
  [[nodiscard]] std::uint32_t town_at(geo::Point point) const {
    const geo::LocalFrame frame(geo::Surface::earth, point);
    std::pair best(geo::Box::kFar, kNone);
    const auto visit = [&](std::uint32_t town) {
      const geo::Point offset = frame.flatten(towns_[town].place.point);
      best = std::min(best, {std::sqrt(offset.x * offset.x + offset.y * offset.y) - radius(town), town});
      return std::max(best.first, 1.0);
    };
    tree_.around(frame, std::cref(visit));
    return best.second;
  }

 private:
  [[nodiscard]] double radius(std::size_t town) const {
    constexpr double kMetresPerRootOfPeople = 5;
    return kMetresPerRootOfPeople * std::sqrt(towns_[town].place.population);
  }

  std::span<const Town> towns_;
  geo::BoxTree tree_;
};

// The middle of the way's most central segment that the file has.
geo::Point middle_of(const Extract& extract, const Way& way) {
  const auto nodes = extract.nodes_of(way);
  const std::size_t segments = nodes.size() - 1;
  for (std::size_t step = 0; step < segments; ++step) {
    const std::size_t i = (segments / 2 + step) % segments;
    const Coordinate a = extract.coordinates[nodes[i]];
    const Coordinate b = extract.coordinates[nodes[i + 1]];
    if (a.known() && b.known()) return Coordinate{std::midpoint(a.x, b.x), std::midpoint(a.y, b.y)}.point();
  }
  return {};
}

struct Piece {
  std::uint64_t street;  // its name and its town
  const Way* way;
  geo::Point middle;
};

// A street's point is on its most central piece, and on one that is open to all if there is any.
Place street_of(const Extract& extract, std::span<const Piece> pieces) {
  Place street{.name = std::string(extract.texts[pieces.front().way->name]), .kind = PlaceKind::street};
  const auto town = static_cast<std::uint32_t>(pieces.front().street);
  if (town != kNone) street.region = extract.towns[town].place.name;
  geo::Box box;
  for (const Piece& piece : pieces) {
    box.include(piece.middle);
    add_aliases(street, extract.texts[piece.way->aliases]);
  }
  const auto rank = [centre = box.centre()](const Piece& piece) {
    const Access access = piece.way->use ? std::ranges::min(piece.way->use->access) : Access::closed;
    return std::pair(access, std::abs(piece.middle.x - centre.x) + std::abs(piece.middle.y - centre.y));
  };
  street.point = std::ranges::min(pieces, {}, rank).middle;
  return street;
}

}  // namespace

std::string other_names(const Tags& tags) {
  std::string names;
  for (const auto& [key, value] : tags) {
    const std::size_t colon = key.find(':');
    const bool named = colon == std::string_view::npos ? key != "name" : is_language(key.substr(colon + 1));
    if (named && std::ranges::find(kNameKeys, key.substr(0, colon)) != std::end(kNameKeys)) {
      names.append(value).push_back(';');
    }
  }
  return names;
}

std::optional<Town> town_of(const Tags& tags, geo::Point point) {
  const auto* const kind = std::ranges::find(kTownClasses, tags["place"], &TownClass::name);
  if (kind == std::end(kTownClasses)) return std::nullopt;
  const std::string others = other_names(tags);
  Place place{.name = tags["name"].empty() ? others.substr(0, others.find(';')) : std::string(tags["name"]),
              .population = population(tags["population"]).value_or(kind->population),
              .point = point};
  if (place.name.empty()) return std::nullopt;
  add_aliases(place, others);
  return Town{std::move(place), kind->is_district};
}

bool is_street(const Tags& tags) {
  return !tags["name"].empty() && !tags["highway"].empty() &&
         std::ranges::find(kNotStreets, tags["highway"]) == std::end(kNotStreets);
}

std::vector<Place> places_of(const Extract& extract) {
  const TownFinder finder(extract.towns);
  // Names that differ only in case or accents are one street.
  Interner spellings;
  std::vector<std::uint32_t> known(extract.texts.size(), kNone);
  const auto spelling_of = [&](std::uint32_t name) {
    if (known[name] == kNone) known[name] = spellings.add(fold(extract.texts[name])).first;
    return known[name];
  };
  std::vector<Piece> pieces;
  for (const Way& way : extract.ways) {
    if (extract.texts[way.name].empty() || (way.use && (way.use->flags & Road::kFerry) != 0)) continue;
    const geo::Point middle = middle_of(extract, way);
    if (middle.known())
      pieces.push_back({std::uint64_t{spelling_of(way.name)} << 32 | finder.town_at(middle), &way, middle});
  }
  std::ranges::sort(pieces, {}, [](const Piece& piece) { return std::pair(piece.street, piece.way); });

  std::vector<Place> places;
  places.reserve(extract.towns.size());
  for (const Town& town : extract.towns) places.push_back(town.place);
  for (auto first = pieces.begin(); first != pieces.end();) {
    const auto end =
        std::find_if(first, pieces.end(), [&](const Piece& p) { return p.street != first->street; });
    places.push_back(street_of(extract, {first, end}));
    first = end;
  }
  return places;
}

}  // namespace roadstar::osm
