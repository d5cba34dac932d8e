#pragma once

#include <functional>
#include <string_view>

namespace roadstar {

// Where the library sends what is not a result. Both do nothing by default.
struct Messages {
  // One line for the user: how a file was read, or which town was taken.
  std::function<void(std::string_view note)> note = [](std::string_view) {};
  // How far a long job has come, from 0 to 1, or below 0 when that is unknown. It cancels the job by
  // throwing.
  std::function<void(std::string_view job, double done)> progress = [](std::string_view, double) {};
};

}  // namespace roadstar
