#include "outplay/text/plain_run.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "outplay/text/cell_scan.hpp"

namespace outplay::pasted {
namespace {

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

}  // namespace

std::size_t read_plain_run(std::string_view text, std::size_t at, std::string_view gap,
                           std::int64_t least, std::vector<std::int64_t>& numbers) {
  constexpr std::array<std::string_view, 9> usual{" ",  ",", "\n",  ", ",   "\r\n",
                                                  "\t", ";", ",\n", ",\r\n"};
  constexpr std::size_t margin = PlainNumber::lookahead + 8;
  constexpr std::size_t most_blocks = 32;
  constexpr std::size_t most_at_once = 1 << 14;
  if (at + margin > text.size() || std::find(usual.begin(), usual.end(), gap) == usual.end())
    return at;
  std::uint32_t pattern = 0;
  std::memcpy(&pattern, gap.data(), gap.size());
  const std::uint32_t mask = (1U << (8 * gap.size())) - 1;
  const auto is_gap = [&](std::size_t offset) {
    std::uint32_t bytes = 0;
    std::memcpy(&bytes, &text[offset], sizeof bytes);
    return (bytes & mask) == pattern;
  };
  if (!is_gap(at)) return at;

  const std::size_t first = at;
  std::size_t room = std::min(numbers.capacity() - numbers.size(), most_at_once);
  // With the gaps found first, no number waits for the length of the one before it.
  std::array<std::uint16_t, (64 * most_blocks) + 8> gaps;
  std::array<std::int64_t, 64 * most_blocks> values;
  for (std::size_t blocks = 1, found = 1, used = 1; used == found && found > 0;
       blocks = std::min(2 * blocks, most_blocks)) {
    const std::size_t base = at;
    const std::size_t readable = text.size() - std::min(text.size(), base + margin);
    found = find_bytes(&text[base], std::min(blocks, readable / 64), gap[0], gaps.data());
    for (used = 0; used < std::min(found, room); ++used) {
      const std::size_t start = base + gaps[used] + gap.size();
      const PlainNumber number = PlainNumber::at(&text[start]);
      if (number.size == 0 || number.value < least || !is_gap(start + number.size)) break;
      values[used] = number.value;
      at = start + number.size;
    }
    numbers.insert(numbers.end(), values.begin(), values.begin() + used);
    room -= used;
  }
  const bool may_go_on = gap == " " && at > first && (text[at + 1] < '0' || text[at + 1] > '9');
  if (!may_go_on) return at;
  numbers.pop_back();  // as the 2 does in "2 * 10^5"
  return text.rfind(' ', at - 1);
}

}  // namespace outplay::pasted
