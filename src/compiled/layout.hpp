#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <type_traits>

#include "base/array.hpp"

// A file is: the Header, the sections, a directory with an Entry for each, and the Trailer.
namespace roadstar::compiled {

static_assert(std::endian::native == std::endian::little, "compiled maps are little-endian");

inline constexpr std::array<char, 8> kMagic = {'R', 'O', 'A', 'D', 'S', 'T', 'A', 'R'};
inline constexpr std::uint32_t kFormatVersion = 1;

struct Header {
  std::array<char, 8> magic = kMagic;
  std::uint32_t version = kFormatVersion;
  std::uint32_t reserved = 0;
};

struct Entry {
  std::uint64_t name_hash;  // XXH3 of the section's path, such as "/map/topology/graph/heads"
  std::uint64_t offset;
  std::uint64_t size;
};

struct Trailer {
  std::uint64_t entry_count = 0;
  std::uint64_t directory_checksum = 0;
  std::uint64_t checksum = 0;  // XXH3 of everything before the trailer
  std::uint64_t file_size = 0;
  std::array<char, 8> magic = kMagic;
};

// The last section, which a file may lack. It has the XXH3 of each block of the bytes before it, and then the
// XXH3 of those numbers, seeded with the directory's checksum so that they fit no other directory.
inline constexpr std::string_view kBlockChecksums = "/block_checksums";
inline constexpr std::size_t kBlockSize = 16 << 10;

// Walks a type's `fields`, down to the leaves that Self stores or restores: leaf(scalar, text or array).
template <class Self>
class Walker {
 public:
  template <class T>
  void operator()(std::string_view name, T& field) {
    const std::size_t outer = path_.size();
    path_ += '/';
    path_ += name;
    if constexpr (requires { field.fields(*this); }) {
      field.fields(*this);
    } else if constexpr (requires { field.front().fields(*this); }) {
      std::uint64_t count = field.size();
      (*this)("count", count);
      // Growing one at a time, a false count fails at its first missing section.
      for (std::size_t i = 0; i < count; ++i) {
        if (i == field.size()) field.emplace_back();
        (*this)(std::to_string(i), field[i]);
      }
    } else {
      static_cast<Self*>(this)->leaf(field);
    }
    path_.resize(outer);
  }

  // For a field that a file may lack, which then keeps its default.
  template <class T>
  void optional(std::string_view name, T& field) {
    optional_ = true;
    (*this)(name, field);
    optional_ = false;
  }

 protected:
  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] bool is_optional() const { return optional_; }

 private:
  Walker() = default;
  friend Self;
  std::string path_;
  bool optional_ = false;
};

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

}  // namespace roadstar::compiled
