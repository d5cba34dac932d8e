#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/words.hpp"
#include "planner/requests/options.hpp"

namespace roadstar::cli {

enum ExitStatus { kDone = 0, kNoRoute = 1, kBadInput = 2, kStoppedAtLimit = 3 };

inline constexpr std::string_view kDescription =
    "roadstar finds the best route between two places, on a built-in map or your own.";
inline constexpr std::string_view kExitStatuses =
    "0 done, 1 no route, 2 bad input or usage, 3 a search stopped at its limit.";

// One option or positional argument. The parser, the help, the manual and the completions all read these.
struct Option {
  enum class Takes {
    nothing,
    one,
    one_each_time,  // and may be repeated
    several,
  };

  std::string name;   // "--map", or "FROM" for a positional argument
  std::string value;  // what the help calls the value; "a|b|c" lists the choices
  std::string help;
  Takes takes;
  std::function<void(const std::string&)> set;
  std::string group;  // the heading that it stands under
};

// Binds options to variables. A bad value fails with the option's name.
class Options {
 public:
  // Sets the heading of the options that follow.
  void group(std::string heading) { group_ = std::move(heading); }

  void add(std::string name, std::string value, std::string help, Option::Takes takes,
           std::function<void(const std::string&)> set);
  void flag(std::string name, std::string help, bool& target);
  void text(std::string name, std::string value, std::string help, std::string& target);
  void texts(std::string name, std::string value, std::string help, std::vector<std::string>& target,
             Option::Takes takes = Option::Takes::one_each_time);
  // Finite, and at least zero.
  void number(const std::string& name, std::string value, std::string help, std::function<void(double)> set);
  void count(const std::string& name, std::string help, std::uint64_t least, std::uint64_t most,
             std::function<void(std::uint64_t)> set);

  // Adds the rows of the library's table that apply to the request, but for those left out. The files that
  // they name go into `inputs`.
  template <class Request>
  void take(Request& request, std::vector<std::string>& inputs, std::string_view left_out = "") {
    for (const auto& option : options_of<Request>()) {
      if (is_one_of(option.id, left_out)) continue;
      add(option, [&](const std::string& text) {
        option.set(request, text);
        option.check(request);
        if (option.reads_file) inputs.push_back(text);
      });
    }
  }

  [[nodiscard]] const std::vector<Option>& all() const { return all_; }

 private:
  void add(const OptionInfo& option, std::function<void(const std::string&)> set);

  std::vector<Option> all_;
  std::string group_ = "Options";
};

// Such as "--snap-radius 5".
std::string as_flag(std::string_view id, std::string_view value);

ExitStatus exit_status(search::Status status);

struct About {
  int position;  // in the list of commands
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
};

class Command {
 public:
  virtual ~Command() = default;
  [[nodiscard]] virtual About about() const = 0;
  virtual void declare(Options& options) = 0;
  virtual ExitStatus run() = 0;
};

// Every command, in order.
std::vector<std::unique_ptr<Command>>& commands();

// Each command's file adds it to the list with a constant of this type.
struct Registration {
  explicit Registration(std::unique_ptr<Command> command);
};

// Sets the options of the command that the arguments name. Returns none after printing the help or the
// version.
Command* parse(int count, const char* const* arguments);

}  // namespace roadstar::cli
