#pragma once

// The values that stand beside the parts in a pruned search.

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "outplay/core/value.hpp"

namespace outplay {

/// A small number, plus ups, plus a nim value.
struct Residue {
  static constexpr int one = 64;

  int number = 0;
  int ups = 0;
  int nim = 0;

  bool operator==(const Residue&) const = default;
  /// False, and no change, if the sum would be too large for a key.
  bool absorb(const Residue& other) {
    if (std::abs(number + other.number) >= 128 * one || std::abs(ups + other.ups) >= 64 ||
        other.nim >= 32)
      return false;
    *this = {number + other.number, ups + other.ups, nim ^ other.nim};
    return true;
  }
  Residue negative() const { return {-number, -ups, nim}; }
  Residue seen_by(Side side) const { return side == Side::left ? *this : negative(); }
  /// These three are for Left.
  bool wins_alone() const {
    return number != 0 ? number > 0 : ups > 0 || (ups == 0 && nim != 0) || (ups == -1 && nim == 1);
  }
  /// The largest integer that is surely at most this.
  int floor() const {
    const int below = number - (ups != 0 || nim != 0 ? 1 : 0);
    return (below / one) - (below % one < 0 ? 1 : 0);
  }
  bool any_option(auto&& visit) const {
    if (ups < 0) return visit(Residue{number, ups + 1, nim ^ 1});
    if (ups > 0)
      return visit(Residue{number}) || (ups == 1 && nim == 1 && visit(Residue{number, 0, 1}));
    for (int lower = 0; lower < nim; ++lower) {
      if (visit(Residue{number, 0, lower})) return true;
    }
    if (nim != 0 || (number <= 0 && number % one == 0)) return false;
    return visit(Residue{number - std::min(one, number & -number)});
  }
};

/// One position of a value that is no `Residue`, in a list of them all that threads may share.
struct Aside {
  std::uint32_t name = 0;  ///< Below 2^24, and the same for the same value.
  std::optional<Residue> simple;
  std::array<std::vector<std::uint32_t>, 2> options;  ///< By side, as places in the list.
  std::array<int, 2> leads{};  ///< For each side, an integer that it is surely worth.
};
/// The first is 0, and the last is the whole.
using Asides = std::vector<Aside>;

}  // namespace outplay
