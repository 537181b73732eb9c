#include "outplay/engine/boards/board_game.hpp"
#include "outplay/engine/value_method.hpp"
#include "outplay/games/boards/staircases.hpp"

namespace outplay {
namespace {

/// Eat a cell, with all below it and to its right. The top left one is poisoned, and cannot be
/// taken.
struct Chomp : BoardGame {
  static constexpr GameKind kind = GameKind::impartial;
  static constexpr std::string_view table_letters = "#.";
  using Notes = std::optional<Staircases>;

  Chomp() : BoardGame({".#"}) {}

  static bool for_each_move(const auto& board, Side /*side*/, auto&& visit) {
    return board.free.all([&](std::size_t cell) { return cell == 0 || visit(Stroke{cell, cell}); });
  }
  template <class B>
  static B after(B board, Side /*side*/, Stroke move) {
    auto bite =
        B::Set::first(move.to - (move.to % board.columns) + board.columns) - B::Set::first(move.to);
    for (std::size_t cells = board.columns; cells < board.size(); cells *= 2) bite |= bite << cells;
    board.free -= bite;
    return board;
  }
  static void for_each_part(const auto& board, auto&& visit) {
    if (board.free) board.with_region(board.free, visit);
  }
  template <class B>
  static std::optional<std::uint32_t> shortcut(const B& part, auto& values) {
    std::vector<std::uint32_t> rows(part.rows);
    part.free.all([&](std::size_t cell) { return ++rows[cell / part.columns] > 0; });
    if (!values.notes || !values.notes->holds(rows)) values.notes.emplace(rows, values.budget);
    return values.notes->value(rows);
  }

  Position read(const Reading& reading) const {
    const std::vector<std::uint64_t> lengths = read_lengths(reading);
    const bool is_list =
        !reading.is_text() || Scanner(reading.input).text().find(',') != std::string_view::npos;
    if (lengths.size() == 2 && is_list && lengths[0] >= lengths[1] && lengths[1] > 0)
      fail_input(
          "This could be a size or two rows. Write {0}x{1} for the size, or {0},{1},0 for the "
          "rows.",
          lengths[0], lengths[1]);
    const bool is_rows = lengths.size() > 2 || (lengths.size() == 2 && is_list && lengths[1] == 0);
    const Position board = is_rows ? with_rows(lengths) : BoardGame::read(reading);
    const auto eaten = Position::Set::first(board.size()) - board.free;
    if (const auto loose = board.free & (board.east(eaten) | board.south(eaten)))
      fail_input(
          "No play leaves {}, past a cell that is eaten. Start each row at the left, and make none "
          "longer than the one above.",
          place(board, loose.lowest()));
    return board;
  }
  static Position with_rows(std::vector<std::uint64_t> lengths) {
    while (!lengths.empty() && lengths.back() == 0) lengths.pop_back();
    if (lengths.empty()) return {};
    const std::uint64_t width = *std::max_element(lengths.begin(), lengths.end());
    require_room(Int128{width} * lengths.size(), "cells");
    Position board{.rows = static_cast<std::uint32_t>(lengths.size()),
                   .columns = static_cast<std::uint32_t>(width)};
    for (std::size_t row = 0; row < lengths.size(); ++row)
      board.free |= Position::Set::first(lengths[row]) << (row * board.columns);
    return board;
  }
  static std::string sample(std::uint64_t size, Random& random) {
    const auto cells =
        static_cast<std::uint32_t>(std::clamp<std::uint64_t>(size, 1, Position::Set::capacity));
    const auto rows = static_cast<std::uint32_t>(1 + (random() % Integer(cells).isqrt().small()));
    const Position whole{.free = Position::Set::first(std::size_t{cells} / rows * rows),
                         .rows = rows,
                         .columns = cells / rows};
    const std::size_t bitten = random() % whole.size();
    return write(bitten == 0 ? whole : after(whole, Side::left, {bitten, bitten}));
  }
  static std::string text(const Position& board, Side /*side*/, Stroke move) {
    return name(board, move.to);
  }
  static std::string describe(const Position& board, Side /*side*/, Stroke move) {
    return "Eat from " + place(board, move.to);
  }
};

}  // namespace

std::unique_ptr<AnyGame> make_chomp(std::string_view /*parameters*/) {
  return board_game<Chomp>(
      "chomp", "Eat a cell with all below and right of it, but never the top left one", "3x4");
}

}  // namespace outplay
