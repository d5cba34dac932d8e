#pragma once

#include <functional>

#include "roadstar/error.hpp"

namespace roadstar {

// Where the library sends what is not a result. Both do nothing by default.
struct Messages {
  // One line for the user: how a file was read, or which town was taken.
  std::function<void(std::string_view note)> on_note = [](std::string_view) {};
  // How far a long job has come, from 0 to 1, or below 0 when that is unknown. It cancels the job by
  // throwing.
  std::function<void(std::string_view job, double done)> progress = [](std::string_view, double) {};
  Spelling spelling = as_keyword;

  void note(std::string_view marked) const;
};

// Called now and then during long work, which it cancels by throwing. It may be empty.
using Poll = std::function<void()>;

}  // namespace roadstar
