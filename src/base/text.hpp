#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace roadstar {

std::string_view trim(std::string_view text);

// ASCII only: for keywords and field names. Place names use `fold`.
std::string lowercase(std::string_view text);

// The form in which names are compared: no case, no accents, and single spaces for punctuation.
std::string fold(std::string_view text);

// The number of single-character edits and swaps between two texts, or more than `limit`.
int edit_distance(std::u32string_view a, std::u32string_view b, int limit);
std::u32string code_points(std::string_view text);

// Calls visit(code point, its bytes) for each character; a byte that is not UTF-8 has the code point -1.
void for_each_character(std::string_view text,
                        const std::function<void(int code, std::string_view bytes)>& visit);

// A user's text made safe for a terminal: control characters and broken UTF-8 become visible escapes.
std::string printable(std::string_view text);

// A user's value for a message: printable, in quotes, and cut short if it is long.
std::string quote(std::string_view text);

// The columns that the text takes in a terminal.
int display_width(std::string_view text);

// Always at least one part.
std::vector<std::string_view> split(std::string_view text, char separator);

void append_listed(std::string& list, std::string_view item);

// The whole text as a number, which may be infinite or NaN if it is spelled so.
std::optional<double> parse_number(std::string_view text);

}  // namespace roadstar
