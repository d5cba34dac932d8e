#pragma once

#include <optional>
#include <string_view>

#include "base/units.hpp"
#include "roadstar/write.hpp"

namespace roadstar::output {

std::string_view name_of(Format format);
Format format_named(std::string_view name);
// The format that a file's extension implies.
std::optional<Format> format_of_file(std::string_view path);
// Fails if the file's name promises a format that roadstar does not write, such as PDF.
void refuse_foreign_format(std::string_view path, std::string_view remedy);

}  // namespace roadstar::output
