#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/lazy.hpp"
#include "map/places/spelling.hpp"
#include "map/roads/network.hpp"

namespace roadstar {

// One of the places that a text could mean.
struct Namesake {
  PlaceId place;
  int doubt = 0;  // a place is meant only if none with less doubt fits

  bool operator==(const Namesake&) const = default;
};

// Of namesakes, one that is this many times as populous as the next is the one that people mean.
inline constexpr double kLargerNamesake = 3;

// A map's named places, and their lookup whatever the case and accents.
class Places {
 public:
  Places() = default;
  explicit Places(const Network& network);

  void copy_to(Network& network) const;

  [[nodiscard]] std::size_t size() const { return names_.size(); }
  [[nodiscard]] auto all() const { return ids_below<PlaceId>(static_cast<std::uint32_t>(size())); }
  [[nodiscard]] std::string_view name(PlaceId place) const { return names_[index(place)]; }
  [[nodiscard]] std::vector<std::string_view> aliases(PlaceId place) const;
  [[nodiscard]] std::vector<std::string_view> preferred_for(PlaceId place) const;
  [[nodiscard]] std::string_view region(PlaceId place) const { return regions_[index(place)]; }
  [[nodiscard]] std::string_view country(PlaceId place) const { return countries_[index(place)]; }
  [[nodiscard]] double population(PlaceId place) const { return populations_.at_or(index(place), 0); }
  [[nodiscard]] PlaceKind kind(PlaceId place) const { return kinds_.at_or(index(place), PlaceKind::town); }
  // A place has a node or a point of its own.
  [[nodiscard]] NodeId node(PlaceId place) const { return nodes_[index(place)]; }
  [[nodiscard]] geo::Point own_point(PlaceId place) const { return points_.at_or(index(place), {}); }
  [[nodiscard]] PlaceId at(NodeId node) const { return node_places_.at_or(index(node), PlaceId::none); }
  // Whether every place is just a node called by its id.
  [[nodiscard]] bool only_ids() const { return populations_.empty(); }
  // "Birmingham, Alabama, US"
  [[nodiscard]] std::string full_name(PlaceId place) const;
  // The name if it means this place before all others, and else the full name.
  [[nodiscard]] std::string distinct_name(PlaceId place) const;
  [[nodiscard]] std::vector<AreaName> area_names() const;

  // The places that a text such as "Birmingham, US" or "Paris France" names, by doubt and then the most
  // populous first. Own names beat aliases, and towns beat streets.
  [[nodiscard]] std::vector<Namesake> named(std::string_view text) const;
  // Whether the first of them is meant beyond doubt: it is `factor` times as populous as any equal rival.
  [[nodiscard]] bool first_outweighs(std::span<const Namesake> namesakes, double factor) const;
  // For completion: the places named so, then those whose names start so, then those that hold a word that
  // does.
  [[nodiscard]] std::vector<PlaceId> search(std::string_view text, std::size_t most) const;
  [[nodiscard]] std::vector<PlaceId> spelled_like(std::string_view text, std::size_t most) const;

  void prepare() const { (void)name_index(); }
  [[nodiscard]] bool sound(std::size_t node_count) const;

  template <class Archive>
  void fields(Archive& archive) {
    archive("names", names_);
    archive("aliases", aliases_);
    archive("regions", regions_);
    archive("countries", countries_);
    archive("country_names", country_names_);
    archive("populations", populations_);
    archive("kinds", kinds_);
    archive("nodes", nodes_);
    archive("points", points_);
    archive("node_places", node_places_);
    archive("index", index_);
    archive.optional("preferred_for", preferred_for_);
    archive.optional("region_names", region_names_);
  }

 private:
  // Every folded name and alias, sorted.
  struct NameIndex {
    Strings keys;
    Array<PlaceId> places;
    Array<std::uint8_t> ranks;  // the lowest wins

    [[nodiscard]] std::size_t lower_bound(std::string_view key) const;
    [[nodiscard]] std::vector<std::size_t> rows_holding(std::string_view part) const;

    template <class Archive>
    void fields(Archive& archive) {
      archive("keys", keys);
      archive("places", places);
      archive("ranks", ranks);
    }
  };

  [[nodiscard]] const NameIndex& name_index() const;
  [[nodiscard]] std::vector<std::string> area_labels(PlaceId place, bool with_other_region_names) const;
  [[nodiscard]] std::optional<int> doubt_in(PlaceId place, std::string_view areas) const;
  [[nodiscard]] std::vector<Namesake> named_in(std::string_view name, std::string_view areas) const;
  // Of (rank, place) pairs, the best places, each once.
  [[nodiscard]] std::vector<PlaceId> best(std::vector<std::pair<int, PlaceId>> ranked,
                                          std::size_t most) const;

  Strings names_;
  Strings aliases_;        // each place's, each ended by kAliasEnd
  Strings preferred_for_;  // likewise
  Strings regions_;
  Strings countries_;
  Strings country_names_;  // pairs of a country and a name for it
  Strings region_names_;   // sorted triples of a country, a region and a name for that
  Array<double> populations_;
  Array<PlaceKind> kinds_;
  Array<NodeId> nodes_;
  Array<geo::Point> points_;
  Array<PlaceId> node_places_;
  Lazy<NameIndex> index_;
  Lazy<SpellingIndex> spelling_;
};

}  // namespace roadstar
