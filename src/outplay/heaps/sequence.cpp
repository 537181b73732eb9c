#include "outplay/heaps/sequence.hpp"

#include <algorithm>

namespace outplay {

void NimSequence::cover(const Integer& heap, Budget& budget) {
  while (!period_ && (heap >= values_.size() || values_.size() < 256)) {
    std::vector<bool> seen(values_.size() + 1);
    rules_.for_each_move(values_.size(), [&](const HeapMove& move) {
      seen[value(move).at_most(values_.size())] = true;
      budget.spend();
      return true;
    });
    values_.push_back(std::find(seen.begin(), seen.end(), false) - seen.begin());
    if (values_.size() % 64 == 0) look_for_period();
  }
}

// Guy and Smith: with e ≥ 1, a period p that holds from e below heap 2e + 2p + t holds for ever.
void NimSequence::look_for_period() {
  const std::uint64_t size = values_.size();
  for (std::uint64_t length = 1; 2 * length < size && !period_; ++length) {
    std::uint64_t start = size - length;
    while (start > 0 && values_[start - 1] == values_[start - 1 + length]) --start;
    if ((2 * (std::max<std::uint64_t>(start, 1) + length)) + rules_.largest_take() <= size) {
      period_ = Period{start, length};
    }
  }
}

Integer NimSequence::value(const Integer& heap) const {
  if (heap < values_.size()) return values_[heap.small()];
  const Period period = period_.value_or(Period{});
  return values_[period.start + ((heap - period.start) % period.length).small()];
}

Integer NimSequence::value(const HeapMove& move) const {
  Integer total;
  for (const Integer& part : move.parts()) total ^= value(part);
  return total;
}

std::optional<HeapMove> NimSequence::move_to(const Integer& heap, const Integer& target,
                                             Budget& budget) const {
  std::optional<HeapMove> found;
  rules_.for_each_move(heap, [&](const HeapMove& move) {
    budget.spend();
    if (value(move) == target) found = move;
    return !found && (move.count < 2 || move.left[0] < values_.size());
  });
  return found;
}

}  // namespace outplay
