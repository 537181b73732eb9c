#pragma once

// Words of 64 and 128 bits.

#include <bit>
#include <cstdint>

namespace outplay {

__extension__ using WideWord = unsigned __int128;

inline int count_bits(std::uint64_t word) {
#if defined(__x86_64__) && !defined(__POPCNT__)
  // Where the processor is not known to count bits, std::popcount is a call.
  if (__builtin_cpu_supports("popcnt")) [[likely]] {
    __asm__("popcnt %0, %0" : "+r"(word) : : "cc");
    return static_cast<int>(word);
  }
#endif
  return std::popcount(word);
}
inline int count_bits(WideWord word) {
  return count_bits(static_cast<std::uint64_t>(word)) +
         count_bits(static_cast<std::uint64_t>(word >> 64));
}

// These require a bit.
inline int lowest_bit(std::uint64_t word) { return __builtin_ctzll(word); }
inline int highest_bit(std::uint64_t word) { return 63 - __builtin_clzll(word); }
inline int lowest_bit(WideWord word) {
  const auto low = static_cast<std::uint64_t>(word);
  return low != 0 ? lowest_bit(low) : 64 + lowest_bit(static_cast<std::uint64_t>(word >> 64));
}
inline int highest_bit(WideWord word) {
  const auto high = static_cast<std::uint64_t>(word >> 64);
  return high != 0 ? 64 + highest_bit(high) : highest_bit(static_cast<std::uint64_t>(word));
}

inline std::uint64_t reversed_within_bytes(std::uint64_t word) {
  word = ((word >> 4) & 0x0F0F0F0F0F0F0F0F) | ((word & 0x0F0F0F0F0F0F0F0F) << 4);
  word = ((word >> 2) & 0x3333333333333333) | ((word & 0x3333333333333333) << 2);
  return ((word >> 1) & 0x5555555555555555) | ((word & 0x5555555555555555) << 1);
}
inline std::uint64_t reversed_bits(std::uint64_t word) {
  return reversed_within_bytes(__builtin_bswap64(word));
}
inline WideWord reversed_bits(WideWord word) {
  return (WideWord{reversed_bits(static_cast<std::uint64_t>(word))} << 64) |
         reversed_bits(static_cast<std::uint64_t>(word >> 64));
}

}  // namespace outplay
