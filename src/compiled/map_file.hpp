#pragma once

#include <string>
#include <string_view>

#include "base/array.hpp"

namespace roadstar::compiled {

// The message that refuses the file of this name for a fault such as "is damaged".
std::string refusal(const std::string& name, std::string_view fault);

// An open compiled map. Its bytes are always copied, because a mapping would follow later writes to the
// file, and kill the process once the file is cut short.
class MapFile {
 public:
  explicit MapFile(const std::string& path);
  MapFile(const MapFile&) = delete;
  MapFile& operator=(const MapFile&) = delete;
  ~MapFile();

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::size_t size() const { return size_; }

  // Whether all the bytes were there. Safe in a signal handler.
  [[nodiscard]] bool try_read(std::size_t offset, std::span<char> into) const;
  void read(std::size_t offset, std::span<char> into) const;
  [[nodiscard]] Array<char> read_whole(unsigned threads) const;

 private:
  std::string name_;
  int descriptor_;
  std::size_t size_ = 0;
};

// Fresh pages with this protection, which are unmapped with the last owner.
std::shared_ptr<char> allocate_pages(std::size_t size, int protection);

}  // namespace roadstar::compiled
