#pragma once

#include <span>

#include "outplay/language/run/instance.hpp"

namespace outplay::rules {

/// A search looks for a runaway after so many states, and then each time that it has grown
/// eightfold.
class Suspicion {
 public:
  static constexpr std::uint64_t first = 1 << 14;

  /// Call this with each count of states in turn.
  bool is_due(std::uint64_t states) {
    if (states != next_) return false;
    next_ *= 8;
    return true;
  }

 private:
  std::uint64_t next_ = first;
};

/// Looks for an integer that play from `state` lets fall for ever. If that is proved, and the
/// search `follows_every_move`, it cannot end, and this throws. If it only seems so, this leaves a
/// hint for when the budget runs out.
void look_for_runaway(Instance& instance, std::span<const Word> state, bool follows_every_move);

}  // namespace outplay::rules
