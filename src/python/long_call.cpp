#include "python/long_call.hpp"

#include <future>
#include <utility>

namespace roadstar::python {
namespace {

// A map's callbacks outlive any one call, so they find the present one here.
LongCall*& current_call() {
  thread_local LongCall* call = nullptr;
  return call;
}

}  // namespace

LongCall::LongCall() : outer_(std::exchange(current_call(), this)) {}

LongCall::~LongCall() { current_call() = outer_; }

void LongCall::poll() {
  if (!stopped_ && std::this_thread::get_id() == caller_ && Clock::now() >= next_look_) {
    const pybind11::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) {
      raised_ = std::make_exception_ptr(pybind11::error_already_set());
      stopped_ = true;
    }
    next_look_ = Clock::now() + kInterval;
  }
  if (stopped_) std::rethrow_exception(raised_);
}

void LongCall::poll_current() {
  if (current_call() != nullptr) current_call()->poll();
}

void LongCall::watch(const std::function<void()>& job) {
  std::future<void> done = std::async(std::launch::async, job);
  while (done.wait_for(kInterval) == std::future_status::timeout) poll();
  done.get();
}

}  // namespace roadstar::python
