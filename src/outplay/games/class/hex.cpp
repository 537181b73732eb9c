#include "outplay/games/class/hex_links.hpp"
#include "outplay/games/class/parameters.hpp"

namespace outplay {
namespace {

/// Take turns to put a stone on any empty cell. x wins by joining the top to the bottom, and o the
/// left to the right.
struct Hex final : StoneGame {
  Hex() : StoneGame(4, 4) {}

  bool have_won(const Position& board, CellSet stones, bool are_xs) const override {
    const HexGrid grid(board.rows, board.columns);
    const auto [first, last] = grid.sides(are_xs);
    return (grid.joined_to(first & stones, stones) & last) != 0;
  }

  Position read(const Reading& reading) {
    if (is_start(reading)) fail_input("Hex has no one size. Give ROWSxCOLUMNS, such as 4x4.");
    const Position board = read_any(reading);
    rows = board.rows;
    columns = board.columns;
    return board;
  }
  static std::vector<std::string> draw(const Position& board) {
    std::vector<std::string> lines = StoneGame::draw(board);
    for (std::size_t row = 1; row < lines.size(); ++row) lines[row].insert(0, row - 1, ' ');
    return lines;
  }
  static std::string sample(std::uint64_t size, Random& random) {
    return Hex().StoneGame::sample(size, random);
  }
  static std::vector<InputSpec> inputs() {
    return {{.name = "board",
             .type = {Type::text, 1},
             .alphabet = U".xo",
             .shortest = 1,
             .longest = 4}};
  }
};

class HexSpace {
 public:
  using Position = Stones;
  static constexpr std::size_t key_words = 2;
  static constexpr std::size_t kinds = 0;
  static constexpr bool counts_time = false;

  HexSpace(const Hex& /*game*/, const StoneBoard& first, Budget& budget)
      : grid_(first.rows, first.columns), links_(budget) {}
  HexSpace(const HexSpace& leader, Budget& budget)
      : grid_(leader.grid_), links_(budget), counts_moves_(leader.counts_moves_) {}

  void count_moves() { counts_moves_ = true; }

  std::string subject() const {
    return fmt::format("hex {}x{}, by minimax, 1", grid_.rows, grid_.columns);
  }
  static Position enter(const StoneBoard& board) { return board; }
  static PackedKey<key_words> key(const Position& it) { return {{it.mine, it.theirs}}; }
  Bounds bounds(const Position& it) const {
    if (!counts_moves_) return {-1, 1};
    const int theirs = grid_.stones_lacking(it.theirs, empty_in(it), !is_xs_turn(it));
    if (theirs == 0) return Bounds::exactly(-win_in(0));
    const int mine = grid_.stones_lacking(it.mine, empty_in(it), is_xs_turn(it));
    if (mine == 1) return Bounds::exactly(win_in(1));
    return {-win_in(2 * theirs), win_in((2 * mine) - 1)};
  }

  /// A move loses unless it falls within every way in which the opponent could join their sides
  /// with one more stone. But such a move may hold out longest.
  Bounds list(const Position& it, int goal, auto&& add) {
    const CellSet empty = empty_in(it);
    const int least_win = counts_moves_ ? win_in(std::popcount(empty)) : 1;
    const HexLinks::Reach theirs = links_.between_sides(grid_, it.theirs, empty, !is_xs_turn(it));
    const bool is_lost = theirs.is_sure || theirs.always_used == 0;
    if (is_lost && goal > -least_win) return {.high = -least_win};
    const HexLinks::Reach mine = links_.between_sides(grid_, it.mine, empty, is_xs_turn(it));
    if ((mine.is_sure || mine.needs_one_stone) && goal <= least_win) return {.low = least_win};
    constexpr int merit_of_a_defence = 100;
    for (CellSet rest = counts_moves_ ? empty : theirs.always_used; rest != 0; rest &= rest - 1) {
      const int cell = std::countr_zero(rest);
      const int defence = (theirs.always_used & only_cell(cell)) != 0 ? merit_of_a_defence : 0;
      add(Ply<Position>{
          .to = it.with(only_cell(cell)),
          .merit = defence + mine.worth.at(cell) + theirs.worth.at(cell) - grid_.from_middle(cell),
          .fades = counts_moves_});
    }
    return {};
  }

 private:
  static bool is_xs_turn(const Position& it) { return std::popcount(it.mine | it.theirs) % 2 == 0; }
  CellSet empty_in(const Position& it) const { return grid_.all & ~(it.mine | it.theirs); }

  HexGrid grid_;
  HexLinks links_;
  bool counts_moves_ = false;
};

}  // namespace

std::unique_ptr<AnyGame> make_hex(std::string_view /*parameters*/) {
  return minimax_game<HexSpace>(
      {.name = "hex",
       .rules = "Take turns to mark a cell of a rhombus of hexagons, x first; x wins by joining "
                "the top row to the bottom one, and o the left column to the right one.",
       .example = "4x4",
       .shape = Shape::grid},
      Hex());
}

}  // namespace outplay
