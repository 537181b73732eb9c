#include "outplay/heaps/take_set.hpp"

#include <algorithm>

namespace outplay {

TakeSet::TakeSet(std::vector<Range> ranges) {
  std::sort(ranges.begin(), ranges.end(), [](Range a, Range b) { return a.first < b.first; });
  for (const Range range : ranges) {
    if (!ranges_.empty() && range.first - 1 <= ranges_.back().last) {
      ranges_.back().last = std::max(ranges_.back().last, range.last);
    } else {
      ranges_.push_back(range);
    }
  }
}

std::optional<Integer> TakeSet::next_after(const Integer& take) const {
  const auto range =
      std::partition_point(ranges_.begin(), ranges_.end(), [&](Range r) { return r.last <= take; });
  if (range == ranges_.end()) return std::nullopt;
  return std::max(Integer(range->first), take + 1);
}

std::optional<Integer> TakeSet::largest_to(const Integer& most) const {
  auto range = std::partition_point(ranges_.begin(), ranges_.end(),
                                    [&](Range r) { return r.first <= most; });
  if (range == ranges_.begin()) return std::nullopt;
  --range;
  return std::min(Integer(range->last), most);
}

}  // namespace outplay
