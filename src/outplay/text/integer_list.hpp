#pragma once

// The shape "a list of integers": reading it, and writing it back.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "outplay/core/integer.hpp"
#include "outplay/text/scanner.hpp"

namespace outplay {

constexpr std::uint64_t longest_list = 2'000'000'000;

/// Signed 64-bit integers. Messages call each one a `noun`.
std::vector<std::int64_t> read_int64_list(const Reading& reading, std::string_view noun);

/// Integers from 0 up, of any size.
std::vector<Integer> read_natural_list(const Reading& reading, std::string_view noun);

/// "1 5 2", or "[]" for no numbers; nothing if that would pass `most` bytes.
std::optional<std::string> write_list(std::span<const std::int64_t> numbers, std::uint64_t most);
std::optional<std::string> write_list(std::span<const Integer> numbers, std::uint64_t most);

/// The same for people: "1 5 2 … 9 7 (1,000 cards)".
std::string preview_list(std::span<const std::int64_t> numbers, std::string_view noun);
std::string preview_list(std::span<const Integer> numbers, std::string_view noun);

/// Numbers that were given as numbers, as text for a reader of another shape.
std::string spelled_out(const Reading& reading);

}  // namespace outplay
