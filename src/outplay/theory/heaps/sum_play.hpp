#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "outplay/core/budget.hpp"
#include "outplay/theory/heaps/sequence.hpp"

namespace outplay {

constexpr std::uint64_t longest_heap_line = 30'000'000;

/// A move on one of several heaps.
struct SumMove {
  std::size_t heap = 0;
  HeapMove move;

  std::uint64_t footprint() const { return move.footprint(); }
};

/// Throws if every game from these heaps is longer than a line may be.
void refuse_if_surely_long(const HeapRules& rules, std::span<const Integer> heaps);

/// Plays a sum of covered heaps to its end, starting with `first` if there is one. The winner plays
/// by nim values; the loser takes as much as possible.
///
/// Heaps are numbered in the order in which they arise: each move retires its heap, and its parts
/// get the next free numbers. Finding a heap costs O(bits of a value) a move, however many there
/// are.
void play_sum(const NimSequence& sequence, std::span<const Integer> heaps,
              const std::optional<SumMove>& first, Budget& budget,
              const std::function<void(const SumMove&)>& record);

}  // namespace outplay
