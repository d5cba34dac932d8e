#pragma once

#include "planner/router.hpp"
#include "server/request/settings.hpp"
#include "server/request/target.hpp"

namespace roadstar::server {

// One request, with what its endpoint needs to answer it.
struct Job {
  Target target;
  Router& router;
  const Settings& settings;
  // Their limits end any search when the request's time is up or its client has gone.
  RouteOptions options;

  [[nodiscard]] const Atlas& atlas() const { return router.atlas(); }
  [[nodiscard]] const RoadMap& map() const { return atlas().map(); }
  void poll() const { options.settings.limits.poll(); }
};

}  // namespace roadstar::server
