#pragma once

#include "planner/queries/planner.hpp"
#include "roadstar/router.hpp"
#include "server/request/settings.hpp"
#include "server/request/target.hpp"

namespace roadstar::server {

// One request, with what its endpoint needs to answer it.
struct Job {
  Target target;
  Router& router;
  const Settings& settings;
  // Its poll ends any search when the request's time is up or its client has gone.
  Travel travel;

  [[nodiscard]] const Atlas& atlas() const { return router.planner().atlas(); }
  [[nodiscard]] const RoadMap& map() const { return atlas().map(); }
  void poll() const { travel.poll(); }

  // With the options of the library's table that the URL gives. No stranger may name a file.
  template <class Request>
  Request read() {
    Request request{travel};
    for (const auto& option : options_of<Request>()) {
      if (option.reads_file) continue;
      try {
        if (option.kind == OptionInfo::Kind::texts) {
          for (const std::string& text : target.texts(option.id)) option.set(request, text);
        } else if (const auto text = target.text(option.id)) {
          option.set(request, *text);
        }
      } catch (const InputError& error) {
        throw Refusal(option.kind == OptionInfo::Kind::name ? "InvalidValue" : "InvalidQuery",
                      error.marked());
      }
    }
    check_count(request.travel.avoid.size(), kMostClosures, "closures");
    return request;
  }
};

// A request's option as it stands in a URL. The others are not the client's to set, so they get plain words.
std::string as_parameter(std::string_view id, std::string_view value);

}  // namespace roadstar::server
