#pragma once

#include <memory>
#include <span>

#include "hierarchy/hierarchy.hpp"

namespace roadstar::hierarchy {

// The exact cost from any state to a set of targets, worked out when asked. As A*'s heuristic it
// stays consistent when roads close or cost more. Keep one for each thread; the hierarchy must outlive it.
class Potential {
 public:
  explicit Potential(const Hierarchy& hierarchy);
  Potential(Potential&&) noexcept;
  Potential& operator=(Potential&&) noexcept;
  ~Potential();

  void aim(std::span<const Anchor> targets);

  // Includes the target anchor's cost. kUnreachable says that there is no way.
  Cost operator()(StateId state);

 private:
  class Workspace;
  std::unique_ptr<Workspace> workspace_;
};

}  // namespace roadstar::hierarchy
