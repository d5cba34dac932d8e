#include "server/http/message.hpp"

#include "output/syntax/json_writer.hpp"

namespace roadstar::server {

Response error_response(unsigned status, std::string_view code, std::string_view message) {
  Response response{status};
  output::JsonWriter(response.body)
      .begin_object()
      .member("code", code)
      .member("message", message)
      .end_object();
  return response;
}

}  // namespace roadstar::server
