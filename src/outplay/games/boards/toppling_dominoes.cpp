#include "outplay/engine/boards/board_game.hpp"
#include "outplay/engine/value_method.hpp"

namespace outplay {
namespace {

/// Topple a domino of your colour, or a green one, either way. All that stand in line beyond it
/// fall too.
struct TopplingDominoes : BoardGame {
  static constexpr GameKind kind = GameKind::partizan;
  static constexpr std::string_view table_letters = ".xoe";
  static constexpr bool is_strip = true;

  TopplingDominoes() : BoardGame({"xoe.", "lxbxroge"}, true) {}

  /// Other programs write a green domino as '#', so here that is no gap.
  Position read(const Reading& reading) const {
    return read_diagram(reading, letters, true, "Write a green domino as 'e', and a gap as '.'.");
  }
  static std::string write(const Position& board) {
    std::string text = BoardGame::write(board);
    std::replace(text.begin(), text.end(), '#', '.');
    return text;
  }
  static std::string label(const Position& part) { return write(part); }

  /// A move's `to` is 0 for left, and 1 for right.
  static bool for_each_move(const auto& board, Side side, auto&& visit) {
    return board.of(side).all(
        [&](std::size_t cell) { return visit(Stroke{cell, 0}) && visit(Stroke{cell, 1}); });
  }
  template <class B>
  static B after(B board, Side /*side*/, Stroke move) {
    const auto standing = board.x | board.o;
    const std::size_t row_start = move.from - (move.from % board.columns);
    const auto before = B::Set::first(move.from) - B::Set::first(row_start) - standing;
    const auto beyond =
        B::Set::first(row_start + board.columns) - B::Set::first(move.from) - standing;
    const auto fallen = move.to == 0
                            ? B::Set::first(move.from + 1) -
                                  B::Set::first(before ? before.highest() + 1 : row_start)
                            : B::Set::first(beyond ? beyond.lowest() : row_start + board.columns) -
                                  B::Set::first(move.from);
    return {board.x - fallen, board.o - fallen, board.free | fallen, board.rows, board.columns};
  }
  static void for_each_part(const auto& board, auto&& visit) {
    for_each_region(
        board, board.x | board.o, [&](const auto& cells) { return board.beside(cells); },
        [](const auto&) { return true; }, visit);
  }

  static bool any_image(const auto& board, auto&& found) {
    return found(board.mirrored(), false) || found(board.swapped(), true);
  }

  static std::string text(const Position& board, Side /*side*/, Stroke move) {
    return name(board, move.from) + (move.to == 0 ? " left" : " right");
  }
  static std::string describe(const Position& board, Side /*side*/, Stroke move) {
    return fmt::format("Topple {} to the {}", place(board, move.from),
                       move.to == 0 ? "left" : "right");
  }
};

}  // namespace

std::unique_ptr<AnyGame> make_toppling_dominoes(std::string_view /*parameters*/) {
  return board_game<TopplingDominoes>(
      "toppling-dominoes", "Topple your domino, or a green one (e), with all to one side of it",
      "xxooxo");
}

}  // namespace outplay
