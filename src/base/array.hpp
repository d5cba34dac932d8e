#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace roadstar {

// An immutable flat array. It owns a vector or looks into a mapped file; copies share the storage.
template <class T>
class Array {
 public:
  using value_type = T;

  Array() = default;
  Array(std::span<const T> items, std::shared_ptr<const void> owner)
      : items_(items), owner_(std::move(owner)) {}
  Array(std::vector<T>&& items) {
    auto owner = std::make_shared<const std::vector<T>>(std::move(items));
    items_ = *owner;
    owner_ = std::move(owner);
  }

  const T& operator[](std::size_t i) const { return items_[i]; }
  [[nodiscard]] const T* data() const { return items_.data(); }
  [[nodiscard]] const T* begin() const { return items_.data(); }
  [[nodiscard]] const T* end() const { return items_.data() + items_.size(); }
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] bool empty() const { return items_.empty(); }
  [[nodiscard]] std::span<const T> slice(std::size_t from, std::size_t to) const {
    return items_.subspan(from, to - from);
  }
  // For optional columns, which stay empty when no row has a value.
  [[nodiscard]] T at_or(std::size_t i, T absent) const { return i < size() ? items_[i] : absent; }

 private:
  std::span<const T> items_;
  std::shared_ptr<const void> owner_;
};

}  // namespace roadstar
