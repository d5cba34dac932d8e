#include "cli/command.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"

namespace roadstar::cli {

void Options::add(std::string name, std::string value, std::string help, Option::Takes takes,
                  std::function<void(const std::string&)> set) {
  all_.push_back({std::move(name), std::move(value), std::move(help), takes, std::move(set), group_});
}

void Options::flag(std::string name, std::string help, bool& target) {
  add(std::move(name), "", std::move(help), Option::Takes::nothing,
      [&target](const std::string&) { target = true; });
}

void Options::text(std::string name, std::string value, std::string help, std::string& target) {
  add(std::move(name), std::move(value), std::move(help), Option::Takes::one,
      [&target](const std::string& text) { target = text; });
}

void Options::texts(std::string name, std::string value, std::string help, std::vector<std::string>& target,
                    Option::Takes takes) {
  add(std::move(name), std::move(value), std::move(help), takes,
      [&target](const std::string& text) { target.push_back(text); });
}

void Options::number(const std::string& name, std::string value, std::string help,
                     std::function<void(double)> set) {
  add(name, std::move(value), std::move(help), Option::Takes::one,
      [name, set = std::move(set)](const std::string& text) {
        const double parsed = parse_number(text).value_or(-1);
        if (!std::isfinite(parsed) || parsed < 0)
          fail("{} needs a number of at least 0, not {}", name, quote(text));
        set(parsed);
      });
}

void Options::count(const std::string& name, std::string help, std::uint64_t least, std::uint64_t most,
                    std::function<void(std::uint64_t)> set) {
  add(name, "N", std::move(help), Option::Takes::one, [=, set = std::move(set)](const std::string& text) {
    const double parsed = parse_number(text).value_or(-1);
    if (!(parsed >= static_cast<double>(least) && parsed <= static_cast<double>(most)) ||
        parsed != std::floor(parsed)) {
      fail("{} needs a whole number from {} to {}, not {}", name, least, most, quote(text));
    }
    set(static_cast<std::uint64_t>(parsed));
  });
}

std::vector<std::unique_ptr<Command>>& commands() {
  static std::vector<std::unique_ptr<Command>> all;
  return all;
}

Registration::Registration(std::unique_ptr<Command> command) {
  const auto position = [](const auto& each) { return each->about().position; };
  const auto place = std::ranges::upper_bound(commands(), position(command), {}, position);
  commands().insert(place, std::move(command));
}

}  // namespace roadstar::cli
