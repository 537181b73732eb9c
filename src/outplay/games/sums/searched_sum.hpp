#pragma once

// Sums with a term that is too large for its value: its game's pruned search takes the sum of the
// other terms' values with it.

#include "outplay/engine/method.hpp"

namespace outplay {

std::unique_ptr<Method> make_searched_sum(AnyRules& rules, Budget& budget);
/// Has some term's game a quicker method than its values?
bool has_a_term_to_search(AnyRules& rules, const Erased& position);

}  // namespace outplay
