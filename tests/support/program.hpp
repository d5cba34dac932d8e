#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <vector>

#include "support/scratch.hpp"

namespace roadstar::test {

struct Finished {
  int status = -1;  // 128 and more for a signal
  std::string out;
  std::string err;
};

inline Finished run_program(std::vector<std::string> arguments) {
  const Scratch scratch;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, scratch.path("out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&actions, 2, scratch.path("err").c_str(), O_WRONLY | O_CREAT, 0600);
  std::vector<char*> pointers(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();
  pid_t child = 0;
  const int failure = posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  REQUIRE(failure == 0);
  int status = 0;
  waitpid(child, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), content_of(scratch.path("out")),
          content_of(scratch.path("err"))};
}

// Runs the real binary.
inline Finished roadstar(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), ROADSTAR_PROGRAM);
  return run_program(std::move(arguments));
}

// Runs a line of bash, in which `roadstar` is the real binary.
inline Finished shell(const std::string& line) {
  return run_program(
      {"bash", "-o", "pipefail", "-c", "roadstar() { \"$0\" \"$@\"; }; " + line, ROADSTAR_PROGRAM});
}

}  // namespace roadstar::test
