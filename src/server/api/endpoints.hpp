#pragma once

#include "server/http/message.hpp"
#include "server/request/job.hpp"

// The server's own API, under /api/. Each function throws an InputError for a bad request.
namespace roadstar::server::api {

// About the map.
Response map(Job& job);
Response places(Job& job);
Response roads(Job& job);
Response tile(Job& job);

// Searches.
Response route(Job& job);
Response spread(Job& job);
Response reach(Job& job);

}  // namespace roadstar::server::api
