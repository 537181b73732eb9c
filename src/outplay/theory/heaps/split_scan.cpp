#include "outplay/theory/heaps/split_scan.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace outplay {
namespace {

void toggle(kernels::Wanted& wanted, std::uint32_t value, int bit) {
  for (std::size_t digit = 0; digit < wanted.size(); ++digit)
    wanted[digit][(value >> (4 * digit)) % 16] ^= 1U << bit;
}

std::uint32_t first_unmarked(const std::uint8_t* seen, std::uint32_t from, std::uint32_t span) {
  return static_cast<const std::uint8_t*>(std::memchr(seen + from, 0, span + 1 - from)) - seen;
}

void want_next(SplitScan::Hunt& hunt, int bit, std::uint32_t turn, std::uint32_t span) {
  const std::uint32_t value = hunt.values[bit] = first_unmarked(hunt.seen, hunt.next, span);
  hunt.since[bit] = turn;
  hunt.next = std::min(value + 1, span);
  if (value < span) toggle(hunt.wanted, value, bit);
}

}  // namespace

void SplitScan::load(std::span<const std::uint16_t> values, std::uint64_t size) {
  if (size > forwards_[0].size()) {
    for (auto* const rows : {&forwards_, &backwards_})
      rows->fill(std::vector<std::uint8_t>(static_cast<std::size_t>(size + (size / 4))));
    loaded_ = 0;
  }
  for (; loaded_ < values.size(); ++loaded_) set(loaded_, values[loaded_]);
}

void SplitScan::set(std::uint64_t heap, std::uint16_t value) {
  for (std::size_t i = 0; i < 2; ++i) {
    forwards_[i][heap] = backwards_[i][backwards_[i].size() - 1 - heap] =
        static_cast<std::uint8_t>(value >> (8 * i));
  }
}

std::uint8_t SplitScan::find(const Hunt& hunt, std::uint64_t first, std::uint64_t end,
                             std::uint32_t span) const {
  std::uint8_t found = 0;
  for (const std::uint32_t take : rules_.to_two) {
    if (take > hunt.heap) break;
    const std::uint64_t total = hunt.heap - take;
    const std::uint64_t stop = std::min(end, rules_.split_end(total));
    if (stop <= first) break;
    // To fill its last vector, it goes back over some splits.
    const std::size_t steps = (stop - first + kernels::pair_step - 1) / kernels::pair_step;
    const std::size_t small = backwards_[0].size() - stop;
    const std::size_t large = total + 1 - stop;
    found |=
        kernels::find_pairs({&backwards_[0][small], &backwards_[1][small]},
                            {&forwards_[0][large], &forwards_[1][large]}, steps, hunt.wanted, span);
  }
  return found;
}

std::uint64_t SplitScan::run(std::span<Hunt> hunts, std::uint64_t from, std::uint32_t span) const {
  const std::uint64_t splits = std::max(rules_.split_end(hunts.back().heap), from + 1) - from;
  // All the heaps use one piece while it is in the nearest cache.
  const std::uint64_t piece = std::clamp<std::uint64_t>(splits / 8 / 64 * 64, 1024, 4096);
  const auto pieces = static_cast<std::uint32_t>((splits + piece - 1) / piece);
  // Neighbouring pieces have like values, so each leads to a distant one.
  std::uint32_t stride = pieces * 3 / 8;
  while (std::gcd(stride, pieces) != 1) ++stride;
  for (Hunt& hunt : hunts) {
    for (int bit = 0; bit < 8; ++bit) want_next(hunt, bit, 0, span);
  }
  std::uint64_t finds = 0;
  std::uint64_t open = (std::uint64_t{1} << hunts.size()) - 1;
  for (std::uint32_t turn = 1, at = 0; open != 0; ++turn, at = (at + stride) % pieces) {
    const std::uint64_t first = from + (at * piece);
    std::array<std::uint64_t, most_hunts / 8> found{};
    for (std::uint64_t rest = open; rest != 0; rest &= rest - 1) {
      const int i = std::countr_zero(rest);
      found[i / 8] |= std::uint64_t{find(hunts[i], first, first + piece, span)} << (i % 8 * 8);
    }
    for (std::size_t word = 0; word < found.size(); ++word) {
      for (std::uint64_t bits = found[word]; bits != 0; bits &= bits - 1, ++finds) {
        Hunt& hunt = hunts[(8 * word) + (std::countr_zero(bits) / 8)];
        const int bit = std::countr_zero(bits) % 8;
        hunt.seen[hunt.values[bit]] = 1;
        toggle(hunt.wanted, hunt.values[bit], bit);
        want_next(hunt, bit, turn, span);
      }
    }
    for (std::uint64_t rest = turn < pieces ? 0 : open; rest != 0; rest &= rest - 1) {
      Hunt& hunt = hunts[std::countr_zero(rest)];
      const auto* const least = std::min_element(hunt.values.begin(), hunt.values.end());
      hunt.least = *least;
      if (turn - hunt.since[least - hunt.values.begin()] >= pieces) open ^= rest & -rest;
    }
  }
  return finds;
}

}  // namespace outplay
