#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "outplay/core/budget.hpp"
#include "outplay/heaps/heap_rules.hpp"

namespace outplay {

/// G(n + length) = G(n) for every heap n ≥ start.
struct Period {
  std::uint64_t start = 0;
  std::uint64_t length = 1;
};

/// The nim values of one heap game, computed as far as they are needed or until a period is proved.
class NimSequence {
 public:
  explicit NimSequence(HeapRules rules) : rules_(std::move(rules)) {}

  const HeapRules& rules() const { return rules_; }
  const std::optional<Period>& period() const { return period_; }

  /// Makes the values of all heaps up to `heap` known.
  void cover(const Integer& heap, Budget& budget);
  /// Requires that the heap is covered.
  Integer value(const Integer& heap) const;
  Integer value(const HeapMove& move) const;
  /// A move to the given value, if there is one. The splits with the smallest part come first.
  std::optional<HeapMove> move_to(const Integer& heap, const Integer& target, Budget& budget) const;

 private:
  void look_for_period();

  HeapRules rules_;
  std::vector<std::uint32_t> values_;
  std::optional<Period> period_;
};

}  // namespace outplay
