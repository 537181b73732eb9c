#pragma once

// Finding a period in nim values, and proving that it lasts.

#include <cstdint>
#include <optional>
#include <string>

#include "outplay/core/table.hpp"
#include "outplay/theory/heaps/heap_rules.hpp"
#include "outplay/theory/heaps/value_list.hpp"

namespace outplay {

struct Proof {
  Period period;
  PeriodProof argument;
  /// To reach any smaller value, a split never needs two parts larger than this, unless equal.
  std::uint64_t small_parts = 0;
};

/// False where the takes never settle into a pattern, so that no run of values proves anything.
bool may_prove_period(const HeapRules& rules);

/// The least period, if these values prove one under these rules.
std::optional<Proof> prove_period(const ValueList& values, const HeapRules& rules);

/// The same without a saltus. It holds for anything that depends only on the set of what a heap's
/// moves leave, as a heap's element of a misère quotient does.
std::optional<Proof> prove_plain_period(const ValueList& values, const HeapRules& rules);

/// Whole periods change nothing in a large heap. This much can come off it, and go back onto the
/// largest part of any move. With a saltus it is 0.
Integer spare_periods(const Integer& heap, const Period& period, const HeapRules& rules);

/// A period that runs at least twice over, and through the last quarter of the values.
std::optional<Period> observe_period(const ValueList& values);

}  // namespace outplay
