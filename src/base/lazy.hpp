#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <utility>

namespace roadstar {

// A value that is derived on first use, by whichever thread comes first. Copies share it.
template <class T>
class Lazy {
 public:
  template <class Make>
  const T& get(Make&& make) const {
    if (!cell_->ready.load(std::memory_order_acquire)) {
      const std::lock_guard lock(cell_->mutex);
      if (!cell_->ready) {
        cell_->value = std::forward<Make>(make)();
        cell_->ready = true;
      }
    }
    return cell_->value;
  }

  // The value, if it has been derived.
  [[nodiscard]] const T* peek() const { return cell_->ready ? &cell_->value : nullptr; }

  // A compiled map stores the value if it has been derived.
  template <class Archive>
  void fields(Archive& archive) {
    bool stored = cell_->ready;
    archive("stored", stored);
    if (!stored) return;
    cell_->value.fields(archive);
    cell_->ready = true;
  }

 private:
  struct Cell {
    std::mutex mutex;
    std::atomic<bool> ready = false;
    T value;
  };
  std::shared_ptr<Cell> cell_ = std::make_shared<Cell>();
};

}  // namespace roadstar
