#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hierarchy/hierarchy.hpp"

namespace roadstar::hierarchy {

// The prepared columns of a matrix. Threads may share them, and copies are cheap.
class Targets {
 private:
  friend class Matrix;
  struct Columns;
  std::shared_ptr<const Columns> columns_;
};

// Fills matrices row by row: keep one for each thread. The hierarchy must outlive it.
class Matrix {
 public:
  explicit Matrix(const Hierarchy& hierarchy);
  Matrix(Matrix&&) noexcept;
  Matrix& operator=(Matrix&&) noexcept;
  ~Matrix();

  // Each target is a set of anchors. `with_seconds` needs a hierarchy with a second cost.
  [[nodiscard]] Targets prepare(std::span<const std::vector<Anchor>> targets, bool with_seconds = false);

  // Writes one cost for each target, and one second cost if they were prepared with them.
  // The values are those of Query::cost.
  void fill_row(std::span<const Anchor> sources, const Targets& targets, std::span<Cost> costs,
                std::span<Cost> seconds = {});

 private:
  struct Workspace;
  std::unique_ptr<Workspace> workspace_;
};

}  // namespace roadstar::hierarchy
