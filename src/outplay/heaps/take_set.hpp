#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "outplay/core/integer.hpp"

namespace outplay {

/// The amounts that a move may take from a heap.
class TakeSet {
 public:
  struct Range {
    std::uint64_t first;
    std::uint64_t last;
    bool operator==(const Range&) const = default;
  };

  TakeSet() = default;
  /// The ranges may overlap, and come in any order.
  explicit TakeSet(std::vector<Range> ranges);

  bool operator==(const TakeSet&) const = default;
  /// Sorted, with a gap between any two.
  const std::vector<Range>& ranges() const { return ranges_; }

  bool contains(const Integer& take) const { return largest_to(take) == take; }
  /// The least member above `take`.
  std::optional<Integer> next_after(const Integer& take) const;
  /// The largest member that is at most `most`.
  std::optional<Integer> largest_to(const Integer& most) const;

 private:
  std::vector<Range> ranges_;
};

}  // namespace outplay
