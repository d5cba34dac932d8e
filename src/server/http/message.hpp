#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace roadstar::server {

// A header that the client left out is empty.
struct Request {
  std::string_view method = "GET";
  std::string_view target;
  std::string_view host;
  std::string_view origin;
  // Whether the client has hung up; a long search asks now and then.
  std::function<bool()> abandoned;
};

struct Response {
  unsigned status = 200;
  std::string body;
  std::string_view type = "application/json; charset=utf-8";
  std::vector<std::pair<std::string_view, std::string>> headers;
};

// `code` is one of OSRM's error codes where one fits.
Response error_response(unsigned status, std::string_view code, std::string_view message);

}  // namespace roadstar::server
