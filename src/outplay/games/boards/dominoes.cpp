#include "outplay/engine/boards/pruned_method.hpp"
#include "outplay/games/boards/cram_space.hpp"
#include "outplay/games/boards/domineering_space.hpp"

namespace outplay {
namespace {

/// Place a domino on two empty cells. In Domineering, Left's are vertical and Right's horizontal;
/// in Cram, both may use either.
template <GameKind its_kind>
struct Dominoes : BoardGame {
  static constexpr GameKind kind = its_kind;
  static constexpr bool is_cram = kind == GameKind::impartial;
  static constexpr Pruning pruning{.small = 10, .turning = Turning::negates};
  static constexpr std::string_view table_letters = "#.";

  Dominoes() : BoardGame({".#"}) {}

  static bool for_each_move(const auto& board, Side side, auto&& visit) {
    const auto each = [&](const auto& seconds, std::size_t step) {
      return (board.free & seconds).all([&](std::size_t cell) {
        return visit(Stroke{cell, cell + step});
      });
    };
    return ((!is_cram && side == Side::right) || each(board.north(board.free), board.columns)) &&
           ((!is_cram && side == Side::left) || each(board.west(board.free), 1));
  }
  template <class B>
  static B after(B board, Side /*side*/, Stroke move) {
    board.free -= B::Set::only(move.from) | B::Set::only(move.to);
    return board;
  }
  static void for_each_part(const auto& board, auto&& visit) {
    const auto near = [&](const auto& cells) { return board.near(cells); };
    for_each_region(
        board, board.free & near(board.free), near, [](const auto&) { return true; }, visit);
  }
  static bool any_image(const auto& board, auto&& found) {
    return BoardGame::any_image(board, Turning::negates, found);
  }

  static std::string text(const Position& board, Side /*side*/, Stroke move) {
    return name(board, move.from) + '-' + name(board, move.to);
  }
  static std::string describe(const Position& board, Side /*side*/, Stroke move) {
    return fmt::format("Place a domino {} from {}",
                       move.to == move.from + board.columns ? "down" : "across",
                       place(board, move.from));
  }
};

}  // namespace

std::unique_ptr<AnyGame> make_domineering(std::string_view /*parameters*/) {
  using G = Dominoes<GameKind::partizan>;
  return pruned_board_game<G, PrunedMethod<G, DomineeringSpace<G, 1>, DomineeringSpace<G, 2>>>(
      "domineering", "Left places vertical dominoes, and Right horizontal ones", "3x4");
}

std::unique_ptr<AnyGame> make_cram(std::string_view /*parameters*/) {
  using G = Dominoes<GameKind::impartial>;
  return pruned_board_game<
      G, PrunedMethod<G, CramSpace<G, 1, true>, CramSpace<G, 1>, CramSpace<G, 2>>>(
      "cram", "Place a domino either way", "3x4");
}

}  // namespace outplay
