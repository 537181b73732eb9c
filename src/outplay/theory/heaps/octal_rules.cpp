#include "outplay/theory/heaps/octal_rules.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "outplay/theory/heaps/kernels.hpp"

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

const std::uint16_t* OctalRules::reversed(const std::uint16_t* values, std::uint64_t first,
                                          std::uint64_t stop, Piece& spare) const {
  if (stop <= mirrored_) return &backwards_[backwards_.size() - stop];
  std::reverse_copy(values + first, values + stop, spare.begin());
  return spare.data();
}

void OctalRules::mark_total(const std::uint16_t* values, std::uint64_t total, std::uint64_t first,
                            std::uint64_t end, std::uint8_t* seen) const {
  Piece spare;
  for (end = std::min(end, split_end(total)); first < end; first += spare.size()) {
    const std::uint64_t stop = std::min(first + spare.size(), end);
    kernels::mark_pairs(reversed(values, first, stop, spare), values + (total + 1 - stop),
                        stop - first, seen);
  }
}

// The takes go in turn, so that one that lacks a value does not hold up one that has it.
std::uint64_t OctalRules::find_split(const std::uint16_t* values, std::uint64_t heap,
                                     std::uint64_t first, std::uint32_t value,
                                     std::uint32_t& take) const {
  Piece spare;
  for (; first < split_end(heap); first += spare.size()) {
    for (const std::uint32_t amount : to_two) {
      if (amount > heap) break;
      const std::uint64_t stop = std::min(first + spare.size(), split_end(heap - amount));
      if (first >= stop) break;
      const std::size_t at =
          kernels::find_pair(reversed(values, first, stop, spare),
                             values + (heap - amount + 1 - stop), stop - first, value);
      take = amount;
      if (at < stop - first) return stop - 1 - at;
    }
  }
  return 0;
}

}  // namespace outplay
