#include "cli/map_options.hpp"

namespace roadstar::cli {

void MapOptions::declare(Options& options, std::string_view left_out) {
  const auto direction = [&reading = open_options.reading](bool directed) {
    return [&reading, directed](const std::string&) {
      if (reading.directed == !directed) fail("--directed and --undirected contradict each other; give one");
      reading.directed = directed;
    };
  };
  options.take(open_options, inputs, fmt::format("directed {}", left_out));
  options.group("Your own files");
  options.add("--directed", "", "Roads run only as they are listed", Option::Takes::nothing, direction(true));
  options.add("--undirected", "", "Every road runs both ways", Option::Takes::nothing, direction(false));
}

Atlas MapOptions::open(Verify verify, Messages messages) const {
  OpenOptions options = open_options;
  options.verify = verify;
  options.messages = std::move(messages);
  return Atlas::open(options);
}

std::vector<std::string> MapOptions::files(std::vector<std::string> own) const {
  own.insert(own.end(), inputs.begin(), inputs.end());
  return own;
}

ExitStatus report_outcome(const Route& route, output::Format format) {
  if (!route.found() && format != output::Format::text && format != output::Format::json)
    report_error("no route: " + route.reason);
  return exit_status(route.status);
}

}  // namespace roadstar::cli
