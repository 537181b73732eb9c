#pragma once

#include <vector>

#include "outplay/core/budget.hpp"

namespace outplay {

/// The nim values of every Chomp position within one. Positions are numbered in dictionary order of
/// their rows' lengths, so each move leads to a lower number, which takes one addition to find.
class Staircases {
 public:
  using Rows = std::vector<std::uint32_t>;

  Staircases(Rows outline, Budget& budget);

  bool holds(const Rows& rows) const;
  std::uint32_t value(const Rows& rows) const;

 private:
  Rows outline_;
  /// By row and length: how many positions of the rows from there on have a shorter first row.
  std::vector<std::vector<std::uint64_t>> before_;
  Claim claim_;
  std::vector<std::uint16_t> values_;
};

}  // namespace outplay
