#pragma once

#include <span>

#include "outplay/language/run/instance.hpp"

namespace outplay::rules {

/// Looks for an integer that play from `state` lets fall for ever. If that is proved, and the
/// search `follows_every_move`, it cannot end, and this throws. If it only seems so, this leaves a
/// hint for when the budget runs out.
void look_for_runaway(Instance& instance, std::span<const Word> state, bool follows_every_move);

}  // namespace outplay::rules
