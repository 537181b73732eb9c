#pragma once

#include <optional>
#include <span>
#include <vector>

#include "outplay/theory/rows/several_rows.hpp"

namespace outplay {

struct Outlook {
  Int128 score = 0;
  std::optional<Pick> best;  ///< None once no card is left.
};

/// Best play before each of some picks, and after the last. It starts at the end and puts the cards
/// back, since merged rows can grow at their open ends but cannot shrink. O(n log n) in all.
std::vector<Outlook> outlooks_along(Row cards, std::vector<Stretch> stretches,
                                    std::span<const Pick> picks, Budget& budget);

}  // namespace outplay
