#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "outplay/core/integer.hpp"
#include "outplay/text/scanner.hpp"

namespace outplay {

constexpr std::uint64_t most_digits = 200'000;

/// Does the word start as a number does?
bool looks_numeric(std::string_view word);

/// Reads the word under the cursor as anything that is exactly an integer: `-3`, `007`, `1_000`,
/// `2.0`, `1e9+7`, `2^31-1`, `2*10^5`, `10^100 + 1`, `0xFF`. Throws on any other word.
Integer read_number(Scanner& scanner);
/// The same, with a note on the first number that a spreadsheet may have rounded: `1.23457E+11`.
Integer read_number(Scanner& scanner, std::vector<std::string>& notes);

/// Throws if the word at `start` could be one number with thousands separators, as "1,000" could.
/// `joined_by` is the one character between it and the number before, if there is just one.
void reject_thousands(const Scanner& scanner, std::size_t start, char32_t joined_by);

/// A whole text as one integer; nothing if it is not one.
std::optional<Integer> parse_integer(std::string_view text);

/// A whole text as one integer from 0 up. Errors call it `what`.
Integer parse_natural(std::string_view text, std::string_view what);

/// A whole text as one integer in `least`..`most`. Errors call it `what`.
std::uint64_t parse_count(std::string_view text, std::string_view what, std::uint64_t least,
                          std::uint64_t most);

}  // namespace outplay
