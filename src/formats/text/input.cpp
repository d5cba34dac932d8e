#include "formats/text/input.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace roadstar::formats {
namespace {

constexpr std::size_t kStep = 1 << 17;
constexpr std::string_view kGzipMark = "\x1f\x8b";
constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

}  // namespace

std::string Where::text() const {
  std::string text = printable(file);
  if (line > 0) text += fmt::format(", line {}", line);
  if (record > 0) text += fmt::format(", record {}", record);
  return text;
}

Encoding Encoding::of(const std::string& path, const Encodings& encodings) {
  Encoding found;
  for (const std::string& entry : encodings) {
    const std::size_t equals = entry.rfind('=');
    if (equals == std::string::npos) {
      found.name = entry;
      continue;
    }
    const std::string file = entry.substr(0, equals);
    std::error_code missing;
    if (file == path || std::filesystem::equivalent(file, path, missing) || path.ends_with('/' + file))
      return {entry.substr(equals + 1), true};
  }
  return found;
}

Input Input::of_bytes(std::string_view name, std::string_view bytes, const Encoding& encoding) {
  return {std::string(name), memory_source(bytes), encoding};
}

template <class Decode>
void Input::decode(const Decode& decoder) {
  Source raw = [head = std::string(ahead()), rest = std::move(source_)](std::span<char> room) mutable {
    if (head.empty()) return rest(room);
    const std::size_t size = head.copy(room.data(), room.size());
    head.erase(0, size);
    return size;
  };
  source_ = decoder(std::move(raw));
  begin_ = end_ = 0;
  ended_ = false;
}

Input::Input(std::string name, Source source, const Encoding& encoding)
    : name_(std::move(name)), source_(std::move(source)) {
  if (peek(kGzipMark.size()).starts_with(kGzipMark)) {
    decode([&](Source raw) { return unzipped(std::move(raw), name_); });
  }
  recoded_ = !encoding.name.empty() && (encoding.named_for_file || !is_utf8());
  if (recoded_) decode([&](Source raw) { return in_utf8(std::move(raw), name_, encoding.name); });
  if (peek(kByteOrderMark.size()).starts_with(kByteOrderMark)) skip(kByteOrderMark.size());
}

// By the first stretch of text that is not plain ASCII.
bool Input::is_utf8() {
  constexpr std::size_t kFarthest = 64 << 20;
  const auto is_ascii = [](char c) { return static_cast<signed char>(c) > 0; };
  std::size_t size = kStep;
  while (std::ranges::all_of(peek(size), is_ascii) && !ended_ && size < kFarthest) size *= 2;
  if (std::ranges::all_of(ahead(), is_ascii)) return false;
  const std::string_view text = peek(ahead().size() + kStep);
  // The window may end within a character.
  return utf8_size(text) + (ended_ ? 0 : 3) >= text.size();
}

bool Input::extend() {
  if (ended_) return false;
  const std::size_t kept = end_ - begin_;
  if (begin_ > 0) std::memmove(buffer_.data(), buffer_.data() + begin_, kept);
  begin_ = 0;
  end_ = kept;
  if (buffer_.size() < kept + kStep / 2) buffer_.resize(2 * kept + kStep);
  const std::size_t added = source_(std::span(buffer_).subspan(kept));
  end_ += added;
  ended_ = added == 0;
  return !ended_;
}

std::string_view Input::peek(std::size_t bytes) {
  while (ahead().size() < bytes && extend()) {
  }
  return ahead();
}

std::size_t utf8_size(std::string_view text) {
  // Without a branch, the compiler tests many bytes at once.
  unsigned char odd_bits = 0;
  for (const char c : text) odd_bits |= static_cast<unsigned char>(c | (c - 1));
  if (odd_bits < 0x80) return text.size();
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  std::ptrdiff_t at = 0;
  while (at < std::ssize(text) && bytes[at] != 0) {
    utf8proc_int32_t code = 0;
    const auto size = bytes[at] < 0x80 ? 1 : utf8proc_iterate(bytes + at, std::ssize(text) - at, &code);
    if (size <= 0) break;
    at += size;
  }
  return static_cast<std::size_t>(at);
}

void fail_encoding(const Where& where) {
  fail("{}: the text is not UTF-8; name its encoding, as in " OPTION("encoding=windows-1252") " or " OPTION(
           "encoding=utf-16"),
       where.text());
}

}  // namespace roadstar::formats
