#pragma once

#include <optional>

#include "server/http/message.hpp"
#include "server/request/settings.hpp"

// Keeps the map from pages that were served from elsewhere.
namespace roadstar::server {

// Fails on an origin that no browser would send, since it would never match.
void check_origins(const Settings& settings);

// The refusal, if the request names a strange host or comes from a strange page.
std::optional<Response> turn_away(const Request& request, const Settings& settings);

// For a request that was let in: the headers that tell the browser who may read the reply.
void add_access_headers(const Request& request, Response& response);

}  // namespace roadstar::server
