#include "base/choice.hpp"
#include "base/output_file.hpp"
#include "cli/command.hpp"

namespace roadstar::cli {
namespace {

struct Described {
  About about;
  std::vector<Option> options;
};
using Writer = std::string (*)(const std::vector<Described>&);

bool is_named(const Option& option) { return option.name.starts_with('-'); }

// The words that the value can be, with spaces between; none for a file, a number or any text.
std::string choices_of(const Option& option) {
  std::string words;
  const auto parts = split(option.value, '|');
  for (const std::string_view word : parts) {
    if (parts.size() > 1 && word == lowercase(word)) words.append(words.empty() ? "" : " ").append(word);
  }
  return words;
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string out;
  for (const char c : text)
    out += special.find(c) == std::string_view::npos ? std::string{c} : std::string{'\\', c};
  return out;
}

std::string man_page(const std::vector<Described>& all) {
  const auto roff = [](std::string_view text) { return escaped(text, "\\-"); };
  std::string out = fmt::format(
      ".TH ROADSTAR 1 \"\" \"roadstar {}\"\n.SH NAME\nroadstar \\- road-map route planner\n"
      ".SH SYNOPSIS\n.B roadstar\n.I COMMAND\n.RI [ OPTIONS ]\n.SH DESCRIPTION\n{}\n.SH COMMANDS\n",
      ROADSTAR_VERSION, roff(kDescription));
  for (const auto& [about, options] : all) {
    out += fmt::format(".SS {}\n{}.\n", about.name, roff(about.summary));
    for (const Option& option : options) {
      out += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(option.name), roff(option.value),
                         roff(option.help));
    }
    out += ".PP\n.EX\n";
    for (const std::string& example : about.examples) out += "roadstar " + roff(example) + '\n';
    out += ".EE\n";
  }
  return out + fmt::format(".SH EXIT STATUS\n{}\n", kExitStatuses);
}

std::string bash_completion(const std::vector<Described>& all) {
  std::string names, values, flags;
  for (const auto& [about, options] : all) {
    names += about.name + ' ';
    std::string words;
    for (const Option& option : options) {
      if (is_named(option)) words += option.name + ' ';
      if (!choices_of(option).empty())
        values += fmt::format("    {}:{}:*) words='{}' ;;\n", about.name, option.name, choices_of(option));
    }
    flags += fmt::format("    {}:*:-*) words='{}--help' ;;\n", about.name, words);
  }
  return fmt::format(
      "_roadstar() {{\n  local words=\n  case ${{COMP_WORDS[1]}}:$3:$2 in\n{}{}  esac\n"
      "  ((COMP_CWORD == 1)) && words='{}--help --version'\n  COMPREPLY=($(compgen -W \"$words\" -- "
      "\"$2\"))\n}}\n"
      "complete -o default -F _roadstar roadstar\n",
      values, flags, names);
}

std::string fish_completion(const std::vector<Described>& all) {
  std::string out;
  for (const auto& [about, options] : all) {
    out += fmt::format("complete -c roadstar -f -n __fish_use_subcommand -a {} -d '{}'\n", about.name,
                       escaped(about.summary, "\\'"));
    for (const Option& option : options) {
      if (!is_named(option)) continue;
      const std::string value = !choices_of(option).empty() ? fmt::format(" -r -a '{}'", choices_of(option))
                                : option.takes == Option::Takes::nothing ? ""
                                                                         : " -r";
      out += fmt::format("complete -c roadstar -n '__fish_seen_subcommand_from {}' -l {}{} -d '{}'\n",
                         about.name, option.name.substr(2), value, escaped(option.help, "\\'"));
    }
  }
  return out;
}

class ManualCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {11, "manual", "Print the manual page, or a shell's completions", {"manual bash", "manual man"}};
  }

  void declare(Options& options) override { options.text("KIND", "man|bash|fish", "What to print", kind_); }

  ExitStatus run() override {
    constexpr Choice<Writer> kWriters[] = {
        {"man", man_page}, {"bash", bash_completion}, {"fish", fish_completion}};
    const Writer write = choose(kWriters, kind_, "kind of manual");
    std::vector<Described> all;
    for (const auto& command : commands()) {
      Options options;
      command->declare(options);
      all.push_back({command->about(), options.all()});
    }
    OutputFile("").write(write(all));
    return kDone;
  }

 private:
  std::string kind_ = "man";
};

const Registration kManualCommand(std::make_unique<ManualCommand>());

}  // namespace
}  // namespace roadstar::cli
