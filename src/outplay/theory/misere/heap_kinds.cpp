#include "outplay/theory/misere/heap_kinds.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"

namespace outplay::misere {

HeapKinds::HeapKinds(const HeapRules& rules, Budget& budget)
    : rules_(rules), budget_(budget), claim_(budget) {
  nim_heaps_ = {Sum(), kind_with({Sum()})};
  nim_sizes_ = {{nim_heaps_[0], 0}, {nim_heaps_[1], 1}};
}

void HeapKinds::count_visit() const {
  const Limits& limits = budget_.limits();
  if (std::exchange(request_, budget_.starts()) != budget_.starts()) visits_ = 0;
  if (++visits_ > usual_visits && !limits.timeout && !limits.memory) {
    fail_budget(
        "No misère quotient reaches these heaps, and {} positions did not settle this one. Set {} "
        "to search further, or set {}.",
        grouped(usual_visits), Setting::memory, Setting::timeout);
  }
}

void HeapKinds::add(Sum& sum, const Sum& more) {
  for (const char16_t kind : more) {
    if (kind == 0 && sum.starts_with(char16_t{0})) {
      sum.erase(0, 1);
    } else {
      sum.insert(std::upper_bound(sum.begin(), sum.end(), kind), kind);
    }
  }
}

HeapKinds::Sum HeapKinds::after(const Sum& sum, Move move) const {
  constexpr Effort to_make_a_sum = 32;
  budget_.spend(to_make_a_sum);
  Sum next = sum;
  next.erase(move.part, 1);
  add(next, options_[sum[move.part]][move.option]);
  return next;
}

HeapKinds::Sum HeapKinds::kind_with(std::vector<Sum> options) {
  std::sort(options.begin(), options.end());
  claim_.grow(128 + (2 * footprint(options)));
  const auto [entry, added] = kinds_.try_emplace(options, static_cast<char16_t>(kinds_.size()));
  if (added) options_.push_back(std::move(options));
  return {entry->second};
}

void HeapKinds::classify_next_heap() {
  std::vector<Sum> options;
  rules_.for_each_move(heaps_.size(), [&](const HeapMove& move) {
    budget_.spend(32);
    count_visit();
    Sum& option = options.emplace_back();
    for (const Integer& part : move.parts()) add(option, heaps_[part.small()]);
    return true;
  });
  std::sort(options.begin(), options.end());
  options.erase(std::unique(options.begin(), options.end()), options.end());

  std::vector<bool> seen(nim_heaps_.size() + 1);
  const bool all_nim = std::all_of(options.begin(), options.end(), [&](const Sum& option) {
    const auto size = nim_sizes_.find(option);
    if (size != nim_sizes_.end()) seen[size->second] = true;
    return size != nim_sizes_.end();
  });
  if (!all_nim || !(options.empty() || seen[0] || seen[1])) {
    heaps_.push_back(kind_with(std::move(options)));
    return;
  }
  const std::size_t mex = std::find(seen.begin(), seen.end(), false) - seen.begin();
  if (mex == nim_heaps_.size()) {
    Sum even = kind_with(nim_heaps_);
    for (int odd = 0; odd < 2; ++odd, add(even, nim_heaps_[1])) {
      nim_sizes_[even] = nim_heaps_.size();
      nim_heaps_.push_back(even);
    }
  }
  heaps_.push_back(nim_heaps_[mex]);
}

HeapKinds::Sum HeapKinds::sum_of(std::span<const Integer> heaps) {
  Sum sum;
  for (const Integer& heap : heaps) {
    if (heap > largest_heap) {
      fail_budget(
          "No misère quotient of this game reaches that far, and its search takes "
          "heaps of up to {}. Use smaller ones.",
          grouped(largest_heap));
    }
    while (heap >= heaps_.size()) classify_next_heap();
    sum += heaps_[heap.small()];
  }
  std::sort(sum.begin(), sum.end());
  sum.erase(0, std::count(sum.begin(), sum.end(), 0) / 2 * 2);
  return sum;
}

}  // namespace outplay::misere
