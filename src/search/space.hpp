#pragma once

#include <array>
#include <concepts>

#include "base/cost.hpp"

namespace roadstar::search {

// One problem: a start, a goal test, and the moves from each state with their costs (never negative).
// Successors may repeat, and may include the state itself.
template <class S>
concept Space = std::regular<typename S::State> && requires(const S& space, typename S::State state) {
  { space.start() } -> std::same_as<typename S::State>;
  { space.is_goal(state) } -> std::same_as<bool>;
  space.for_each_successor(state, [](typename S::State, Cost) {});
};

// A space whose states are the numbers below state_count(), so that tables can be arrays.
template <class S>
concept NumberedSpace = Space<S> && requires(const S& space) {
  { space.state_count() } -> std::unsigned_integral;
};

// Up to four different successors in half a cache line, so that expanding a state takes no loop.
// Unused places hold the state itself, with the highest step.
template <class State>
struct alignas(32) Fan {
  static constexpr std::size_t kSize = 4;
  std::array<State, kSize> states;
  std::array<std::uint32_t, kSize> steps;
};

// A space that may have a Fan for each state, or else gives null. A fan stands for the state's successors
// only where `has_fan` says so, and then `generated` counts them as for_each_successor would.
template <class S>
concept FannedSpace = NumberedSpace<S> && requires(const S& space, typename S::State state) {
  { space.has_fan(state) } -> std::same_as<bool>;
  { space.fans() } -> std::same_as<const Fan<typename S::State>*>;
  { space.generated(state) } -> std::unsigned_integral;
};

// Estimates the cost from a state to the goal. kUnreachable says that there is no way.
template <class H, class S>
concept Heuristic = requires(H& heuristic, typename S::State state) {
  { heuristic(state) } -> std::same_as<Cost>;
};

struct ZeroHeuristic {
  template <class State>
  Cost operator()(const State& /*state*/) const {
    return 0;
  }
};

}  // namespace roadstar::search
