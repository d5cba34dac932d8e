#include "support/program.hpp"

namespace roadstar::test {
namespace {

struct Example {
  std::string command;
  std::vector<std::string> lines;  // "..." stands for any number of lines
};

// In a block marked `console`, a line after "$ " is a command, and what follows it is its output.
std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  std::istringstream text(content_of(page));
  bool inside = false;
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with("```")) {
      inside = line == "```console";
    } else if (inside && line.starts_with("$ ")) {
      examples.push_back({line.substr(2), {}});
    } else if (inside) {
      examples.back().lines.push_back(line);
    }
  }
  return examples;
}

bool matches(const std::vector<std::string>& expected, const std::string& output) {
  std::istringstream actual(output);
  std::string line;
  bool may_skip = expected.empty();
  for (const std::string& wanted : expected) {
    if (wanted == "...") {
      may_skip = true;
      continue;
    }
    do {
      if (!std::getline(actual, line)) return false;
    } while (may_skip && line != wanted);
    if (line != wanted) return false;
    may_skip = false;
  }
  return may_skip || !std::getline(actual, line);
}

void check_page(const std::string& page) {
  const Scratch scratch;
  for (const Example& example : examples_in(page)) {
    const Finished run = shell("cd " + scratch.path() + "; " + example.command);
    INFO(page << ": " << example.command << '\n' << run.out << run.err);
    CHECK((run.status == 0 || !example.lines.empty()));
    CHECK((matches(example.lines, run.out) || matches(example.lines, run.err + run.out)));
  }
}

TEST_CASE("the examples in the README and the docs run as printed") {
  CHECK(examples_in(source_file("README.md")).size() >= 2);
  check_page(source_file("README.md"));
  for (const auto& entry : std::filesystem::directory_iterator(source_file("docs"))) {
    if (entry.path().extension() == ".md") check_page(entry.path());
  }
  CHECK(contains(content_of(source_file("docs/architecture.md")),
                 content_of(source_file("tests/consumer/example.cpp"))));
}

TEST_CASE("every command has help with examples, and stands in the manual and the completions") {
  const std::string manual = roadstar({"manual", "man"}).out;
  for (const std::string command :
       {"route", "compare", "places", "check", "build", "matrix", "reach", "tour", "serve", "puzzle"}) {
    CHECK(contains(roadstar({command, "--help"}).out, "Examples:\n  roadstar " + command));
    CHECK(contains(manual, ".SS " + command));
  }
  CHECK(roadstar({"--version"}).out.starts_with("roadstar 0."));
  const std::string complete =
      "eval \"$(roadstar manual bash)\"; COMP_WORDS=(roadstar route); COMP_CWORD=3; _roadstar roadstar ";
  CHECK(shell(complete + "--alg x; echo $COMPREPLY").out == "--algorithm\n");
  CHECK(shell(complete + "gre --algorithm; echo $COMPREPLY").out == "greedy\n");
}

}  // namespace
}  // namespace roadstar::test
