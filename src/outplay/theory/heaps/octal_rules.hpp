#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "outplay/theory/heaps/heap_rules.hpp"

namespace outplay {

/// An octal game's rules, and vector searches through the splits of one heap. As one part of a
/// split grows the other shrinks, so the small heaps' values are kept a second time, backwards.
class OctalRules {
 public:
  explicit OctalRules(const HeapRules& rules);

  /// Keeps these first values backwards, as far as a fixed amount of memory goes.
  void mirror(std::span<const std::uint16_t> values);
  std::uint64_t footprint() const { return 2 * backwards_.capacity(); }

  /// One past the largest first part of a split of `total`.
  std::uint64_t split_end(std::uint64_t total) const { return (total + (unequal ? 1 : 2)) / 2; }

  /// Marks in `seen` the value of each split of `total` whose smaller part is from `first` below
  /// `end`.
  void mark_total(const std::uint16_t* values, std::uint64_t total, std::uint64_t first,
                  std::uint64_t end, std::uint8_t* seen) const;

  /// The smaller part of a split of `heap` with that value, looking from part `first` on; or 0.
  /// Where there is one, `take` is set to what the split takes.
  std::uint64_t find_split(const std::uint16_t* values, std::uint64_t heap, std::uint64_t first,
                           std::uint32_t value, std::uint32_t& take) const;

  const TakeSet& to_none;
  std::vector<std::uint32_t> to_one;
  std::vector<std::uint32_t> to_two;
  bool unequal;

 private:
  using Piece = std::array<std::uint16_t, 2048>;

  /// The values from `first` below `stop`, backwards.
  const std::uint16_t* reversed(const std::uint16_t* values, std::uint64_t first,
                                std::uint64_t stop, Piece& spare) const;

  std::vector<std::uint16_t> backwards_;
  std::size_t mirrored_ = 0;
};

}  // namespace outplay
