#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "roadstar/messages.hpp"

namespace roadstar::formats {

// Writes the next bytes of a stream and says how many; none at its end.
using Source = std::function<std::size_t(std::span<char> room)>;

// The path "-" is the standard input.
Source file_source(const std::string& path, const Messages& messages);
Source memory_source(std::string_view bytes);

// Fails when the data expands far more than any real map does.
Source unzipped(Source gzip, const std::string& name);
Source in_utf8(Source text, const std::string& name, const std::string& encoding);

}  // namespace roadstar::formats
