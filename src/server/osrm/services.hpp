#pragma once

#include "server/osrm/query.hpp"

// OSRM's HTTP API, version 1. Each function returns the reply's JSON, or throws a Refusal.
namespace roadstar::server::osrm {

// For a path like /route/v1/driving/14.5,35.9;14.4,35.8
std::string answer(Job& job);

std::string route(Job& job, const Query& query);
std::string trip(Job& job, const Query& query);
std::string table(Job& job, const Query& query);

}  // namespace roadstar::server::osrm
