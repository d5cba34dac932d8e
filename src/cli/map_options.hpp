#pragma once

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "planner/atlas.hpp"

namespace roadstar::cli {

// The options that say which map to open, and how.
struct MapOptions {
  OpenOptions open_options;
  std::vector<std::string> costs;  // the first is the one to minimise

  // Only `build` takes several costs.
  void declare(Options& options, Option::Takes costs_taken = Option::Takes::one);
  [[nodiscard]] Atlas open(compiled::Verify verify = compiled::Verify::as_read,
                           Messages messages = console_messages()) const;
  [[nodiscard]] std::vector<std::string> files() const;
  [[nodiscard]] const formats::Encodings& encodings() const { return open_options.reading.encodings; }
};

}  // namespace roadstar::cli
