#pragma once

// What the games share in which each move puts a stone on an empty cell. x moves first.

#include <bit>

#include "outplay/engine/minimax_method.hpp"

namespace outplay {

/// A set of cells, row by row from the top.
using CellSet = std::uint64_t;

constexpr int most_stone_cells = 64;
constexpr CellSet only_cell(int cell) { return CellSet{1} << cell; }
constexpr CellSet first_cells(int count) {
  return count == most_stone_cells ? ~CellSet{0} : only_cell(count) - 1;
}

struct Stones {
  CellSet mine = 0;  ///< Of the player to move.
  CellSet theirs = 0;

  bool operator==(const Stones&) const = default;
  Stones with(CellSet cell) const { return {theirs, mine | cell}; }
};

struct StoneBoard : Stones {
  int rows = 0;
  int columns = 0;

  CellSet empty() const { return first_cells(rows * columns) & ~(mine | theirs); }
  int empty_count() const { return std::popcount(empty()); }
  bool is_xs_turn() const { return std::popcount(mine | theirs) % 2 == 0; }
};

class StoneGame {
 public:
  static constexpr GameKind kind = GameKind::win_lose;
  static constexpr Hooks hooks{.outcome = true, .edition = true};
  static constexpr SearchCosts costs{};
  using Position = StoneBoard;
  using Move = int;  ///< The cell.

  StoneGame(int its_rows, int its_columns) : rows(its_rows), columns(its_columns) {}
  StoneGame(const StoneGame&) = default;
  StoneGame& operator=(const StoneGame&) = default;
  virtual ~StoneGame() = default;

  /// Have these stones won, for x or else for o?
  virtual bool have_won(const Position& board, CellSet stones, bool are_xs) const = 0;
  /// Where the next stone may go, unless the game is over.
  virtual CellSet open_cells(const Position& board) const { return board.empty(); }

  bool is_lost(const Position& board) const {
    return have_won(board, board.theirs, !board.is_xs_turn());
  }
  void for_each_move(const Position& board, auto&& visit) const {
    for (CellSet rest = is_lost(board) ? 0 : open_cells(board);
         rest != 0 && visit(std::countr_zero(rest));)
      rest &= rest - 1;
  }
  static Position after(const Position& board, Move cell) {
    return {board.with(only_cell(cell)), board.rows, board.columns};
  }
  Winner outcome(const Position& board) const {
    return is_lost(board) ? Winner::second : Winner::draw;
  }
  std::uint64_t edition() const { return (std::uint64_t{most_stone_cells + 1} * rows) + columns; }

  /// `start`, or a board of the game's own size.
  Position read(const Reading& reading) const;
  static std::string preview(const Position& board);
  static std::vector<std::string> draw(const Position& board);
  /// Random play, until about `size` cells are empty.
  std::string sample(std::uint64_t size, Random& random) const;
  std::vector<InputSpec> inputs() const;
  static std::string text(const Position& board, Move cell);
  static std::string describe(const Position& board, Move cell);

  int rows;
  int columns;

 protected:
  /// Of any size. It refuses a board that play cannot reach, by its counts or its wins.
  Position read_any(const Reading& reading) const;
  static std::string place(const Position& board, int cell);
  /// The rows, with a space between the cells.
  static std::vector<std::string> spaced_rows(const Position& board);
};

}  // namespace outplay
