#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "roadstar/location.hpp"
#include "roadstar/messages.hpp"
#include "roadstar/metric.hpp"

namespace roadstar {

class RoadMap;
class Weights;
struct Network;
namespace compiled {
struct CompiledMap;
}

// What the user says about their own files. Each is found from the file when it is left empty.
struct ReadOptions {
  std::string cost;
  std::optional<bool> directed;
  std::string columns;  // "from=A,to=B"
  std::string layer;
  std::string crs;
  std::vector<std::string> encodings;  // each a name, or FILE=NAME
  std::string places;                  // a file of named points
  std::string traveller;               // car, bike or foot, where roads list who may use them
  double join = 0;                     // the widest gap to close, in metres
};

// How much of a compiled map is checked for damage.
enum class Verify {
  always,  // the whole file, when it is opened
  // For a program that answers one query: of a large file, only the blocks that it touches. A damaged one
  // throws nothing, but ends the process with a message and status 2.
  as_read,
  never,
};

struct OpenOptions {
  std::vector<std::string> maps;  // files, a folder or a built-in name; none means "world"
  ReadOptions reading;
  std::string profile;
  std::optional<double> snap_radius;
  unsigned threads = 0;  // 0 means every core
  Verify verify = Verify::always;
  Messages messages;
};

// An open map with its weights. It is safe to share between threads, and copies are cheap.
class Atlas {
 public:
  static Atlas open(const OpenOptions& options);
  explicit Atlas(Network network, const OpenOptions& options = {});
  Atlas(compiled::CompiledMap compiled, OpenOptions options);

  // For an empty name, the cost that the map was opened with.
  [[nodiscard]] const Metric& metric(std::string_view name = {}) const;
  // A node's name, or else its id.
  [[nodiscard]] std::string_view name(NodeId node) const;
  [[nodiscard]] std::string_view name(PlaceId place) const;
  // Builds the speed-up index for a cost in memory, unless it has one. Later queries use it.
  void build_index(std::string_view cost = {}) const;

  [[nodiscard]] const OpenOptions& options() const { return options_; }
  [[nodiscard]] const Messages& messages() const { return options_.messages; }
  [[nodiscard]] unsigned threads() const { return options_.threads; }
  [[nodiscard]] double snap_radius() const;

  // For the library's own use; their headers are not installed.
  [[nodiscard]] const compiled::CompiledMap& compiled() const { return *compiled_; }
  [[nodiscard]] const RoadMap& map() const;
  [[nodiscard]] Weights weights(const Metric& metric) const;

 private:
  std::shared_ptr<const compiled::CompiledMap> compiled_;
  OpenOptions options_;
};

// A place is a name, an alias, "Name, Region or Country", a node's id ("id:7" forces that), "lat,lon" or
// "xy:X,Y". These fail when it is unknown, ambiguous or far from every road.
Location locate(const Atlas& atlas, std::string_view place);
Location locate(const Atlas& atlas, geo::Point point);

// For places that belong to one trip: of towns with one name, those that a road joins to the others win.
std::pair<Location, Location> locate(const Atlas& atlas, std::string_view from, std::string_view to);
std::vector<Location> locate_all(const Atlas& atlas, std::span<const std::string> places);

}  // namespace roadstar
