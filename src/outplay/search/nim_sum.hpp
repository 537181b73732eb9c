// An algebra says what the values of independent parts are, and how they add:
//
//     using Value;                          Value{} is that of no parts at all
//     has_sides                             do Left and Right have moves of their own?
//     add(total, value)
//
// `ValueSearch` also asks for `of_options`, with a list for each side, and `check_depth`; and `Sum`
// for `without(total, value)` and `result(value, mover)`. Canonical forms have theirs in
// theory/values/algebra.hpp.
#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <cstdint>

#include "outplay/search/rules.hpp"

namespace outplay {

/// The least number that is not in the list.
inline std::uint32_t mex(const auto& values) {
  boost::container::small_vector<bool, 256> seen(values.size() + 1);
  for (const std::size_t value : values) {
    if (value < seen.size()) seen[value] = true;
  }
  return static_cast<std::uint32_t>(std::find(seen.begin(), seen.end(), false) - seen.begin());
}

/// Impartial parts add by XOR (Sprague and Grundy).
template <class Number>
struct NimSum {
  using Value = Number;
  static constexpr bool has_sides = false;

  static void add(Value& total, const Value& value) { total ^= value; }
  static Value without(const Value& total, const Value& value) { return total ^ value; }
  static Value of_options(const auto& options) { return mex(options); }
  static Result result(const Value& value, Side /*mover*/) { return Result::of_nim_value(value); }

  static void check_depth(std::uint64_t moves, const Budget& budget) {
    outplay::check_depth(moves, budget);
  }
};

}  // namespace outplay
