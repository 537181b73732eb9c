#pragma once

#include <optional>
#include <string>

#include "outplay/core/table.hpp"
#include "outplay/theory/heaps/value_list.hpp"

namespace outplay {

/// "A heap of n loses exactly when n mod 7 is 0 or 2." Winning and losing may repeat sooner, and
/// more often, than the values do; this gives the shortest rule. Long lists are cut.
std::string losing_in_words(const ValueList& values, const std::optional<Period>& period,
                            bool proved);

}  // namespace outplay
