#include "compiled/map_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"

namespace roadstar::compiled {

std::string refusal(const std::string& name, std::string_view fault) {
  return fmt::format("{} {}; make it again with `roadstar build`", quote(name), fault);
}

MapFile::MapFile(const std::string& path)
    : name_(path), descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  struct stat facts{};
  const bool opened = descriptor_ >= 0 && fstat(descriptor_, &facts) == 0;
  if (!opened || !S_ISREG(facts.st_mode)) {
    const std::string why = opened ? "it is not a regular file" : std::generic_category().message(errno);
    close(descriptor_);
    fail("cannot open {}: {}; check the path", quote(path), why);
  }
  size_ = facts.st_size;
}

MapFile::~MapFile() { close(descriptor_); }

bool MapFile::try_read(std::size_t offset, std::span<char> into) const {
  while (!into.empty()) {
    const auto count = pread(descriptor_, into.data(), into.size(), static_cast<off_t>(offset));
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) return false;
    offset += count;
    into = into.subspan(count);
  }
  return true;
}

void MapFile::read(std::size_t offset, std::span<char> into) const {
  if (!try_read(offset, into))
    throw InputError(refusal(name_, "is unreadable, or changed while it was read"));
}

Array<char> MapFile::read_whole(unsigned threads) const {
  constexpr std::size_t kShare = 8 << 20;
  if (size_ == 0) return {};
  const auto pages = allocate_pages(size_, PROT_READ | PROT_WRITE);
  madvise(pages.get(), size_, MADV_HUGEPAGE);
  parallel_for((size_ + kShare - 1) / kShare, threads, [&](unsigned /*worker*/, std::size_t share) {
    const std::size_t offset = share * kShare;
    read(offset, {pages.get() + offset, std::min(kShare, size_ - offset)});
  });
  return {{pages.get(), size_}, pages};
}

std::shared_ptr<char> allocate_pages(std::size_t size, int protection) {
  void* start = mmap(nullptr, size, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) throw std::bad_alloc();
  return {static_cast<char*>(start), [size](char* pages) { munmap(pages, size); }};
}

}  // namespace roadstar::compiled
