#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace roadstar {

// Something that the user gave is wrong. The message names the file, the place and the remedy.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) {
  throw InputError(fmt::format(message, std::forward<Args>(args)...));
}

}  // namespace roadstar
