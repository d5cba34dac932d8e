#pragma once

#include <string_view>

#include "output/syntax/format.hpp"
#include "roadstar/messages.hpp"

// Standard error: notes, progress and errors. All of it is safe to call from any thread.
namespace roadstar::cli {

// Colour only on a terminal, and not under NO_COLOR.
output::Style style_for(bool is_terminal);

void report_error(std::string_view message);

// Each different note is printed once. Progress shows only on a terminal, once a job has taken a while.
Messages console_messages();
void clear_progress();

}  // namespace roadstar::cli
