#pragma once

#include <optional>

#include "planner/queries/planner.hpp"
#include "roadstar/router.hpp"
#include "server/http/message.hpp"
#include "server/request/settings.hpp"

namespace roadstar::server {

// Turns requests into responses, one at a time: keep one for each thread. The atlas must outlive it.
class Service {
 public:
  Service(const Atlas& atlas, Settings settings);

  // Every failure is a response too.
  Response respond(const Request& request);

 private:
  Response answer(const Request& request);

  Router router_;
  Settings settings_;
};

// The map page, or one of the files that it loads.
std::optional<Response> page_file(std::string_view path);

}  // namespace roadstar::server
