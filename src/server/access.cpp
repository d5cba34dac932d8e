#include "server/access.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace roadstar::server {
namespace {

bool is_listed(const std::vector<std::string>& list, std::string_view text) {
  return std::ranges::any_of(list,
                             [&](const std::string& item) { return item == "*" || lowercase(item) == text; });
}

// In DNS rebinding, a stranger's name comes to stand for this machine. An address cannot be rebound.
bool is_own_host(std::string_view host, const Settings& settings) {
  if (host.starts_with('[')) return true;
  const std::string name = lowercase(host.substr(0, host.find(':')));
  return name.find_first_not_of("0123456789.") == std::string::npos || name == "localhost" ||
         is_listed(settings.hosts, name);
}

std::string_view host_of(std::string_view origin) {
  const std::size_t mark = origin.find("://");
  return mark == std::string_view::npos ? "" : origin.substr(mark + 3);
}

bool is_allowed_origin(const Request& request, const Settings& settings) {
  return request.origin.empty() || (!request.host.empty() && host_of(request.origin) == request.host) ||
         is_listed(settings.origins, request.origin);
}

}  // namespace

void check_origins(const Settings& settings) {
  for (const std::string& origin : settings.origins) {
    const std::string_view host = host_of(origin);
    if (origin == "*" || (!host.empty() && host.find_first_of("/*") == std::string_view::npos)) continue;
    fail("--allow-origin {} is not an origin; write it like http://localhost:8080, with no path, or give *",
         quote(origin));
  }
}

std::optional<Response> turn_away(const Request& request, const Settings& settings) {
  if (!is_own_host(request.host, settings)) {
    return error_response(
        403, "Forbidden",
        fmt::format("{} is not a name of this server; start it with --allow-host NAME", quote(request.host)));
  }
  if (is_allowed_origin(request, settings)) return std::nullopt;
  return error_response(
      403, "Forbidden",
      fmt::format("pages from {} may not read this map; start the server with --allow-origin",
                  quote(request.origin)));
}

void add_access_headers(const Request& request, Response& response) {
  // The first keeps other pages from embedding a reply, which they can ask for without naming their origin.
  response.headers.insert(response.headers.end(), {{"Cross-Origin-Resource-Policy", "same-origin"},
                                                   {"X-Content-Type-Options", "nosniff"},
                                                   {"Vary", "Origin"}});
  if (request.origin.empty()) return;
  response.headers.emplace_back("Access-Control-Allow-Origin", request.origin);
  if (request.method == "OPTIONS") response.headers.emplace_back("Access-Control-Allow-Headers", "*");
}

}  // namespace roadstar::server
