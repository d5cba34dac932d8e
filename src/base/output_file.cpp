#include "base/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <random>

#include "base/error.hpp"
#include "base/text.hpp"

namespace roadstar {

OutputFile::OutputFile(const std::string& path) : name_(quote(path)) {
  if (path.empty() || path == "-" || path == "/dev/stdout") {
    name_ = "standard output";
    descriptor_ = dup(STDOUT_FILENO);
  } else if (struct stat old{}; stat(path.c_str(), &old) == 0 && !S_ISREG(old.st_mode)) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    const bool replaces = S_ISREG(old.st_mode);
    check(!replaces || access(path.c_str(), W_OK) == 0);
    const std::filesystem::path target =
        replaces ? std::filesystem::canonical(path) : std::filesystem::absolute(path);
    target_ = target;
    draft_ = target.parent_path() / fmt::format(".roadstar-{:08x}.part", std::random_device()());
    // A file without a name vanishes even if the process is killed, but not every file system has them.
    descriptor_ = open(target.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    draft_named_ = descriptor_ < 0 || access("/proc/self/fd", X_OK) != 0;
    if (draft_named_) {
      close(descriptor_);
      descriptor_ = open(draft_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
    }
    if (replaces && descriptor_ >= 0) fchmod(descriptor_, old.st_mode & 0777);
  }
  check(descriptor_ >= 0);
}

OutputFile::~OutputFile() {
  close(descriptor_);
  if (draft_named_) unlink(draft_.c_str());
}

void OutputFile::check(bool succeeded) const {
  if (succeeded) return;
  fail("cannot write {}: {}; free some room or choose another " OPTION("output"), name_,
       std::generic_category().message(errno));
}

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = ::write(descriptor_, bytes.data(), bytes.size());
    check(written >= 0 || errno == EINTR);
    if (written > 0) bytes.remove_prefix(written);
  }
}

void OutputFile::commit() {
  if (target_.empty()) return;
  check(fsync(descriptor_) == 0);
  if (!draft_named_) {
    const std::string unnamed = fmt::format("/proc/self/fd/{}", descriptor_);
    check(linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) == 0);
    draft_named_ = true;
  }
  check(rename(draft_.c_str(), target_.c_str()) == 0);
  draft_named_ = false;
}

bool OutputFile::is_terminal() const { return isatty(descriptor_) == 1; }

}  // namespace roadstar
