#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace roadstar {

// How a front end writes an option in a message. `id` is such as "snap_radius"; `value` may be empty.
using Spelling = std::string (*)(std::string_view id, std::string_view value);

// The id in backquotes, and then the value.
std::string as_keyword(std::string_view id, std::string_view value);

// Something that the user gave is wrong. The message names the file, the place and the remedy.
class InputError : public std::runtime_error {
 public:
  // `what` spells its options with as_keyword.
  explicit InputError(std::string marked);

  [[nodiscard]] std::string message(Spelling spelling) const;
  // The ids of the options that the message names.
  [[nodiscard]] std::vector<std::string> options() const;
  // With its options not yet spelled, to become part of another error.
  [[nodiscard]] const std::string& marked() const { return marked_; }

 private:
  std::string marked_;
};

}  // namespace roadstar
