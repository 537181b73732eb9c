#pragma once

// Numbers, lists and suggestions as a person would write them.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "outplay/core/error.hpp"

/// In a message, a setting stays marked until a front end spells it.
template <>
struct fmt::formatter<outplay::Setting> : fmt::formatter<std::string_view> {
  auto format(outplay::Setting setting, format_context& context) const {
    return formatter<std::string_view>::format(outplay::marked({setting, ""}), context);
  }
};

namespace outplay {

[[noreturn]] void fail_with(Error::Kind kind, fmt::string_view format, fmt::format_args arguments);

/// fmt 9 has only the conversion, and fmt 12 deprecates that.
fmt::string_view unchecked(const auto& format) {
  if constexpr (requires { format.get(); }) {
    return format.get();
  } else {
    return format;
  }
}

template <class First, class... Rest>
[[noreturn]] void fail_input(fmt::format_string<const First&, const Rest&...> format,
                             const First& first, const Rest&... rest) {
  fail_with(Error::Kind::input, unchecked(format), fmt::make_format_args(first, rest...));
}

template <class First, class... Rest>
[[noreturn]] void fail_budget(fmt::format_string<const First&, const Rest&...> format,
                              const First& first, const Rest&... rest) {
  fail_with(Error::Kind::budget, unchecked(format), fmt::make_format_args(first, rest...));
}

/// "1,234,567"
std::string grouped(std::uint64_t number);

/// "1 card", "2,000 cards"
std::string counted(std::uint64_t number, std::string_view noun);

/// "512 bytes", "1.5 GiB"
std::string in_bytes(std::uint64_t bytes);

/// "a, b and c", with `conjunction` before the last.
std::string listed(const std::vector<std::string>& items, std::string_view conjunction);

/// " Did you mean 'flip'?" for the choice nearest to `word`, or nothing if none is near.
std::string suggestion(std::string_view word, const std::vector<std::string>& choices);

std::string lowercase(std::string_view text);

/// Without the spaces around it.
std::string trimmed(std::string_view text);

/// The pieces of `text` between separators, without the spaces around them.
std::vector<std::string> split(std::string_view text, char separator);

}  // namespace outplay
