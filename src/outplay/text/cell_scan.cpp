#include "outplay/text/cell_scan.hpp"

#include <array>
#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "outplay/text/cell_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace outplay::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// One bit for each of 64 bytes: is it `wanted`?
HWY_INLINE std::uint64_t matches(const char* bytes, char wanted) {
  const hn::CappedTag<std::uint8_t, 64> d;
  std::uint64_t found = 0;
  for (std::size_t i = 0; i < 64; i += hn::Lanes(d)) {
    const auto block = hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(bytes + i));
    std::uint64_t bits = 0;
    hn::StoreMaskBits(d, hn::Eq(block, hn::Set(d, static_cast<std::uint8_t>(wanted))),
                      reinterpret_cast<std::uint8_t*>(&bits));
    found |= bits << i;
  }
  return found;
}

std::size_t scan(std::string_view text, Alphabet alphabet, Board& board) {
  for (std::size_t at = 0;; at += 64) {
    const char* bytes = text.data() + at;
    std::array<char, 64> tail;
    if (text.size() - at < 64) {
      tail.fill(0);
      std::memcpy(tail.data(), bytes, text.size() - at);
      bytes = tail.data();
    }
    const std::uint64_t set = matches(bytes, alphabet.set);
    const unsigned count = std::countr_one(set | matches(bytes, alphabet.clear));
    if (count < 64) {
      if (count > 0) board.append(set & ((std::uint64_t{1} << count) - 1), count);
      return at + count;
    }
    board.append(set, 64);
  }
}

std::size_t find(const char* text, std::size_t blocks, char wanted, std::uint16_t* places) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < 64 * blocks; at += 64) {
    std::uint64_t bits = matches(text + at, wanted);
    std::uint16_t* next = places + count;
    count += std::popcount(bits);
    // Eight at a time, since a branch for each would often be wrong.
    for (; bits != 0; next += 8) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < 8; ++i, bits &= bits - 1)
        next[i] = static_cast<std::uint16_t>(at + std::countr_zero(bits));
    }
  }
  return count;
}

}  // namespace outplay::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace outplay {

HWY_EXPORT(scan);
HWY_EXPORT(find);

std::size_t find_bytes(const char* text, std::size_t blocks, char wanted, std::uint16_t* places) {
  return HWY_DYNAMIC_DISPATCH(find)(text, blocks, wanted, places);
}

std::size_t scan_cells(std::string_view text, Alphabet alphabet, Board& board) {
  return text.empty() ? 0 : HWY_DYNAMIC_DISPATCH(scan)(text, alphabet, board);
}

}  // namespace outplay
#endif
