#pragma once

#include "outplay/core/wording.hpp"
#include "outplay/engine/notations.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay {

/// Cards in a row: take a card from either end. The higher total wins.
struct Cards : CardRow {
  static constexpr GameKind kind = GameKind::scoring;
  static constexpr Hooks hooks{.key = true, .parse = true, .total = true, .pick = true};
  static constexpr SearchCosts costs{{"O(n²) for n cards", "O(n²)"},
                                     {"O(2^n) for n cards", "O(n)"}};
  using Move = End;
  using Score = Int128;

  static void for_each_move(Position p, auto&& visit) {
    if (p.end - p.begin >= 1) visit(End::left);
    if (p.end - p.begin >= 2) visit(End::right);
  }
  static Position after(Position p, End end) {
    return end == End::left ? Position{p.begin + 1, p.end} : Position{p.begin, p.end - 1};
  }
  static std::uint32_t pick(Position p, End end) { return end == End::left ? p.begin : p.end - 1; }
  Score gain(Position p, End end) const { return cards[pick(p, end)]; }
  Integer total(Position p) const { return sum_of(row(p)); }
  static std::uint64_t key(Position p) { return (std::uint64_t{p.begin} << 32) | p.end; }

  static std::string text(Position /*p*/, End end) { return end == End::left ? "left" : "right"; }
  std::string describe(Position p, End end) const {
    return fmt::format("Take the {} card ({})", text(p, end), cards[pick(p, end)]);
  }
  /// An end, or its card's index in the original row.
  static End parse(Position p, std::string_view text) {
    const std::string word = lowercase(text);
    if (word == "left" || word == "l" || word == std::to_string(p.begin)) return End::left;
    if (word == "right" || word == "r" || word == std::to_string(p.end - 1)) return End::right;
    fail_input("'{}' is not an end of the row. Play left or right, or their indices {} or {}.",
               printable(text), p.begin, p.end - 1);
  }
};

}  // namespace outplay
