#include "outplay/games/class/connect_four_space.hpp"
#include "outplay/games/class/parameters.hpp"

namespace outplay {
namespace {

/// Take turns to drop a stone into a column. The first to have four in a row wins.
struct ConnectFour final : StoneGame {
  using StoneGame::StoneGame;

  bool have_won(const Position& board, CellSet stones, bool /*are_xs*/) const override {
    CellSet leftmost = 0;
    for (int row = 0; row < board.rows; ++row) leftmost |= only_cell(row * board.columns);
    const CellSet rightmost = leftmost << (board.columns - 1);
    const auto has_four = [&](int step, CellSet may_go_on) {
      CellSet ends = stones;
      for (int more = 0; more < 3; ++more) ends = ((ends & may_go_on) << step) & stones;
      return ends != 0;
    };
    return has_four(1, ~rightmost) || has_four(board.columns, ~CellSet{0}) ||
           has_four(board.columns + 1, ~rightmost) || has_four(board.columns - 1, ~leftmost);
  }
  CellSet open_cells(const Position& board) const override {
    return board.empty() & ~(board.empty() >> board.columns);
  }

  void for_each_move(const Position& board, auto&& visit) const {
    for (int column = 0; column < columns && !is_lost(board); ++column) {
      if (const std::optional<int> cell = landing(board, column); cell && !visit(*cell)) return;
    }
  }
  static std::string text(const Position& board, Move cell) {
    return std::to_string((cell % board.columns) + 1);
  }
  static std::string describe(const Position& board, Move cell) {
    return fmt::format("Drop {} into column {}", board.is_xs_turn() ? 'x' : 'o', text(board, cell));
  }
  static std::vector<std::string> draw(const Position& board) {
    std::vector<std::string> lines = spaced_rows(board);
    lines.push_back(std::string("1 2 3 4 5 6 7 8 9").substr(0, lines[0].size()));
    return lines;
  }

  Position read(const Reading& reading) const {
    if (const std::optional<Position> played =
            reading.is_text() ? read_columns(reading) : std::nullopt)
      return *played;
    const Position board = StoneGame::read(reading);
    if (const CellSet floating = (board.mine | board.theirs) & (board.empty() >> columns);
        floating != 0)
      fail_input(
          "The stone in column {}, row {} from the top, has an empty cell below it. Give the top "
          "row first.",
          text(board, std::countr_zero(floating)), (std::countr_zero(floating) / columns) + 1);
    return board;
  }

 private:
  static std::optional<int> landing(const Position& board, int column) {
    for (int cell = ((board.rows - 1) * board.columns) + column; cell >= 0; cell -= board.columns) {
      if ((board.empty() & only_cell(cell)) != 0) return cell;
    }
    return std::nullopt;
  }

  /// Nothing unless the text is digits alone, perhaps in a list.
  std::optional<Position> read_columns(const Reading& reading) const {
    const Scanner scanner(reading.input);
    std::vector<std::size_t> digits;
    for (std::size_t at = 0; at < scanner.text().size(); at = scanner.past(at)) {
      const Symbol symbol = scanner.symbol_at(at);
      if (symbol.kind == Symbol::other && !is_digit(symbol.code)) return std::nullopt;
      if (symbol.kind == Symbol::other) digits.push_back(at);
    }
    Position board{{}, rows, columns};
    for (const std::size_t at : digits) {
      const int column = static_cast<int>(scanner.symbol_at(at).code) - '1';
      if (column < 0 || column >= columns)
        scanner.fail(at, fmt::format("There is no column {}. Use 1 to {}.", column + 1, columns));
      if (is_lost(board))
        scanner.fail(at, "The game was won before this move. Leave it out, and those after it.");
      const std::optional<int> cell = landing(board, column);
      if (!cell) scanner.fail(at, fmt::format("Column {} is full. Use another.", column + 1));
      board = after(board, *cell);
    }
    return digits.empty() ? std::nullopt : std::optional(board);
  }
};

}  // namespace

std::unique_ptr<AnyGame> make_connect_four(std::string_view parameters) {
  constexpr int longest_side = 9;
  const std::vector<int> size = parameters.empty()
                                    ? std::vector{7, 6}
                                    : parameters_of(parameters, "connect-four:5,4", longest_side);
  const int width = size[0];
  const int height = size[1];
  if (width * (height + 1) > most_stone_cells)
    fail_input(
        "The width times one more than the height may be {}. Use a smaller board, such as "
        "connect-four:8,7.",
        most_stone_cells);
  const GameInfo info{
      .name =
          parameters.empty() ? "connect-four" : fmt::format("connect-four:{},{}", width, height),
      .rules = fmt::format("Take turns to drop a stone into one of {} columns of {} cells, x "
                           "first; the first with four in a row, across, down or diagonally, wins.",
                           width, height),
      .example = width == 7 && height == 6 ? "44444433333355" : "start",
      .shape = Shape::grid};
  const ConnectFour rules(height, width);
  return height == 6 ? minimax_game<ConnectFourSpace<6>>(info, rules)
                     : minimax_game<ConnectFourSpace<0>>(info, rules);
}

}  // namespace outplay
