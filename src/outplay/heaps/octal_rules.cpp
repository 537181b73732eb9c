#include "outplay/heaps/octal_rules.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "outplay/heaps/kernels.hpp"

namespace outplay {

OctalRules::OctalRules(const HeapRules& rules)
    : to_none(rules.to_none),
      to_one(rules.to_one.members_to(UINT32_MAX)),
      to_two(rules.to_two),
      unequal(rules.unequal) {}

void OctalRules::mirror(std::span<const std::uint16_t> values) {
  const std::size_t size = std::min<std::size_t>(values.size(), 1 << 20);
  if (size > backwards_.size()) {
    backwards_.resize(std::bit_ceil(size));
    mirrored_ = 0;
  }
  for (; mirrored_ < size; ++mirrored_)
    backwards_[backwards_.size() - 1 - mirrored_] = values[mirrored_];
}

/// Calls `use(small parts, large parts, count, largest small part, take)` while it returns true.
/// The takes go in turn, so that one that lacks a value does not hold up one that has it.
template <class Use>
void OctalRules::for_each_piece(const std::uint16_t* values, std::uint64_t heap,
                                std::uint64_t first, std::uint64_t end, Use use) const {
  std::array<std::uint16_t, 2048> spare;
  for (; first < end; first += spare.size()) {
    for (const std::uint32_t take : to_two) {
      if (take > heap) break;
      const std::uint64_t stop = std::min({first + spare.size(), end, split_end(heap - take)});
      if (first >= stop) break;
      const std::uint16_t* small = spare.data();
      if (stop <= mirrored_) {
        small = &backwards_[backwards_.size() - stop];
      } else {
        std::reverse_copy(values + first, values + stop, spare.begin());
      }
      if (!use(small, values + (heap - take - (stop - 1)), stop - first, stop - 1, take)) return;
    }
  }
}

void OctalRules::mark_splits(const std::uint16_t* values, std::uint64_t heap, std::uint64_t first,
                             std::uint64_t end, std::uint8_t* seen) const {
  for_each_piece(values, heap, first, std::min(end, split_end(heap)),
                 [&](auto small, auto large, auto count, auto /*part*/, auto /*take*/) {
                   kernels::mark_pairs(small, large, count, seen);
                   return true;
                 });
}

std::uint64_t OctalRules::find_split(const std::uint16_t* values, std::uint64_t heap,
                                     std::uint64_t first, std::uint32_t value,
                                     std::uint32_t& take) const {
  std::uint64_t found = 0;
  for_each_piece(values, heap, first, split_end(heap),
                 [&](auto small, auto large, auto count, auto part, auto amount) {
                   const std::size_t at = kernels::find_pair(small, large, count, value);
                   if (at < count) found = part - at;
                   take = amount;
                   return found == 0;
                 });
  return found;
}

}  // namespace outplay
