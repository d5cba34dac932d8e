#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/choice.hpp"
#include "base/error.hpp"

namespace roadstar::server {

// A bad request with its own error code. Any other InputError has the code "InvalidValue".
class Refusal : public InputError {
 public:
  Refusal(std::string_view code, const std::string& message) : InputError(message), code_(code) {}
  [[nodiscard]] std::string_view code() const { return code_; }

 private:
  std::string_view code_;
};

template <class... Args>
[[noreturn]] void refuse(std::string_view code, fmt::format_string<Args...> message, Args&&... args) {
  throw Refusal(code, fmt::format(message, std::forward<Args>(args)...));
}

inline void check_count(std::size_t count, std::size_t most, std::string_view what) {
  if (count > most) refuse("TooBig", "{} {} are too many; the limit is {}", count, what, most);
}

// A request's path and options, percent-decoded. Reading an option marks it, so that `finish` can refuse the
// others. A value that cannot be read is refused with the code "InvalidQuery".
class Target {
 public:
  explicit Target(std::string_view text);

  [[nodiscard]] const std::string& path() const { return path_; }

  // For an option that may be repeated.
  std::vector<std::string> texts(std::string_view name);
  std::optional<std::string_view> text(std::string_view name);
  std::string required(std::string_view name);
  bool flag(std::string_view name, bool otherwise);
  std::optional<double> number(std::string_view name);
  std::optional<std::size_t> count(std::string_view name);

  // The first choice is the default.
  template <class Value, std::size_t N>
  Value choice(std::string_view name, const Choice<Value> (&choices)[N]) try {
    return choose(choices, text(name).value_or(choices[0].name), name);
  } catch (const InputError& error) {
    throw Refusal("InvalidQuery", error.marked());
  }

  void finish() const;

 private:
  struct Option {
    std::string name;
    std::string value;
    bool read = false;
  };

  std::string path_;
  std::vector<Option> options_;
};

// Each refuses any other text, as a bad value for `what`. Numbers are finite.
double number_in(std::string_view text, std::string_view what);
std::size_t count_in(std::string_view text, std::string_view what);

}  // namespace roadstar::server
