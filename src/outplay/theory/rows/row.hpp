#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "outplay/core/integer.hpp"

namespace outplay {

using Card = std::int64_t;
using Row = std::span<const Card>;

enum class End : std::uint8_t { left, right };

/// Best play on a row whose players take either end.
struct RowPlay {
  Int128 score = 0;        ///< The first player's total minus the second's.
  End first = End::left;   ///< A best first pick, if the row has cards.
  std::vector<End> picks;  ///< Every pick, if they were asked for.
};

/// Does every sum of these cards, with any signs, fit 64 bits?
inline bool sums_fit_64_bits(Row row) {
  std::uint64_t bits = 0;
  for (const Card card : row) bits |= static_cast<std::uint64_t>(card ^ (card >> 63));
  return (static_cast<Int128>(bits) + 1) * row.size() < (Int128{1} << 63);
}

}  // namespace outplay
