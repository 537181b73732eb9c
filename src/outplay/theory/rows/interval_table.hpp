#pragma once

#include "outplay/core/budget.hpp"
#include "outplay/theory/rows/row.hpp"

namespace outplay {

/// The textbook table: best(i, j) = max(row[i] − best(i+1, j), row[j] − best(i, j−1)), filled by
/// length. On a tie it takes the left end. O(n²) time; O(n) memory for the score, and one bit for
/// each of the n(n+1)/2 intervals for the picks.
RowPlay play_by_table(Row row, bool with_picks, Budget& budget);

}  // namespace outplay
