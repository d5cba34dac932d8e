#pragma once

#include <optional>

#include "server/http/message.hpp"

namespace roadstar::server {

// The map page, or one of the files that it loads.
std::optional<Response> page_file(std::string_view path);

}  // namespace roadstar::server
