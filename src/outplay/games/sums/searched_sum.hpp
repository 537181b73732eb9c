#pragma once

// Sums with a term that is too large for its value: its game's pruned search takes the sum of the
// other terms' values with it.

#include "outplay/engine/method.hpp"

namespace outplay {

std::unique_ptr<Method> make_searched_sum(AnyRules& rules, Budget& budget);
bool has_large_term(AnyRules& rules, const Erased& position, bool winner_only);

}  // namespace outplay
