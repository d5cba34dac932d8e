#include "server/service.hpp"

#include <chrono>

#include "server/access.hpp"
#include "server/api/endpoints.hpp"
#include "server/osrm/services.hpp"

namespace roadstar::server {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Choice<Response (*)(Job&)> kEndpoints[] = {{"/api/map", api::map},     {"/api/places", api::places},
                                                     {"/api/roads", api::roads}, {"/api/tile", api::tile},
                                                     {"/api/route", api::route}, {"/api/spread", api::spread},
                                                     {"/api/reach", api::reach}};

// A client that only closed its sending side looks like one that has gone, so short searches go on.
constexpr double kSecondsBeforeGivingUp = 0.25;

std::function<void()> watch_over(const Request& request, double timeout) {
  return [&request, timeout, start = Clock::now()] {
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    if (seconds >= timeout) {
      refuse("TooBig", "the search stopped at the limit of {} s; ask for less, or raise the server's timeout",
             timeout);
    }
    if (seconds > kSecondsBeforeGivingUp && request.abandoned && request.abandoned())
      refuse("Cancelled", "the client closed the connection before the search ended");
  };
}

}  // namespace

std::string as_parameter(std::string_view id, std::string_view value) {
  const auto is_it = [&](const OptionInfo& option) { return option.id == id && !option.reads_file; };
  if (id == "via" || id == "format" || std::ranges::any_of(options_of<RouteRequest>(), is_it))
    return value.empty() ? std::string(id) : fmt::format("{}={}", id, value);
  std::string words(id);
  std::ranges::replace(words, '_', ' ');
  return fmt::format("the server's {} setting", words);
}

Service::Service(const Atlas& atlas, Settings settings)
    : router_(atlas, as_parameter), settings_(std::move(settings)) {}

Response Service::respond(const Request& request) {
  if (auto refusal = turn_away(request, settings_)) return std::move(*refusal);
  Response response = answer(request);
  add_access_headers(request, response);
  return response;
}

Response Service::answer(const Request& request) try {
  if (request.method != "GET" && request.method != "HEAD") {
    Response response = request.method == "OPTIONS"
                            ? Response{}
                            : error_response(405, "NotImplemented", "only GET is served");
    response.headers.emplace_back("Allow", "GET, HEAD, OPTIONS");
    return response;
  }
  Job job{
      Target(request.target), router_, settings_, {.poll = watch_over(request, settings_.timeout_seconds)}};
  const std::string& path = job.target.path();
  if (path == "/health") return {.body = R"({"status":"ok"})"};
  if (const auto endpoint = find_choice(kEndpoints, path)) return (*endpoint)(job);
  if (auto file = page_file(path)) return std::move(*file);
  if (path.starts_with("/api/") || path.find('/', 1) == std::string::npos)
    return error_response(404, "InvalidUrl", fmt::format("there is nothing at {}", quote(path)));
  return {.body = osrm::answer(job)};
} catch (const Refusal& refusal) {
  return error_response(400, refusal.code(), refusal.message(as_parameter));
} catch (const InputError& error) {
  return error_response(400, "InvalidValue", error.message(as_parameter));
} catch (const std::exception& error) {
  return error_response(500, "InternalError", error.what());
}

}  // namespace roadstar::server
