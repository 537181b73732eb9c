#include "outplay/heaps/heap_rules.hpp"

#include "outplay/core/wording.hpp"

#include <algorithm>

namespace outplay {

HeapMove HeapMove::leaving(const Integer& take, std::array<Integer, 3> parts) {
  std::sort(parts.begin(), parts.end());
  HeapMove move{take, {}, 0};
  for (const Integer& part : parts) {
    if (part != 0) move.left[move.count++] = part;
  }
  return move;
}

HeapRules HeapRules::from_digits(const std::vector<std::uint8_t>& digits) {
  std::vector<TakeSet::Range> none;
  std::vector<TakeSet::Range> one;
  HeapRules rules;
  for (std::uint32_t take = 0; take < digits.size(); ++take) {
    if ((digits[take] & 1) != 0) none.push_back({take, take});
    if ((digits[take] & 2) != 0) one.push_back({take, take});
    if ((digits[take] & 4) != 0) rules.to_two.push_back(take);
    if ((digits[take] & 8) != 0) rules.to_three.push_back(take);
  }
  rules.to_none = TakeSet(none);
  rules.to_one = TakeSet(one);
  return rules;
}

std::uint64_t HeapRules::horizon() const {
  return std::max<std::uint64_t>({to_none.horizon(), to_one.horizon(),
                                  to_two.empty() ? 0 : to_two.back(),
                                  to_three.empty() ? 0 : to_three.back()});
}

std::string HeapRules::to_string() const {
  return fmt::format("none={} one={} two={} three={}{}", to_none.to_string(), to_one.to_string(),
                     fmt::join(to_two, ","), fmt::join(to_three, ","), unequal ? " unequal" : "");
}

bool HeapRules::allows(const HeapMove& move) const {
  if (move.count < 2) return (move.count == 0 ? to_none : to_one).contains(move.take);
  const std::vector<std::uint32_t>& takes = move.count == 2 ? to_two : to_three;
  return std::find(takes.begin(), takes.end(), move.take) != takes.end() &&
         !(unequal && move.left[0] == move.left[1]);
}

std::optional<HeapMove> HeapRules::greediest_move(const Integer& heap) const {
  if (to_none.contains(heap)) return HeapMove{heap, {}, 0};
  std::optional<HeapMove> best;
  if (const auto take = to_one.largest_to(heap - 1)) best = HeapMove{*take, {heap - *take}, 1};
  for (const std::uint32_t take : to_two) {
    if (heap - take >= (unequal ? 3 : 2) && (!best || take > best->take)) {
      best = HeapMove{take, {1, heap - take - 1}, 2};
    }
  }
  for (const std::uint32_t take : to_three) {
    if (heap - take >= 3 && (!best || take > best->take)) {
      best = HeapMove{take, {1, 1, heap - take - 2}, 3};
    }
  }
  return best;
}

}  // namespace outplay
