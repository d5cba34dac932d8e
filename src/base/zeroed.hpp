#pragma once

#include <cstdlib>
#include <memory>
#include <new>

namespace roadstar {

// A mutable array of zeros. The system hands out its pages on first touch, so a short query on a
// huge map pays only for the part that it visits.
template <class T>
class Zeroed {
 public:
  Zeroed() = default;
  explicit Zeroed(std::size_t size) : items_(static_cast<T*>(std::calloc(size + 1, sizeof(T)))), size_(size) {
    if (!items_) throw std::bad_alloc();
  }

  T& operator[](std::size_t i) { return items_.get()[i]; }
  const T& operator[](std::size_t i) const { return items_.get()[i]; }
  [[nodiscard]] T* data() { return items_.get(); }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  struct Free {
    void operator()(T* items) const { std::free(items); }
  };
  std::unique_ptr<T, Free> items_;
  std::size_t size_ = 0;
};

}  // namespace roadstar
