#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "outplay/core/budget.hpp"
#include "outplay/core/integer.hpp"

namespace outplay {

/// The amounts that a move may take from a heap: some ranges, or one of a few endless sequences.
class TakeSet {
 public:
  enum class Kind : std::uint8_t { ranges, squares, primes, fibonacci };
  /// As the end of a range: it has none.
  static constexpr std::uint64_t endless = std::numeric_limits<std::uint64_t>::max();

  struct Range {
    std::uint64_t first;
    std::uint64_t last;
    bool operator==(const Range&) const = default;
  };

  TakeSet() = default;
  /// The ranges may overlap, and come in any order.
  explicit TakeSet(std::vector<Range> ranges);
  explicit TakeSet(Kind kind) : kind_(kind) {}
  /// Every amount from 1 up that is not in this finite set.
  TakeSet complement() const;

  bool operator==(const TakeSet&) const = default;
  bool is_sequence() const { return kind_ != Kind::ranges; }
  bool is_finite() const {
    return !is_sequence() && (ranges_.empty() || ranges_.back().last != endless);
  }
  /// Sorted, with a gap between any two. Empty for a sequence.
  const std::vector<Range>& ranges() const { return ranges_; }
  /// The last amount at which membership changes: the largest member of a finite set, or the
  /// largest amount that an endless range leaves out.
  std::uint64_t horizon() const;
  /// "1,3..5,9..", "squares"
  std::string to_string() const;

  bool contains(const Integer& take) const { return largest_to(take) == take; }
  /// The least member above `take`.
  std::optional<Integer> next_after(const Integer& take) const;
  /// The largest member that is at most `most`.
  std::optional<Integer> largest_to(const Integer& most) const;
  std::vector<std::uint32_t> members_to(std::uint32_t most, Budget* budget = nullptr) const;

 private:
  Kind kind_ = Kind::ranges;
  std::vector<Range> ranges_;
};

}  // namespace outplay
