#pragma once

#include <pybind11/pybind11.h>

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <thread>

namespace roadstar::python {

// While this lives, other Python threads run, and Ctrl-C ends the work at its next poll.
// Whatever may derive one of a map's indexes needs one: the thread that holds that index's lock polls, and
// so waits for the GIL.
class LongCall {
 public:
  LongCall();
  LongCall(const LongCall&) = delete;
  LongCall& operator=(const LongCall&) = delete;
  ~LongCall();

  // Throws what a signal handler raised. Any thread may call it, but only the calling one looks for signals.
  void poll();
  // Polls the call that this thread is in, if any.
  static void poll_current();
  // Runs the job on another thread and polls meanwhile, for jobs in which this one could be left waiting.
  void watch(const std::function<void()>& job);

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kInterval{50};

  LongCall* outer_;
  std::thread::id caller_ = std::this_thread::get_id();
  Clock::time_point next_look_ = Clock::now() + kInterval;
  std::exception_ptr raised_;
  std::atomic<bool> stopped_ = false;
  pybind11::gil_scoped_release released_;
};

}  // namespace roadstar::python
