#include "outplay/engine/boards/pruned_method.hpp"

namespace outplay {
namespace {

/// Colour an empty cell. In Col, it must not touch your own colour; in Snort, the other's.
/// In a part, there are no stones: an empty cell that has a colour is kept for that player.
template <bool is_col>
struct Colouring : GraphGame {
  static constexpr GameKind kind = GameKind::partizan;
  static constexpr Pruning pruning{.small = 8, .looked_ahead = 64, .has_stones = true};

  Colouring() : GraphGame({".xo#LR"}) {}

  /// As it is written, L is an empty cell beside a stone of Left's. In Col, that is kept for Right.
  static Position as_written(Position board) {
    if (!is_col) return board;
    const auto kept = (board.x | board.o) & board.free;
    return {(board.x - kept) | (board.o & kept), (board.o - kept) | (board.x & kept), board.free,
            board.rows, board.columns};
  }
  Position read(const Reading& reading) { return as_written(GraphGame::read(reading)); }
  std::string write(const Position& board) const { return GraphGame::write(as_written(board)); }
  std::string label(const Position& part) const { return write(part); }
  std::vector<std::string> draw(const Position& board) const {
    return GraphGame::draw(as_written(board));
  }

  auto allowed(const auto& board, Side side) const {
    return board.free - board.of(opposite(side)) -
           near(board, board.of(is_col ? side : opposite(side)) - board.free);
  }

  bool for_each_move(const auto& board, Side side, auto&& visit) const {
    return allowed(board, side).all([&](std::size_t cell) { return visit(Stroke{cell, cell}); });
  }
  template <class B>
  static B after(B board, Side side, Stroke move) {
    board.free -= B::Set::only(move.to);
    board.of(side) |= B::Set::only(move.to);
    return board;
  }
  /// Two cells are joined only if a move in one could forbid a move in the other.
  template <class B>
  void for_each_part(const B& board, auto&& visit) const {
    const auto left = allowed(board, Side::left);
    const auto right = allowed(board, Side::right);
    const auto joined = [&](const auto& cells) {
      return (near(board, cells & left) & (is_col ? left : right)) |
             (near(board, cells & right) & (is_col ? right : left));
    };
    for_each_region(B{left - right, right - left, left | right, board.rows, board.columns},
                    left | right, joined, visit);
  }

  std::string describe(const Position& board, Side /*side*/, Stroke move) const {
    return "Colour " + place(board, move.to);
  }
};

/// Take a vertex, together with its neighbours.
struct NodeKayles : GraphGame {
  static constexpr GameKind kind = GameKind::impartial;
  static constexpr Pruning pruning{.small = 12};
  static constexpr std::string_view table_letters = "#.";

  NodeKayles() : GraphGame({".#"}) {}

  static bool for_each_move(const auto& board, Side /*side*/, auto&& visit) {
    return board.free.all([&](std::size_t cell) { return visit(Stroke{cell, cell}); });
  }
  template <class B>
  B after(B board, Side /*side*/, Stroke move) const {
    board.free -= B::Set::only(move.to) | near(board, B::Set::only(move.to));
    return board;
  }
  void for_each_part(const auto& board, auto&& visit) const {
    for_each_region(
        board, board.free, [&](const auto& cells) { return near(board, cells); }, visit);
  }

  std::string describe(const Position& board, Side /*side*/, Stroke move) const {
    return "Take " + place(board, move.to) + " and its neighbours";
  }
};

}  // namespace

std::unique_ptr<AnyGame> make_col(std::string_view /*parameters*/) {
  return pruned_board_game<Colouring<true>>(
      "col", "Colour a cell or vertex that does not touch your own colour", "x../.../...");
}

std::unique_ptr<AnyGame> make_snort(std::string_view /*parameters*/) {
  return pruned_board_game<Colouring<false>>(
      "snort", "Colour a cell or vertex that does not touch the other's colour", "2x3");
}

std::unique_ptr<AnyGame> make_node_kayles(std::string_view /*parameters*/) {
  return pruned_board_game<NodeKayles>(
      "node-kayles", "Take a cell or vertex, together with its neighbours", "3x3");
}

}  // namespace outplay
