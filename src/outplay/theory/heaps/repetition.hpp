#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>

#include "outplay/core/table.hpp"

namespace outplay {

/// The least shift at which the last `length` items occur again, and how far back that repetition
/// runs. O(n) time and no memory.
template <class T>
std::optional<Period> find_repetition(std::span<const T> items, std::size_t length) {
  const std::size_t size = items.size();
  if (length == 0 || length >= size) return std::nullopt;
  const auto matched = [&](std::size_t shift) -> std::size_t {
    return std::mismatch(items.rbegin() + shift, items.rend(), items.rbegin()).first -
           (items.rbegin() + shift);
  };
  const auto found = [&](std::size_t shift, std::size_t run) {
    return Period{size - shift - run, shift, 0};
  };

  // Nearly every shift fails within a few items. Where they do not, a rolling hash takes over; it
  // only picks the shifts to compare.
  constexpr std::size_t quick = 16 / sizeof(T);
  std::size_t shift = 1;
  for (std::uint64_t work = 0; shift + length <= size && work < size; ++shift) {
    if (length >= quick &&
        std::memcmp(&items[size - quick], &items[size - quick - shift], 16) != 0) {
      continue;
    }
    const std::size_t run = matched(shift);
    if (run >= length) return found(shift, run);
    work += run;
  }
  if (shift + length > size) return std::nullopt;

  constexpr std::uint64_t base = 0x9E3779B97F4A7C15;
  std::uint64_t wanted = 0;
  std::uint64_t hash = 0;
  std::uint64_t leaving = 1;
  for (std::size_t i = 1; i <= length; ++i, leaving *= base) {
    wanted = (wanted * base) + items[size - i];
    hash = (hash * base) + items[size - shift - i];
  }
  for (;; ++shift) {
    if (hash == wanted) {
      if (const std::size_t run = matched(shift); run >= length) return found(shift, run);
    }
    if (shift + length == size) return std::nullopt;
    hash = (hash * base) + (items[size - shift - length - 1] - (leaving * items[size - shift - 1]));
  }
}

}  // namespace outplay
