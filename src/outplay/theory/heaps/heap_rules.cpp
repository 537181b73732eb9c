#include "outplay/theory/heaps/heap_rules.hpp"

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

HeapRules HeapRules::from_code(const Code& code) {
  const auto tail = code.digits.end() - static_cast<std::ptrdiff_t>(code.repeated);
  std::vector<std::uint8_t> digits(code.digits.size());
  std::transform(code.digits.begin(), code.digits.end(), digits.begin(),
                 [](Digit digit) { return digit.heaps; });
  HeapRules rules = from_digits(digits);
  const auto all = [&](auto first, auto test) {
    return std::all_of(first, code.digits.end(), test);
  };
  rules.unequal = !all(code.digits.begin(), [](Digit digit) { return !digit.unequal; });
  const bool is_regular =
      rules.unequal
          ? code.repeated == 0 && rules.to_three.empty() &&
                all(code.digits.begin(), [](Digit it) { return it.unequal || it.heaps < 4; })
          : all(tail, [](Digit digit) { return digit.heaps == 3; }) &&
                (code.repeated == 0 || (rules.to_none == rules.to_one && rules.to_three.empty()));
  if (!is_regular) return {.irregular = code};
  if (code.repeated == 0) return rules;
  std::vector<TakeSet::Range> takes = rules.to_one.ranges();
  takes.back().last = TakeSet::endless;
  rules.to_none = rules.to_one = TakeSet(takes);
  return rules;
}

bool HeapRules::splits() const {
  return irregular ? std::any_of(irregular->digits.begin(), irregular->digits.end(),
                                 [](Digit digit) { return digit.heaps >= 4; })
                   : !to_two.empty() || !to_three.empty();
}

Digit HeapRules::digit(const Integer& take) const {
  if (irregular) {
    const std::uint64_t size = irregular->digits.size();
    return irregular->at(
        take <= size
            ? take.small()
            : size + ((take - size) % std::max<std::size_t>(irregular->repeated, 1)).small());
  }
  const auto has = [&](const std::vector<std::uint32_t>& takes) {
    return std::find(takes.begin(), takes.end(), take) != takes.end();
  };
  return {
      static_cast<std::uint8_t>((to_none.contains(take) ? 1 : 0) | (to_one.contains(take) ? 2 : 0) |
                                (has(to_two) ? 4 : 0) | (has(to_three) ? 8 : 0)),
      unequal};
}

std::uint64_t HeapRules::horizon() const {
  if (irregular) return irregular->digits.size() - 1;
  return std::max<std::uint64_t>({to_none.horizon(), to_one.horizon(),
                                  to_two.empty() ? 0 : to_two.back(),
                                  to_three.empty() ? 0 : to_three.back()});
}

std::string HeapRules::to_string() const {
  if (irregular) return "code=" + irregular->to_string();
  return fmt::format("none={} one={} two={} three={}{}", to_none.to_string(), to_one.to_string(),
                     fmt::join(to_two, ","), fmt::join(to_three, ","), unequal ? " unequal" : "");
}

bool HeapRules::allows(const HeapMove& move) const {
  const Digit own = digit(move.take);
  const auto parts = move.parts();
  return own.leaves(move.count) &&
         !(own.unequal && std::adjacent_find(parts.begin(), parts.end()) != parts.end());
}

std::optional<HeapMove> HeapRules::greediest_move(const Integer& heap) const {
  if (digit(heap).leaves(0)) return HeapMove{heap, {}, 0};
  std::optional<HeapMove> best;
  if (irregular) {
    // Any digit that repeats comes up among the largest takes, and each other is tried.
    const Integer size = irregular->digits.size();
    for (Integer take = heap - 1; take >= 0 && !best; take -= 1) {
      if (take >= size && (has_largest_take() || heap - take > size + 6)) take = size - 1;
      const Digit own = digit(take);
      if (own.leaves(1)) return HeapMove{take, {heap - take}, 1};
      for (const std::size_t count : {3, 2}) {
        for_each_split(heap - take, own.leaves(count) ? count : 0, own.unequal,
                       [&](const Integer& a, const Integer& b, const Integer& c) {
                         best = HeapMove{take, {a, b, c}, count};
                         return false;
                       });
      }
    }
    return best;
  }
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
