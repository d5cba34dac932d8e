#pragma once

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

}  // namespace roadstar::server
