#include "cli/command.hpp"

#include <algorithm>
#include <cmath>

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

void Options::add(const OptionInfo& option, std::function<void(const std::string&)> set) {
  using Kind = OptionInfo::Kind;
  const auto takes = option.kind == Kind::flag    ? Option::Takes::nothing
                     : option.kind != Kind::texts ? Option::Takes::one
                     : option.value == "COST"     ? Option::Takes::several
                                                  : Option::Takes::one_each_time;
  all_.push_back({as_flag(option.id, ""), std::string(option.value), std::string(option.help), takes,
                  std::move(set), std::string(option.group)});
}

void Options::number(const std::string& name, std::string value, std::string help,
                     std::function<void(double)> set) {
  add(name, std::move(value), std::move(help), Option::Takes::one,
      [name, set = std::move(set)](const std::string& text) {
        set(number_in_range({.id = std::string_view(name).substr(2)}, text, false));
      });
}

void Options::count(const std::string& name, std::string help, std::uint64_t least, std::uint64_t most,
                    std::function<void(std::uint64_t)> set) {
  add(name, "N", std::move(help), Option::Takes::one, [=, set = std::move(set)](const std::string& text) {
    const OptionInfo option{.id = std::string_view(name).substr(2),
                            .least = static_cast<double>(least),
                            .most = static_cast<double>(most)};
    set(static_cast<std::uint64_t>(number_in_range(option, text, true)));
  });
}

std::string as_flag(std::string_view id, std::string_view value) {
  std::string flag = fmt::format("--{}", id);
  std::ranges::replace(flag, '_', '-');
  return value.empty() ? flag : fmt::format("{} {}", flag, value);
}

ExitStatus exit_status(search::Status status) {
  using search::Status;
  if (status == Status::found) return kDone;
  return status == Status::stopped || status == Status::does_not_fit ? kStoppedAtLimit : kNoRoute;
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
