#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

namespace roadstar::cli {

// Sizes the batches of a streamed job: large enough that threads seldom wait for each other, and
// small enough that output keeps coming and memory stays flat.
class BatchSize {
 public:
  explicit BatchSize(unsigned threads) : least_(4 * std::size_t{threads}), size_(least_) {}

  [[nodiscard]] std::size_t get() const { return size_; }

  // Call after each batch, with the bytes that it gave.
  void adjust(std::size_t bytes) {
    using namespace std::chrono_literals;
    constexpr std::size_t kMostBytes = 1 << 20;
    const auto now = std::chrono::steady_clock::now();
    if (now - last_ < 200ms && bytes < kMostBytes) size_ *= 2;
    if (now - last_ > 1s || bytes > 4 * kMostBytes) size_ = std::max(least_, size_ / 2);
    last_ = now;
  }

 private:
  std::size_t least_;
  std::size_t size_;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace roadstar::cli
