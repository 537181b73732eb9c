#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "outplay/core/integer.hpp"
#include "outplay/theory/heaps/code.hpp"
#include "outplay/theory/heaps/take_set.hpp"

namespace outplay {

/// A move on one heap: what it takes, and the non-empty heaps that it leaves, smallest first.
struct HeapMove {
  Integer take;
  std::array<Integer, 3> left;
  std::size_t count = 0;

  /// Parts of size 0 are dropped.
  static HeapMove leaving(const Integer& take, std::array<Integer, 3> parts);
  std::span<const Integer> parts() const { return {left.data(), count}; }
  std::uint64_t footprint() const {
    return take.footprint() + left[0].footprint() + left[1].footprint() + left[2].footprint();
  }
};

/// A take-and-break game: which amounts may be taken, by how many heaps the move leaves.
struct HeapRules {
  TakeSet to_none;
  TakeSet to_one;
  std::vector<std::uint32_t> to_two;
  std::vector<std::uint32_t> to_three;
  bool unequal = false;  ///< The two parts of a split must differ.
  /// In place of all those, for a code that they cannot state.
  std::optional<Code> irregular;

  /// Take any amount in the set, and never split.
  static HeapRules subtraction(const TakeSet& takes) { return {takes, takes, {}, {}}; }
  /// Guy and Smith's code: digit k has bit j set if taking k may leave j heaps.
  static HeapRules from_digits(const std::vector<std::uint8_t>& digits);

  static HeapRules from_code(const Code& code);

  bool splits() const;
  bool is_subtraction() const { return !irregular && !splits() && to_none == to_one; }
  bool has_largest_take() const {
    return irregular ? irregular->repeated == 0 : to_one.is_finite();
  }
  Digit digit(const Integer& take) const;
  /// Above this, either no amount can be taken or every amount can.
  std::uint64_t horizon() const;
  /// The same text for the same rules, whatever the game is called. Checkpoints store it.
  std::string to_string() const;
  bool allows(const HeapMove& move) const;
  /// A move that takes as much as possible, if the heap has any.
  std::optional<HeapMove> greediest_move(const Integer& heap) const;

  /// The plain rules. Stops, and returns false, as soon as `visit(move)` does.
  template <class Visit>
  bool for_each_move(const Integer& heap, Visit&& visit) const {
    const auto splits = [&](const Integer& take, std::size_t count, bool must_differ) {
      return for_each_split(heap - take, count, must_differ,
                            [&](const Integer& a, const Integer& b, const Integer& c) {
                              return visit(HeapMove{take, {a, b, c}, count});
                            });
    };
    for (auto take = to_one.next_after(0); take && *take < heap; take = to_one.next_after(*take)) {
      if (!visit(HeapMove{*take, {heap - *take}, 1})) return false;
    }
    if (to_none.contains(heap) && !visit(HeapMove{heap, {}, 0})) return false;
    for (const std::uint32_t take : to_two) {
      if (!splits(take, 2, unequal)) return false;
    }
    for (const std::uint32_t take : to_three) {
      if (!splits(take, 3, false)) return false;
    }
    if (!irregular) return true;
    const std::uint64_t most = heap.at_most(has_largest_take() ? horizon() : UINT64_MAX - 1);
    for (const std::size_t count : {1, 0, 2, 3}) {
      for (std::uint64_t take = 0; take <= most; ++take) {
        const Digit own = irregular->at(take);
        if (!own.leaves(count) || (count < 2 && (heap == take) != (count == 0))) continue;
        if (count < 2 ? !visit(HeapMove{take, {heap - take}, count})
                      : !splits(take, count, own.unequal))
          return false;
      }
    }
    return true;
  }
};

}  // namespace outplay
