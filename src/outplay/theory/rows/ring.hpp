#pragma once

#include <cstddef>
#include <utility>

#include "outplay/core/budget.hpp"
#include "outplay/theory/rows/row.hpp"

namespace outplay {

/// The score of a closed ring, and the first of its best opening cards. Opening at card i leaves
/// the cards after it and then those before it. Both parts are kept merged as i moves on, so an
/// opening costs their merged length: O(n²) time at worst, far less for most rings, and O(n)
/// memory.
std::pair<Int128, std::size_t> best_opening(Row ring, Budget& budget);

}  // namespace outplay
