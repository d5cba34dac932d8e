

#include <csignal>
#include <new>

#include "cli/command.hpp"
#include "cli/console.hpp"

int main(int count, char** arguments) {
  using namespace roadstar::cli;

  // A limit on file sizes then makes a write fail, which is reported like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    Command* command = parse(count, arguments);
    const ExitStatus status = command == nullptr ? kDone : command->run();
    clear_progress();
    return status;
  } catch (const std::bad_alloc&) {
    report_error("out of memory; use a smaller map or a lower limit, or a machine with more memory");
  } catch (const roadstar::InputError& error) {
    report_error(error.message(as_flag));
  } catch (const std::exception& error) {
    report_error(error.what());
  }
  return kBadInput;
}
