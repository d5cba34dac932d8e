#include "compiled/on_demand.hpp"

#include <sys/mman.h>
#include <unistd.h>
#include <xxhash.h>

#include <atomic>
#include <cerrno>
#include <csignal>

#include "compiled/layout.hpp"

namespace roadstar::compiled {
namespace {

[[noreturn]] void exit_refusing(std::string_view message) {
  static std::atomic_flag said;
  // Another thread is about to end the process.
  while (said.test_and_set()) pause();
  [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
  _exit(2);
}

class Pager {
 public:
  Pager(std::shared_ptr<const MapFile> file, std::size_t size, std::vector<std::uint64_t> checksums)
      : file_(std::move(file)),
        size_(size),
        checksums_(std::move(checksums)),
        pages_(allocate_pages(size, PROT_NONE)),
        damaged_("roadstar: " + refusal(file_->name(), "is damaged, or changed while it was read") + '\n') {}
  Pager(const Pager&) = delete;
  Pager& operator=(const Pager&) = delete;

  ~Pager() {
    if (active != this) return;
    sigaction(SIGSEGV, &earlier_, nullptr);
    active = nullptr;
  }

  [[nodiscard]] std::span<const char> bytes() const { return {pages_.get(), size_}; }

  bool activate() {
    if (Pager* none = nullptr; !active.compare_exchange_strong(none, this)) return false;
    struct sigaction action{};
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO;
    return sigaction(SIGSEGV, &action, &earlier_) == 0;
  }

 private:
  // Each load takes up to two of the 65,530 mappings that a process may have. After this many, loads grow so
  // that as many again cover the file.
  static constexpr std::size_t kSmallLoads = 8192;

  static void on_fault(int signal, siginfo_t* fault, void* /*context*/) {
    const int saved = errno;
    Pager& pager = *active;
    const std::size_t offset = reinterpret_cast<std::uintptr_t>(fault->si_addr) -
                               reinterpret_cast<std::uintptr_t>(pager.pages_.get());
    const bool sent = fault->si_code <= 0;
    if (!sent && offset < pager.size_) {
      pager.load(offset);
    } else {
      // A true fault comes again on return, and goes where it would have gone.
      sigaction(signal, &pager.earlier_, nullptr);
      if (sent) raise(signal);
    }
    errno = saved;
  }

  // The bytes are verified elsewhere and then moved into place in one step, so other threads see no others.
  void load(std::size_t offset) {
    const std::size_t unit =
        least_load_ * (loads_++ < kSmallLoads ? 1 : size_ / least_load_ / kSmallLoads + 1);
    const std::size_t first = offset / unit * unit;
    const std::size_t size = std::min(unit, size_ - first);
    void* fresh =
        mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    if (fresh != MAP_FAILED && !read_verified(first, {static_cast<char*>(fresh), size}))
      exit_refusing(damaged_);
    if (fresh == MAP_FAILED ||
        mremap(fresh, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, pages_.get() + first) == MAP_FAILED)
      exit_refusing("roadstar: out of memory; use a smaller map, or a machine with more memory\n");
  }

  [[nodiscard]] bool read_verified(std::size_t first, std::span<char> into) const {
    bool good = file_->try_read(first, into);
    for (std::size_t at = 0; good && at < into.size(); at += kBlockSize) {
      good = XXH3_64bits(&into[at], std::min(kBlockSize, into.size() - at)) ==
             checksums_[(first + at) / kBlockSize];
    }
    return good;
  }

  static inline std::atomic<Pager*> active = nullptr;

  std::shared_ptr<const MapFile> file_;
  std::size_t size_;
  std::vector<std::uint64_t> checksums_;
  std::shared_ptr<char> pages_;
  std::string damaged_;
  std::size_t least_load_ = std::max<std::size_t>(kBlockSize, sysconf(_SC_PAGESIZE));
  std::atomic<std::size_t> loads_ = 0;
  struct sigaction earlier_{};
};

}  // namespace

std::optional<Array<char>> read_on_demand(std::shared_ptr<const MapFile> file, std::size_t size,
                                          std::vector<std::uint64_t> checksums) {
  const auto pager = std::make_shared<Pager>(std::move(file), size, std::move(checksums));
  if (!pager->activate()) return std::nullopt;
  return Array<char>(pager->bytes(), pager);
}

}  // namespace roadstar::compiled
