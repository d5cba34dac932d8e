#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "geo/point.hpp"

namespace roadstar::osm {

using OsmId = std::int64_t;

// A position as OpenStreetMap stores it, in ten-millionths of a degree.
struct Coordinate {
  static constexpr double kPerDegree = 1e7;
  static constexpr std::int32_t kUnknown = std::numeric_limits<std::int32_t>::max();
  std::int32_t x = kUnknown;
  std::int32_t y = kUnknown;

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

// PBF, and XML that is plain or compressed. `format` is in libosmium's words, such as "osm.gz".
void read_with_osmium(const std::string& path, const std::string& format, unsigned threads, const Handlers&);

bool is_overpass_answer(const std::string& path);
void read_overpass_answer(const std::string& path, const Handlers& handlers);

}  // namespace roadstar::osm
