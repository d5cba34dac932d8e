#include "cli/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <set>
#include <string>
#include <utility>

#include "cli/command.hpp"

namespace roadstar::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr std::size_t kMostNotes = 50;

class Console {
 public:
  void line(std::string_view label, std::string_view text) {
    const std::lock_guard lock(mutex_);
    show(fmt::format("{} {}\n", label, text));
  }

  void note(std::string_view text) {
    const std::lock_guard lock(mutex_);
    if (notes_.size() > kMostNotes || !notes_.emplace(text).second) return;
    show(fmt::format("{} {}\n", style.faint("note:"),
                     notes_.size() > kMostNotes ? "further notes are left out" : text));
  }

  void progress(std::string_view job, double done) {
    if (!terminal_) return;
    const std::lock_guard lock(mutex_);
    if (Clock::now() < next_progress_) return;
    next_progress_ = Clock::now() + 100ms;
    show(done < 0 ? fmt::format("{}...", job) : fmt::format("{}: {:.0f}%", job, 100 * done));
    progress_shown_ = true;
  }

  void clear() {
    const std::lock_guard lock(mutex_);
    show("");
  }

  const output::Style style = style_for(isatty(STDERR_FILENO) == 1);

 private:
  void show(std::string text) {
    if (std::exchange(progress_shown_, false)) text.insert(0, "\r\x1b[K");
    std::fwrite(text.data(), 1, text.size(), stderr);
  }

  std::mutex mutex_;
  std::set<std::string> notes_;
  bool terminal_ = isatty(STDERR_FILENO) == 1;
  bool progress_shown_ = false;
  Clock::time_point next_progress_ = Clock::now() + 400ms;
};

Console& console() {
  static Console only;
  return only;
}

}  // namespace

output::Style style_for(bool is_terminal) {
  const auto setting = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  return {is_terminal && setting("NO_COLOR").empty() && setting("TERM") != "dumb"};
}

void report_error(std::string_view message) { console().line(console().style.bad("roadstar:"), message); }

Messages console_messages() {
  Console& only = console();
  return {[&only](std::string_view text) { only.note(text); },
          [&only](std::string_view job, double done) { only.progress(job, done); }, as_flag};
}

void clear_progress() { console().clear(); }

}  // namespace roadstar::cli
