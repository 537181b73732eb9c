#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace outplay {

/// An optional minus and up to 18 digits: nearly every number in a large file.
struct PlainNumber {
  /// How many bytes must be readable at the number's start.
  static constexpr std::size_t lookahead = 32;

  std::int64_t value = 0;
  std::uint32_t size = 0;  ///< In bytes; 0 where no such number starts.

  /// Reads eight digits at a time, with no branch that depends on the sign or on a length below 16.
  [[gnu::always_inline]] static PlainNumber at(const char* text) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::array<std::uint64_t, 9> scale{1,       10,        100,        1000,       10'000,
                                                 100'000, 1'000'000, 10'000'000, 100'000'000};
    const std::uint32_t sign = *text == '-' ? 1 : 0;
    const Digits first(text + sign);
    Digits second(text + sign + 8);
    second.count = first.count == 8 ? second.count : 0;
    std::uint64_t value = (first.value() * scale[second.count]) + second.value();
    std::uint32_t count = first.count + second.count;
    if (count == 16) [[unlikely]] {
      const Digits third(text + sign + 16);
      if (third.count > 2) return {};
      value = (value * scale[third.count]) + third.value();
      count += third.count;
    }
    if (count == 0) return {};
    return {static_cast<std::int64_t>((value ^ (0 - std::uint64_t{sign})) + sign), sign + count};
  }

 private:
  /// The digits that start eight bytes.
  struct Digits {
    std::uint64_t bytes = 0;
    std::uint32_t count;

    explicit Digits(const char* text) {
      constexpr std::uint64_t each = 0x0101010101010101;
      std::memcpy(&bytes, text, 8);
      bytes ^= each * '0';
      // A carry out of a byte only reaches bytes after the first that is no digit.
      count = std::countr_zero(((bytes + (each * 0x76)) | bytes) & (each * 0x80)) / 8;
    }

    /// Moves the digits to the top, then joins neighbours into pairs, fours and the whole.
    std::uint64_t value() const {
      const std::uint32_t half = 32 - (4 * count);
      std::uint64_t n = bytes << half << half;
      n = ((n * (1 + (10 << 8))) >> 8) & 0x00FF00FF00FF00FF;
      n = ((n * (1 + (100 << 16))) >> 16) & 0x0000FFFF0000FFFF;
      return (n * (1 + (std::uint64_t{10'000} << 32))) >> 32;
    }
  };
};

}  // namespace outplay
