#pragma once

#include "outplay/core/wording.hpp"
#include "outplay/engine/notations.hpp"
#include "outplay/text/number.hpp"

namespace outplay {

/// The Flip Game: turn two adjacent +, or some other number of them, into -. Whoever cannot move
/// loses.
struct Flip : CellRow<'+', '-'> {
  static constexpr GameKind kind = GameKind::impartial;
  static constexpr Hooks hooks{.key = true, .parse = true};
  static constexpr SearchCosts costs{
      {"O(n²) for each set of run lengths; n cells lead to 2^O(√n) of them",
       "O(n) for each such set"},
      {"O(n·(n−1)!!) for n cells, at worst", "O(n²)"}};
  using Move = std::uint64_t;  ///< The first cell that is flipped.

  std::uint32_t width;

  void for_each_move(const Board& board, auto&& visit) const {
    board.for_each_run([&](std::uint64_t start, std::uint64_t length) {
      for (Move cell = start; cell + width <= start + length; ++cell) {
        if (!visit(cell)) return false;
      }
      return true;
    });
  }
  Board after(Board board, Move cell) const {
    for (std::uint32_t i = 0; i < width; ++i) board.turn(cell + i);
    return board;
  }
  /// Only the runs that have a move matter, and not their order.
  std::string key(const Board& board) const { return sorted_runs(board, width); }

  static std::string text(const Board& /*board*/, Move cell) { return std::to_string(cell); }
  std::string describe(const Board& /*board*/, Move cell) const {
    if (width == 1) return fmt::format("Flip cell {}", cell);
    return fmt::format("Flip cells {} {} {}", cell, width == 2 ? "and" : "to", cell + width - 1);
  }
  Move parse(const Board& board, std::string_view text) const {
    const Move cell =
        parse_count(text, "A move is the first cell to flip, so it", 0, board.size() - width);
    for (Move i = cell; i < cell + width; ++i) {
      if (board[i]) continue;
      fail_input("Cell {} is '-', and only '+' can be flipped. Pick the first of {} adjacent '+'.",
                 i, width);
    }
    return cell;
  }
};

}  // namespace outplay
