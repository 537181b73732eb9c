#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "outplay/theory/boards/bits.hpp"

namespace outplay {

/// A set of cells, numbered from 0 below 64 × `words`.
template <std::size_t words>
struct Cells {
  static constexpr std::size_t capacity = 64 * words;

  std::array<std::uint64_t, words> bits{};

  static Cells only(std::size_t cell) {
    Cells one;
    one.bits[word_of(cell)] = std::uint64_t{1} << (cell % 64);
    return one;
  }
  /// The cells below `count`.
  static Cells first(std::size_t count) {
    Cells all;
    for (std::size_t i = 0; i < words && 64 * i < count; ++i)
      all.bits[i] = count - (64 * i) >= 64 ? UINT64_MAX : (std::uint64_t{1} << (count % 64)) - 1;
    return all;
  }

  explicit operator bool() const { return *this != Cells(); }
  bool has(std::size_t cell) const { return ((bits[word_of(cell)] >> (cell % 64)) & 1) != 0; }
  std::size_t count() const {
    std::size_t all = 0;
    for (const std::uint64_t word : bits) all += count_bits(word);
    return all;
  }
  /// These two require a cell.
  std::size_t lowest() const {
    std::size_t i = 0;
    while (i + 1 < words && bits[i] == 0) ++i;
    return (64 * i) + std::countr_zero(bits[i]);
  }
  std::size_t highest() const {
    std::size_t i = words - 1;
    while (i > 0 && bits[i] == 0) --i;
    return (64 * i) + 63 - std::countl_zero(bits[i]);
  }
  /// In order, while `visit` returns true; and was that to the end?
  bool all(auto&& visit) const {
    for (std::size_t i = 0; i < words; ++i) {
      for (std::uint64_t rest = bits[i]; rest != 0; rest &= rest - 1) {
        if (!visit((64 * i) + std::countr_zero(rest))) return false;
      }
    }
    return true;
  }
  /// The first `count` cells, from the last to the first.
  Cells reversed(std::size_t count) const {
    Cells all;
    for (std::size_t i = 0; i < words; ++i) all.bits[words - 1 - i] = reversed_bits(bits[i]);
    return all >> (capacity - count);
  }
  /// As many of its first cells as the other size holds.
  template <std::size_t other>
  Cells<other> resized() const {
    Cells<other> same;
    for (std::size_t i = 0; i < std::min(words, other); ++i) same.bits[i] = bits[i];
    return same;
  }

  bool operator==(const Cells& other) const {
    std::uint64_t differ = 0;
    for (std::size_t i = 0; i < words; ++i) differ |= bits[i] ^ other.bits[i];
    return differ == 0;
  }
  Cells operator&(const Cells& other) const {
    return with(other, [](auto a, auto b) { return a & b; });
  }
  Cells operator|(const Cells& other) const {
    return with(other, [](auto a, auto b) { return a | b; });
  }
  Cells operator-(const Cells& other) const {
    return with(other, [](auto a, auto b) { return a & ~b; });
  }
  Cells& operator|=(const Cells& other) { return *this = *this | other; }
  Cells& operator-=(const Cells& other) { return *this = *this - other; }

  Cells operator<<(std::size_t by) const {
    if constexpr (words == 1) return {{by < 64 ? bits[0] << by : 0}};
    Cells moved;
    for (std::size_t i = by / 64, from = 0; i < words; ++i, ++from)
      moved.bits[i] = (bits[from] << (by % 64)) |
                      (from > 0 && by % 64 != 0 ? bits[from - 1] >> (64 - (by % 64)) : 0);
    return moved;
  }
  Cells operator>>(std::size_t by) const {
    if constexpr (words == 1) return {{by < 64 ? bits[0] >> by : 0}};
    Cells moved;
    for (std::size_t i = 0, from = by / 64; from < words; ++i, ++from)
      moved.bits[i] = (bits[from] >> (by % 64)) |
                      (from + 1 < words && by % 64 != 0 ? bits[from + 1] << (64 - (by % 64)) : 0);
    return moved;
  }

 private:
  static std::size_t word_of(std::size_t cell) { return words == 1 ? 0 : cell / 64; }
  Cells with(Cells other, auto combine) const {
    for (std::size_t i = 0; i < words; ++i) other.bits[i] = combine(bits[i], other.bits[i]);
    return other;
  }
};

/// All that `grow` reaches from `seed`, step by step, without leaving `within`.
template <class Set>
Set flood(Set seed, const Set& within, auto&& grow) {
  for (Set edge = seed; edge;) {
    edge = (grow(edge) & within) - seed;
    seed |= edge;
  }
  return seed;
}

}  // namespace outplay
