#include <CLI/CLI.hpp>

#include "base/error.hpp"
#include "base/output_file.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"

namespace roadstar::cli {
namespace {

void add_option(CLI::App& app, const Option& option) {
  using Takes = Option::Takes;
  CLI::Option* added = nullptr;
  if (option.takes == Takes::nothing) {
    added = app.add_flag_callback(option.name, [set = option.set] { set("true"); }, option.help);
  } else {
    const auto set_each = [set = option.set](const CLI::results_t& values) {
      std::ranges::for_each(values, set);
      return true;
    };
    added = app.add_option(option.name, set_each, option.help)->type_name(option.value);
  }
  if (option.takes == Takes::one_each_time) added->take_all();
  if (option.takes == Takes::several) added->expected(1, -1)->allow_extra_args()->take_all();
  added->group(option.group);
}

std::string examples_text(const std::vector<std::string>& examples) {
  std::string text = "Examples:";
  for (const std::string& example : examples) text += "\n  roadstar " + example;
  return text;
}

}  // namespace

Command* parse(int count, const char* const* arguments) {
  CLI::App app(std::string(kDescription), "roadstar");
  app.set_version_flag("--version", "roadstar " ROADSTAR_VERSION);
  app.require_subcommand(0, 1);
  Command* chosen = nullptr;
  std::vector<std::string> examples;
  for (const auto& command : commands()) {
    const About about = command->about();
    CLI::App& subcommand = *app.add_subcommand(about.name, about.summary)->group("Commands");
    examples.push_back(about.examples.front());
    if (std::find(arguments + 1, arguments + count, about.name) == arguments + count) continue;
    subcommand.footer(examples_text(about.examples))->callback([&] { chosen = command.get(); });
    Options options;
    command->declare(options);
    for (const Option& option : options.all()) add_option(subcommand, option);
  }
  app.footer(examples_text(examples) +
             "\n\n`roadstar COMMAND --help` lists a command's options.\n"
             "Exit status: " +
             std::string(kExitStatuses));

  try {
    app.parse(count, arguments);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    OutputFile("").write(text.str());
    return nullptr;
  } catch (const CLI::ParseError& error) {
    const auto named = app.get_subcommands();
    fail("{}; see `roadstar {}--help`", printable(error.what()),
         named.empty() ? "" : named.front()->get_name() + ' ');
  }
  if (chosen == nullptr) fail("name a command\n\n{}", app.help());
  return chosen;
}

}  // namespace roadstar::cli
