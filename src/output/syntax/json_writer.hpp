#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "map/road_map.hpp"
#include "output/syntax/escape.hpp"

namespace roadstar::output {

// Appends JSON to a text as it goes. Unlike a tree of doubles it prints every digit of a cost.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : out_(&out) {}

  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }

  // For the program's own keys, which need no escaping; `users_key` is for any other.
  JsonWriter& key(std::string_view name) {
    next() += '"';
    out_->append(name).append("\":");
    follows_ = false;
    return *this;
  }
  JsonWriter& users_key(std::string_view name) {
    value(name);
    *out_ += ':';
    follows_ = false;
    return *this;
  }

  JsonWriter& value(std::string_view text) {
    append_json_string(next(), text);
    return *this;
  }
  JsonWriter& value(std::same_as<bool> auto flag) { return raw(flag ? "true" : "false"); }
  template <std::integral Integer>
    requires(!std::same_as<Integer, bool>)
  JsonWriter& value(Integer number) {
    return raw(std::to_string(number));
  }
  // Null unless finite.
  JsonWriter& value(double number) {
    if (!std::isfinite(number)) return null();
    append_number(next(), number);
    return *this;
  }
  // Null if unreachable.
  JsonWriter& value(const Metric& metric, Cost cost) {
    if (cost >= kUnreachable) return null();
    metric.append_text(next(), cost);
    return *this;
  }
  // In seconds or metres; null if unreachable.
  JsonWriter& value(const Measure& measure, Cost cost) {
    if (cost >= kUnreachable) return null();
    measure.append_text(next(), cost);
    return *this;
  }
  // [x, y]
  JsonWriter& value(geo::Point point) { return begin_array().value(point.x).value(point.y).end_array(); }
  JsonWriter& null() { return raw("null"); }
  JsonWriter& raw(std::string_view json) {
    next() += json;
    return *this;
  }

  template <class... Value>
  JsonWriter& member(std::string_view name, const Value&... parts) {
    return key(name).value(parts...);
  }
  JsonWriter& member_unless_empty(std::string_view name, std::string_view text) {
    return text.empty() ? *this : member(name, text);
  }
  // "lat" and "lon", or on a plane "x" and "y", or nothing for an unknown point.
  JsonWriter& position(geo::Surface surface, geo::Point point) {
    if (!point.known()) return *this;
    return surface == geo::Surface::earth ? member("lat", point.y).member("lon", point.x)
                                          : member("x", point.x).member("y", point.y);
  }

 private:
  std::string& next() {
    if (follows_) *out_ += ',';
    follows_ = true;
    return *out_;
  }
  JsonWriter& open(char bracket) {
    next() += bracket;
    follows_ = false;
    return *this;
  }
  JsonWriter& close(char bracket) {
    *out_ += bracket;
    follows_ = true;
    return *this;
  }

  std::string* out_;
  bool follows_ = false;  // whether the next item needs a comma
};

}  // namespace roadstar::output
