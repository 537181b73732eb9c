#include "outplay/theory/heaps/move_finder.hpp"

#include <algorithm>
#include <stdexcept>

namespace outplay {
namespace {

class MoveFinder {
 public:
  MoveFinder(const NimSequence& sequence, const Integer& heap, const Integer& target,
             Budget& budget)
      : sequence_(sequence),
        rules_(sequence.rules()),
        heap_(heap),
        target_(target),
        budget_(budget) {}

  HeapMove find() {
    if (target_ == 0 && rules_.to_none.contains(heap_)) return {heap_, {}, 0};
    for (const auto way : {&MoveFinder::to_one, &MoveFinder::to_equal_pair, &MoveFinder::by_split,
                           &MoveFinder::by_trying_all}) {
      if (auto move = (this->*way)()) return *move;
    }
    throw std::logic_error("no move leads to a smaller nim value");
  }

 private:
  /// The largest heap from `low` to `high` that has the target value and a size that `fits`.
  template <class Fits>
  std::optional<Integer> heap_with_target(const Integer& low, Integer high, Fits fits) {
    const ValueList& values = sequence_.computed();
    if (high >= values.size() && high - low > 8 && sequence_.proof()->period.saltus > 0) {
      // Each place in the period has the value at most once.
      const auto [start, length, saltus] = sequence_.proof()->period;
      const Integer rounds = target_ / saltus;
      const std::uint64_t rest = (target_ % saltus).small();
      std::optional<Integer> best;
      for (std::uint64_t place = start; place < start + length; ++place) {
        if (values[place] % saltus != rest || values[place] > target_) continue;
        const Integer size = ((rounds - (values[place] / saltus)) * length) + place;
        if (size >= low && size <= high && fits(size) && (!best || size > *best)) best = size;
      }
      budget_.spend(length + heap_.footprint());
      if (best) return best;
      high = start;
    }
    for (; high >= low; high -= 1) {
      budget_.spend(2 + high.footprint());
      if (sequence_.value(high) == target_ && fits(high)) return high;
    }
    return std::nullopt;
  }

  std::optional<HeapMove> to_one() {
    if (rules_.to_one.is_sequence()) {
      for (auto k = rules_.to_one.next_after(0); *k < heap_; k = rules_.to_one.next_after(*k)) {
        budget_.spend(32);
        if (sequence_.value(heap_ - *k) == target_) return HeapMove{*k, {heap_ - *k}, 1};
      }
    }
    for (const auto [first, last] : rules_.to_one.ranges()) {
      const Integer low = last == TakeSet::endless ? 1 : std::max<Integer>(1, heap_ - last);
      if (const auto left =
              heap_with_target(low, heap_ - first, [](const Integer&) { return true; })) {
        return HeapMove{heap_ - *left, {*left}, 1};
      }
    }
    return std::nullopt;
  }

  /// Two equal parts cancel. Where values rise, that is how a huge heap reaches the small ones.
  std::optional<HeapMove> to_equal_pair() {
    for (const std::uint32_t take : rules_.to_three) {
      const Integer total = heap_ - take;
      const auto fits = [&](const Integer& size) { return !(total - size).bit(0); };
      if (const auto odd_one = heap_with_target(1, total - 2, fits)) {
        const Integer half = (total - *odd_one) / 2;
        return HeapMove::leaving(take, {*odd_one, half, half});
      }
    }
    return std::nullopt;
  }

  /// All parts but the largest are small.
  std::optional<HeapMove> by_split() {
    const ValueList& values = sequence_.computed();
    const std::uint64_t small =
        heap_ < values.size() ? heap_.small() : sequence_.proof()->small_parts;
    for (const std::uint32_t take : rules_.to_two) {
      const Integer total = heap_ - take;
      for (std::uint64_t a = 1; a <= small && (2 * a) + (rules_.unequal ? 1 : 0) <= total; ++a) {
        if (wanted(total - a) == values[a]) return HeapMove::leaving(take, {a, total - a});
      }
    }
    for (const std::uint32_t take : rules_.to_three) {
      const Integer total = heap_ - take;
      for (std::uint64_t sum = 2; sum <= 2 * small && sum < total; ++sum) {
        const std::uint64_t pair = wanted(total - sum);
        budget_.spend(sum);
        for (std::uint64_t a = sum > small ? sum - small : 1; 2 * a <= sum; ++a) {
          if ((values[a] ^ values[sum - a]) == pair) {
            return HeapMove::leaving(take, {a, sum - a, total - sum});
          }
        }
      }
    }
    return std::nullopt;
  }

  std::optional<HeapMove> by_trying_all() {
    std::optional<HeapMove> found;
    rules_.for_each_move(heap_, [&](const HeapMove& move) {
      budget_.spend(16);
      if (sequence_.value(move) == target_) found = move;
      return !found;
    });
    return found;
  }

  /// The value that the other parts need beside this one; past 32 bits if no small parts have it.
  std::uint64_t wanted(const Integer& part) {
    budget_.spend(2 + part.footprint());
    return (sequence_.value(part) ^ target_).at_most(UINT64_MAX);
  }

  const NimSequence& sequence_;
  const HeapRules& rules_;
  const Integer& heap_;
  const Integer& target_;
  Budget& budget_;
};

}  // namespace

HeapMove find_move(const NimSequence& sequence, const Integer& heap, const Integer& target,
                   Budget& budget) {
  if (const auto& range = sequence.long_range()) {
    // The end of the target's block, or as near to it as the least take allows.
    const Integer place = heap % (range->first + range->last);
    const Integer take = std::max<Integer>(range->first, place - ((target + 1) * range->first) + 1);
    return HeapMove::leaving(take, {heap - take});
  }
  const Integer spare =
      sequence.proof() ? spare_periods(heap, sequence.proof()->period, sequence.rules()) : 0;
  const Integer reduced = heap - spare;
  HeapMove move = MoveFinder(sequence, reduced, target, budget).find();
  if (move.count > 0) move.left[move.count - 1] += spare;
  return move;
}

}  // namespace outplay
