#pragma once

#include <string>
#include <string_view>

// Users' text stays text in every format. Bytes that are not UTF-8 become the replacement character.
namespace roadstar::output {

// With its quotes.
void append_json_string(std::string& out, std::string_view text);

// For element content and for attribute values.
std::string xml_escaped(std::string_view text);

// Quoted where needed. Text that a spreadsheet would run as a formula gets a leading apostrophe;
// numbers and coordinates don't.
void append_csv_cell(std::string& out, std::string_view text);

// The shortest decimal that reads back as the same number, with no exponent.
void append_number(std::string& out, double number);
std::string number_text(double number);

}  // namespace roadstar::output
