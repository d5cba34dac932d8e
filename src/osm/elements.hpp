#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/text.hpp"
#include "geo/point.hpp"

namespace roadstar::osm {

using OsmId = std::int64_t;

// A position as OpenStreetMap stores it, in ten-millionths of a degree.
struct Coordinate {
  static constexpr double kPerDegree = 1e7;
  static constexpr std::int32_t kUnknown = std::numeric_limits<std::int32_t>::max();
  std::int32_t x = kUnknown;
  std::int32_t y = kUnknown;

  // Unknown for a point that is not on the earth.
  static Coordinate of(geo::Point point) {
    const auto fixed = [](double degrees) {
      return static_cast<std::int32_t>(std::lround(degrees * kPerDegree));
    };
    return point.fits_earth() ? Coordinate{fixed(point.x), fixed(point.y)} : Coordinate{};
  }

  [[nodiscard]] bool known() const { return x != kUnknown; }
  [[nodiscard]] geo::Point point() const { return {x / kPerDegree, y / kPerDegree}; }
};

// One element's tags. They look into the reader's buffer.
class Tags {
 public:
  struct Tag {
    std::string_view key;
    std::string_view value;
  };

  void clear() {
    tags_.clear();
    present_ = 0;
  }

  void add(std::string_view key, std::string_view value) {
    if (key.empty()) return;
    tags_.push_back({key, value});
    present_ |= bit(key);
  }

  // From keys and values in turn.
  void assign(const StringsBuilder& texts) {
    clear();
    for (std::size_t i = 0; i < texts.size(); i += 2) add(texts[i], texts[i + 1]);
  }

  // Empty if the key is absent.
  std::string_view operator[](std::string_view key) const {
    if (key.empty() || (present_ & bit(key)) == 0) return {};
    for (const Tag& tag : tags_) {
      if (tag.key == key) return tag.value;
    }
    return {};
  }

  [[nodiscard]] bool empty() const { return tags_.empty(); }
  [[nodiscard]] auto begin() const { return tags_.begin(); }
  [[nodiscard]] auto end() const { return tags_.end(); }

 private:
  // A profile asks each way for dozens of keys that it lacks; this answers most without a search.
  static std::uint64_t bit(std::string_view key) {
    return std::uint64_t{1} << (key.size() * 11 + key.front() * 5 + key.back()) % 64;
  }

  std::vector<Tag> tags_;
  std::uint64_t present_ = 0;
};

enum class ElementType { node, way, relation };

inline std::optional<ElementType> type_named(std::string_view name) {
  if (name == "node") return ElementType::node;
  if (name == "way") return ElementType::way;
  return name == "relation" ? std::optional(ElementType::relation) : std::nullopt;
}

struct Member {
  ElementType type;
  OsmId id;
  std::string_view role;
};

// Takes a file's elements in the file's order. A way that carries its nodes' positions is followed by them.
struct Handlers {
  // Readers skip the elements that are not wanted.
  bool nodes_wanted = true;
  bool ways_wanted = true;  // and relations
  std::function<void(OsmId, Coordinate, const Tags&)> node;
  std::function<void(OsmId, std::span<const OsmId> nodes, const Tags&)> way;
  std::function<void(std::span<const Member>, const Tags&)> relation;
  // The share of the file that has been read, or below 0 if that is unknown.
  std::function<void(double done)> progress;
};

[[noreturn]] inline void refuse_history(std::string_view where) {
  fail("{}: holds the history of the map; cut one moment out with `osmium time-filter`", where);
}

// Overpass tells of a query that it gave up on in a remark after the elements.
inline void check_remark(const std::string& path, std::string_view remark) {
  if (remark.find("error") == std::string_view::npos) return;
  fail("{}: Overpass did not finish this answer: {}; ask for a smaller area", printable(path),
       quote(trim(remark)));
}

void read_pbf(const std::string& path, unsigned threads, const Handlers& handlers);
// Plain, or packed by gzip or bzip2.
void read_xml(const std::string& path, const Handlers& handlers);

bool is_overpass_answer(const std::string& path);
void read_overpass_answer(const std::string& path, const Handlers& handlers);

}  // namespace roadstar::osm
