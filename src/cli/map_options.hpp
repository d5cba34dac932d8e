#pragma once

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "roadstar/router.hpp"

namespace roadstar::cli {

inline constexpr const char* kPlaceHelp = "A name, \"Name, Country\", a node's id, lat,lon or xy:X,Y";

// The options that say which map to open, and how, and what to ask of it.
struct MapOptions {
  OpenOptions open_options;
  std::vector<std::string> inputs;  // the files that the options name

  void declare(Options& options, std::string_view left_out = "");
  // The one --cost is both the map's and the request's.
  template <class Request>
  void declare_request(Options& options, Request& request, const std::string& left_out = "") {
    options.take(request, inputs, "cost " + left_out);
  }

  [[nodiscard]] Atlas open(Verify verify = Verify::as_read, Messages messages = console_messages()) const;
  // With the command's own.
  [[nodiscard]] std::vector<std::string> files(std::vector<std::string> own = {}) const;
};

// The exit status. Where the format has no place for why there is no route, this reports it.
ExitStatus report_outcome(const Route& route, output::Format format);

}  // namespace roadstar::cli
