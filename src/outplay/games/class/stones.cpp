#include "outplay/games/class/stones.hpp"

#include "outplay/games/class/parameters.hpp"
#include "outplay/theory/boards/diagram_text.hpp"

namespace outplay {
namespace {

std::vector<std::string> stone_rows(const StoneBoard& board) {
  const CellSet xs = board.is_xs_turn() ? board.mine : board.theirs;
  std::vector<std::string> all(board.rows);
  for (int cell = 0; cell < board.rows * board.columns; ++cell)
    all[cell / board.columns] += (board.empty() & only_cell(cell)) != 0 ? '.'
                                 : (xs & only_cell(cell)) != 0          ? 'x'
                                                                        : 'o';
  return all;
}

}  // namespace

StoneBoard StoneGame::read(const Reading& reading) const {
  if (is_start(reading)) return {{}, rows, columns};
  const Position board = read_any(reading);
  if (board.rows != rows || board.columns != columns)
    fail_input(
        "This game has {} of {}, and the board has {} of {}. Give 'start', or all its cells.",
        counted(rows, "row"), counted(columns, "cell"), board.rows, board.columns);
  return board;
}

StoneBoard StoneGame::read_any(const Reading& reading) const {
  const WholeDiagram diagram = read_diagram(reading, {".xo", ""});
  if (diagram.size() == 0 || diagram.size() > most_stone_cells)
    fail_input("A board has 1 to {} cells, and this has {}. Give one such as {}x{}.",
               most_stone_cells, diagram.size(), rows, columns);
  Position board{{}, static_cast<int>(diagram.rows), static_cast<int>(diagram.columns)};
  for (int cell = 0; cell < board.rows * board.columns; ++cell) {
    if (diagram.x.has(cell)) board.mine |= only_cell(cell);
    if (diagram.o.has(cell)) board.theirs |= only_cell(cell);
  }
  const int lead = std::popcount(board.mine) - std::popcount(board.theirs);
  if (lead != 0 && lead != 1)
    fail_input(
        "The board has {} x and {} o, but x moves first and they take turns. Give x as many as o, "
        "or one more.",
        std::popcount(board.mine), std::popcount(board.theirs));
  if (lead == 1) std::swap(board.mine, board.theirs);
  const char mover = lead == 0 ? 'x' : 'o';
  if (CellSet needed = board.mine; have_won(board, needed, lead == 0)) {
    for (CellSet rest = needed; rest != 0; rest &= rest - 1) {
      if (have_won(board, needed ^ (rest & -rest), lead == 0)) needed ^= rest & -rest;
    }
    fail_input("{} has won, from {}, and a move came after that. Take it back.", mover,
               place(board, std::countr_zero(needed)));
  }
  bool has_last_move = !is_lost(board);
  for (CellSet rest = board.theirs; rest != 0 && !has_last_move; rest &= rest - 1) {
    const Position before{{board.theirs ^ (rest & -rest), board.mine}, board.rows, board.columns};
    has_last_move =
        !have_won(before, before.mine, lead != 0) && (open_cells(before) & rest & -rest) != 0;
  }
  if (!has_last_move)
    fail_input(
        "{} had won before its last move, whichever that was. Take back the moves after the win.",
        lead == 0 ? 'o' : 'x');
  return board;
}

std::string StoneGame::preview(const Position& board) {
  return fmt::format("{}", fmt::join(stone_rows(board), "/"));
}

std::vector<std::string> StoneGame::spaced_rows(const Position& board) {
  std::vector<std::string> lines = stone_rows(board);
  for (std::string& line : lines) line = fmt::format("{}", fmt::join(line, " "));
  return lines;
}

std::vector<std::string> StoneGame::draw(const Position& board) {
  std::vector<std::string> lines{"   "};
  for (int column = 0; column < board.columns; ++column)
    lines[0] += fmt::format(" {}", column % 10);
  for (const std::string& row : spaced_rows(board))
    lines.push_back(fmt::format("{:>3} {}", lines.size() - 1, row));
  return lines;
}

std::string StoneGame::sample(std::uint64_t size, Random& random) const {
  Position board{{}, rows, columns};
  while (static_cast<std::uint64_t>(board.empty_count()) > size && !is_lost(board)) {
    // A move that wins is made only if there is no other.
    std::array<std::vector<Position>, 2> next;
    for_each_move(board, [&](Move cell) {
      next.at(is_lost(after(board, cell)) ? 1 : 0).push_back(after(board, cell));
      return true;
    });
    const std::vector<Position>& choices = next.at(next[0].empty() ? 1 : 0);
    board = choices[random() % choices.size()];
  }
  return preview(board);
}

std::vector<InputSpec> StoneGame::inputs() const {
  constexpr int most_empty_in_a_case = 10;
  return {{.name = "board",
           .type = {Type::text, 1},
           .alphabet = U".xo",
           .longest = std::min(rows * columns, most_empty_in_a_case),
           .form = InputSpec::Form::played,
           .play = [this](std::uint64_t empty, std::uint64_t seed) {
             Random random(seed);
             return sample(empty, random);
           }}};
}

std::string StoneGame::text(const Position& board, Move cell) {
  return fmt::format("{}.{}", cell / board.columns, cell % board.columns);
}

std::string StoneGame::place(const Position& board, int cell) {
  return fmt::format("row {} column {}", cell / board.columns, cell % board.columns);
}

std::string StoneGame::describe(const Position& board, Move cell) {
  return fmt::format("Put {} at {}", board.is_xs_turn() ? 'x' : 'o', place(board, cell));
}

}  // namespace outplay
