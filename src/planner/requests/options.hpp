#pragma once

#include <cmath>
#include <functional>
#include <span>

#include "map/road_map.hpp"
#include "roadstar/atlas.hpp"
#include "roadstar/request.hpp"

namespace roadstar {

// What front ends need to know of an option. Each spells the id its own way.
struct OptionInfo {
  enum class Kind { flag, number, name, text, texts };

  std::string_view id;
  std::string_view value;  // what the help calls the value; "a|b|c" lists the choices
  std::string_view help;
  std::string_view group;
  double least = 0;  // of a number
  double most = HUGE_VAL;
  bool reads_file = false;  // so that no stranger may set it
  Kind kind = Kind::text;
};

template <class Request>
struct Option : OptionInfo {
  // Fails if the text is not of the option's kind. One that takes several texts gains one more.
  std::function<void(Request&, std::string_view text)> set;
  // Fails if the value is out of range.
  std::function<void(const Request&)> check;
};

// The rows of the one table that apply to a request, or to OpenOptions.
template <class Request>
std::span<const Option<Request>> options_of();

// Fails on a value out of range, and on options that contradict each other.
template <class Request>
void validate(const Request& request);

// For a front end's own options.
double number_in_range(const OptionInfo& option, std::string_view text, bool whole);

// Whether only a search can answer it, and not the index.
bool needs_search(const RouteRequest& request);

}  // namespace roadstar
