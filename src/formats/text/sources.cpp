#include "formats/text/sources.hpp"

#include <fcntl.h>
#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <memory>

#include "base/error.hpp"
#include "base/expansion.hpp"
#include "base/text.hpp"

namespace roadstar::formats {
namespace {

struct Pinned {
  Pinned() = default;
  Pinned(const Pinned&) = delete;
  Pinned& operator=(const Pinned&) = delete;
};

class File : Pinned {
 public:
  File(const std::string& path, const Messages& messages)
      : path_(path),
        progress_(messages.progress),
        descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) refuse();
    struct stat status{};
    if (fstat(descriptor_, &status) == 0) size_ = static_cast<double>(status.st_size);
  }
  ~File() { close(descriptor_); }

  std::size_t read(std::span<char> room) {
    progress_("reading", size_ > 0 ? done_ / size_ : -1);
    const ssize_t size = ::read(descriptor_, room.data(), room.size());
    if (size < 0 && errno == EINTR) return read(room);
    if (size < 0) refuse();
    done_ += static_cast<double>(size);
    return static_cast<std::size_t>(size);
  }

 private:
  [[noreturn]] void refuse() const {
    const std::string reason = std::strerror(errno);
    fail("cannot read {}: {}; check the path", printable(path_), reason);
  }

  std::string path_;
  decltype(Messages::progress) progress_;
  int descriptor_;
  double size_ = 0;
  double done_ = 0;
};

// zlib's gzread would do, but it cannot tell how much it has taken from a pipe, which the limit needs.
class Unzipper : Pinned {
 public:
  Unzipper(Source gzip, std::string name) : gzip_(std::move(gzip)), name_(std::move(name)) {
    if (inflateInit2(&stream_, 16 + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  }
  ~Unzipper() { inflateEnd(&stream_); }

  std::size_t read(std::span<char> room) {
    stream_.next_out = reinterpret_cast<Bytef*>(room.data());
    stream_.avail_out = static_cast<uInt>(room.size());
    while (stream_.avail_out == room.size() && step()) {
    }
    const std::size_t size = room.size() - stream_.avail_out;
    written_ += size;
    if (expands_too_far(taken_, written_)) {
      fail("{}: the gzip expands more than {} times, which is the limit; if it is a real map, unzip it first",
           printable(name_), kMostExpansion);
    }
    return size;
  }

 private:
  bool step() {
    if (stream_.avail_in == 0) {
      stream_.next_in = reinterpret_cast<Bytef*>(buffer_.data());
      stream_.avail_in = static_cast<uInt>(gzip_(buffer_));
      taken_ += stream_.avail_in;
    }
    if (status_ == Z_STREAM_END) {
      if (stream_.avail_in == 0) return false;
      inflateReset(&stream_);  // gzip files may be joined end to end
    }
    status_ = inflate(&stream_, Z_NO_FLUSH);
    if (status_ != Z_OK && status_ != Z_STREAM_END) {
      fail("{}: the gzip is damaged or cut short; fetch the file again", printable(name_));
    }
    return true;
  }

  Source gzip_;
  std::string name_;
  z_stream stream_{};
  int status_ = Z_OK;
  std::size_t taken_ = 0;
  std::size_t written_ = 0;
  std::array<char, 1 << 16> buffer_{};
};

class Recoder : Pinned {
 public:
  Recoder(Source text, std::string name, const std::string& encoding)
      : text_(std::move(text)),
        name_(std::move(name)),
        encoding_(encoding),
        converter_(iconv_open("UTF-8", encoding.c_str())) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
      fail("unknown " OPTION("encoding") " {}; `iconv --list` names them all, such as windows-1252",
           quote(encoding));
    }
  }
  ~Recoder() { iconv_close(converter_); }

  std::size_t read(std::span<char> room) {
    char* out = room.data();
    for (std::size_t free = room.size();;) {
      char* in = buffer_.data();
      const bool stopped = iconv(converter_, &in, &held_, &out, &free) == static_cast<std::size_t>(-1);
      if (stopped && errno == EILSEQ) refuse();
      std::memmove(buffer_.data(), in, held_);
      if (free < room.size()) return room.size() - free;
      const std::size_t added = text_(std::span(buffer_).subspan(held_));
      if (added == 0 && held_ > 0) refuse();
      if (added == 0) {
        // Some encodings hold a letter back, in case an accent follows.
        iconv(converter_, nullptr, nullptr, &out, &free);
        return room.size() - free;
      }
      held_ += added;
    }
  }

 private:
  [[noreturn]] void refuse() const {
    fail("{}: the text is not in {}; try another " OPTION("encoding"), printable(name_), quote(encoding_));
  }

  Source text_;
  std::string name_;
  std::string encoding_;
  iconv_t converter_;
  std::size_t held_ = 0;
  std::array<char, 1 << 15> buffer_{};
};

template <class Reader>
Source source_of(std::shared_ptr<Reader> reader) {
  return [reader = std::move(reader)](std::span<char> room) { return reader->read(room); };
}

}  // namespace

Source file_source(const std::string& path, const Messages& messages) {
  return source_of(std::make_shared<File>(path, messages));
}

Source memory_source(std::string_view bytes) {
  return [bytes](std::span<char> room) mutable {
    const std::size_t size = bytes.copy(room.data(), room.size());
    bytes.remove_prefix(size);
    return size;
  };
}

Source unzipped(Source gzip, const std::string& name) {
  return source_of(std::make_shared<Unzipper>(std::move(gzip), name));
}

Source in_utf8(Source text, const std::string& name, const std::string& encoding) {
  return source_of(std::make_shared<Recoder>(std::move(text), name, encoding));
}

}  // namespace roadstar::formats
