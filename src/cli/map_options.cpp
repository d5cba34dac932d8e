#include "cli/map_options.hpp"

namespace roadstar::cli {

void MapOptions::declare(Options& options, Option::Takes costs_taken) {
  constexpr std::uint64_t kMostThreads = 1024;
  formats::ReadOptions& reading = open_options.reading;
  options.group("Map");
  options.texts("--map", "FILE",
                "A file, a folder, or world (the default), romania or ivanovo; repeat it for files that "
                "belong together",
                open_options.maps);
  options.texts("--cost", "NAME",
                "The cost to minimise: a field, #3 for the third column, or on streets time or distance",
                costs, costs_taken);
  options.text("--profile", "car|bike|foot|FILE",
               "Who travels, on OpenStreetMap data or where roads list their uses", open_options.profile);
  options.count("--threads", "Threads to use (default: all cores)", 1, kMostThreads,
                [this](std::uint64_t n) { open_options.threads = n; });

  options.group("Your own files");
  const auto direction = [&reading](bool directed) {
    return [&reading, directed](const std::string&) {
      if (reading.directed == !directed) fail("--directed and --undirected contradict each other; give one");
      reading.directed = directed;
    };
  };
  options.add("--directed", "", "Roads run only as they are listed", Option::Takes::nothing, direction(true));
  options.add("--undirected", "", "Every road runs both ways", Option::Takes::nothing, direction(false));
  options.text("--columns", "from=A,to=B", "Which fields mean what", reading.columns);
  options.text("--layer", "NAME", "The layer that holds the roads", reading.layer);
  options.text("--crs", "CRS", "The coordinate system, such as EPSG:32633", reading.crs);
  options.texts("--encoding", "NAME",
                "The encoding of the files that are not UTF-8, such as windows-1251; FILE=NAME sets one "
                "file's, and may be repeated",
                reading.encodings);
  options.text("--places", "FILE", "Towns to name: GeoJSON points, CSV or a GeoNames dump", reading.places);
  options.number("--join", "METRES", "Close gaps between lines up to this wide",
                 [&reading](double metres) { reading.join = metres; });
  options.number("--snap-radius", "METRES", "How far a point may be from a road",
                 [this](double metres) { open_options.snap_radius = metres; });
}

Atlas MapOptions::open(compiled::Verify verify, Messages messages) const {
  OpenOptions options = open_options;
  if (!costs.empty()) options.reading.cost = costs.front();
  options.verify = verify;
  options.messages = std::move(messages);
  return Atlas::open(options);
}

std::vector<std::string> MapOptions::files() const {
  std::vector<std::string> all = open_options.maps;
  all.push_back(open_options.reading.places);
  all.push_back(open_options.profile);
  return all;
}

}  // namespace roadstar::cli
