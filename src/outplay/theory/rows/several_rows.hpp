#pragma once

#include <cstdint>
#include <vector>

#include "outplay/core/budget.hpp"
#include "outplay/theory/rows/row.hpp"

namespace outplay {

/// A stretch of one list of cards. At least one of its ends is open.
struct Stretch {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  bool left_open = true;
  bool right_open = true;
};

struct Pick {
  std::uint32_t stretch = 0;
  End end = End::left;
};

struct RowsPlay {
  Int128 score = 0;
  std::vector<Pick> picks;  ///< All of them, or just the first.
};

/// Merges each stretch's peaks. Where cards rise towards a closed end, nobody wants the last two:
/// they go, at the very end, to whoever the parity of all cards leaves them. Of the rest, the
/// largest is always open, and best. O(n log n).
RowsPlay play_several_rows(Row cards, std::span<const Stretch> stretches, bool all_picks,
                           Budget& budget);

}  // namespace outplay
