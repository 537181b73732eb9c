#pragma once

// Guy and Smith's codes, as CGSuite writes them: 0.77, 4!.0, 0.1[37].

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace outplay {

/// What taking one amount may leave.
struct Digit {
  std::uint8_t heaps = 0;  ///< Bit j is set if it may leave j heaps.
  bool unequal = false;    ///< Those must all differ.

  bool leaves(std::size_t count) const { return ((heaps >> count) & 1) != 0; }
  bool operator==(const Digit&) const = default;
};

struct Code {
  std::vector<Digit> digits;  ///< By take.
  std::size_t repeated = 0;   ///< So many at the end repeat for ever.

  /// Throws if it is no code.
  static Code parse(std::string_view written);
  Digit at(std::uint64_t take) const {
    if (take < digits.size()) return digits[static_cast<std::size_t>(take)];
    if (repeated == 0) return {};
    return digits[digits.size() - repeated +
                  static_cast<std::size_t>((take - digits.size()) % repeated)];
  }
  std::string to_string() const;
};

/// Calls `visit(a, b, 0)` or `visit(a, b, c)` for each way to split `total` in two or in three,
/// with the parts in order. Stops, and returns false, as soon as that does.
template <class Number>
bool for_each_split(const Number& total, std::size_t count, bool unequal, auto&& visit) {
  const Number gap = unequal ? 1 : 0;
  for (Number a = 1; count == 2 && a + a + gap <= total; a += 1) {
    if (!visit(a, total - a, Number(0))) return false;
  }
  for (Number a = 1; count == 3 && a * 3 <= total; a += 1) {
    for (Number b = a + gap; a + b + b + gap <= total; b += 1) {
      if (!visit(a, b, total - a - b)) return false;
    }
  }
  return true;
}

}  // namespace outplay
