#include "outplay/games/class/images.hpp"
#include "outplay/games/class/parameters.hpp"
#include "outplay/games/class/stones.hpp"
#include "outplay/theory/boards/diagram_text.hpp"

namespace outplay {
namespace {

/// Take turns to join two dots. Whoever closes a box scores it, and moves again.
struct DotsAndBoxes {
  static constexpr GameKind kind = GameKind::scoring;
  static constexpr Hooks hooks{.again = true, .edition = true};
  static constexpr SearchCosts costs{};
  using Score = int;
  /// In a picture with a point for each dot, line and box, the lines are the odd points.
  using Position = std::uint64_t;
  using Move = int;

  int rows = 2;
  int columns = 2;

  int width() const { return (2 * columns) + 1; }
  int height() const { return (2 * rows) + 1; }
  int line_count() const { return width() * height() / 2; }
  /// -1 for a dot or a box.
  int line_at(int row, int column) const {
    return (row + column) % 2 == 1 ? ((row * width()) + column) / 2 : -1;
  }
  Position sides_of(int box) const {
    const int row = (2 * (box / columns)) + 1;
    const int column = (2 * (box % columns)) + 1;
    return only_cell(line_at(row - 1, column)) | only_cell(line_at(row + 1, column)) |
           only_cell(line_at(row, column - 1)) | only_cell(line_at(row, column + 1));
  }

  void for_each_move(Position drawn, auto&& visit) const {
    for (int line = 0; line < line_count(); ++line) {
      if ((drawn & only_cell(line)) == 0 && !visit(line)) return;
    }
  }
  static Position after(Position drawn, Move line) { return drawn | only_cell(line); }
  Score gain(Position drawn, Move line) const {
    int closed = 0;
    for (int box = 0; box < rows * columns; ++box)
      closed += (sides_of(box) & ~drawn) == only_cell(line) ? 1 : 0;
    return closed;
  }
  bool again(Position drawn, Move line) const { return gain(drawn, line) > 0; }
  std::uint64_t edition() const { return (std::uint64_t{most_stone_cells} * rows) + columns; }

  /// The dots that a line joins, each as its row and column.
  std::array<std::string, 2> ends_of(Move line) const {
    const int row = ((2 * line) + 1) / width();
    const int column = ((2 * line) + 1) % width();
    return {fmt::format("{}.{}", row / 2, column / 2),
            fmt::format("{}.{}", (row + 1) / 2, (column + 1) / 2)};
  }
  std::string text(Position /*drawn*/, Move line) const {
    const auto [from, to] = ends_of(line);
    return fmt::format("{}-{}", from, to);
  }
  std::string describe(Position /*drawn*/, Move line) const {
    const auto [from, to] = ends_of(line);
    return fmt::format("Join the dots {} and {}", from, to);
  }

  Position read(const Reading& reading);
  std::vector<std::string> picture(Position drawn, char blank) const;
  std::string preview(Position drawn) const {
    return fmt::format("{}", fmt::join(picture(drawn, '.'), "/"));
  }
  std::vector<std::string> draw(Position drawn) const { return picture(drawn, ' '); }
  static std::vector<InputSpec> inputs() {
    return {{.name = "board",
             .type = {Type::text, 1},
             .alphabet = U".+-|",
             .shortest = 3,
             .longest = 3}};
  }
  static std::string sample(std::uint64_t size, Random& random) {
    const DotsAndBoxes game{2, 2 + static_cast<int>(random() % 2)};
    Position drawn = first_cells(game.line_count());
    for (std::uint64_t i = 0; i < size; ++i)
      drawn &= ~only_cell(static_cast<int>(random() % game.line_count()));
    return game.preview(drawn);
  }

 private:
  void resize(std::uint64_t its_rows, std::uint64_t its_columns);
};

void DotsAndBoxes::resize(std::uint64_t its_rows, std::uint64_t its_columns) {
  if (its_rows == 0 || its_columns == 0 ||
      (2 * its_rows * its_columns) + its_rows + its_columns > most_stone_cells)
    fail_input(
        "A board has at least one box, and at most {} lines. Give its boxes as ROWSxCOLUMNS, such "
        "as 3x3.",
        most_stone_cells);
  rows = static_cast<int>(its_rows);
  columns = static_cast<int>(its_columns);
}

std::vector<std::string> DotsAndBoxes::picture(Position drawn, char blank) const {
  std::vector<std::string> all(height(), std::string(width(), blank));
  for (int row = 0; row < height(); ++row) {
    for (int column = 0; column < width(); ++column) {
      const int line = line_at(row, column);
      if (row % 2 == 0 && column % 2 == 0) all[row][column] = '+';
      if (line >= 0 && (drawn & only_cell(line)) != 0) all[row][column] = row % 2 == 0 ? '-' : '|';
    }
  }
  return all;
}

DotsAndBoxes::Position DotsAndBoxes::read(const Reading& reading) {
  if (!reading.is_text() || Scanner(reading.input).text().find('+') == std::string_view::npos) {
    if (is_start(reading))
      fail_input("Dots and Boxes has no one size. Give its boxes as ROWSxCOLUMNS, such as 3x3.");
    const WholeDiagram boxes =
        read_diagram(reading, {".", ""}, false, "Give a size, or a picture with + for each dot.");
    resize(boxes.rows, boxes.columns);
    return 0;
  }
  // Rows end at a line break, a slash or a quote. Each starts under the first dot.
  const Scanner scanner(reading.input);
  const std::string_view text = scanner.text();
  constexpr std::string_view row_ends = "\r\n/\"'";
  const std::size_t first_dot = text.find('+');
  const std::size_t indent = first_dot - (text.find_last_of(row_ends, first_dot) + 1);
  std::vector<std::string_view> lines;
  for (std::size_t at = first_dot - indent; at < text.rfind('+');) {
    const std::size_t end = std::min(text.find_first_of(row_ends, at), text.size());
    const std::string_view line = text.substr(at, end - at).substr(std::min(indent, end - at));
    if (line.find(',') == std::string_view::npos) lines.push_back(line);
    at = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
  }
  if (lines.size() % 2 == 0)
    scanner.fail(first_dot,
                 "Rows of dots must take turns with rows of boxes. Keep a row that has no lines.");
  resize(lines.size() / 2, lines[0].rfind('+') / 2);
  const std::vector<std::string> full = picture(~Position{0}, '.');
  Position drawn = 0;
  for (int row = 0; row < height(); ++row) {
    for (int column = 0; column < std::max<int>(width(), static_cast<int>(lines[row].size()));
         ++column) {
      const char found = column < std::ssize(lines[row]) ? lines[row][column] : ' ';
      const char wanted = column < width() ? full[row][column] : '.';
      if (found == wanted && wanted != '.' && wanted != '+')
        drawn |= only_cell(line_at(row, column));
      if (found == wanted || (wanted != '+' && (found == ' ' || found == '.'))) continue;
      scanner.fail(
          lines[row].data() - text.data() + std::min<std::size_t>(column, lines[row].size()),
          fmt::format("This does not fit the picture. Put '{}' here{}.", wanted,
                      wanted == '-' || wanted == '|' ? ", or '.' for no line" : ""));
    }
  }
  return drawn;
}

class BoxSpace {
 public:
  using Position = std::uint64_t;
  static constexpr std::size_t key_words = 1;
  static constexpr std::size_t kinds = most_stone_cells;
  static constexpr bool counts_time = false;

  BoxSpace(const DotsAndBoxes& game, Position /*first*/, Budget& /*budget*/)
      : game_(game), images_(game.height(), game.width(), [&](int row, int column) {
          return game.line_at(row, column);
        }) {
    for (int box = 0; box < game.rows * game.columns; ++box) boxes_.push_back(game.sides_of(box));
    for (const int row : {0, game.height() - 1}) {
      for (const int column : {0, game.width() - 1}) {
        corners_.push_back({only_cell(game.line_at(row, column == 0 ? 1 : column - 1)),
                            only_cell(game.line_at(row == 0 ? 1 : row - 1, column))});
      }
    }
    // The corners of a narrow board share their lines.
    if (game.rows == 1 || game.columns == 1) corners_.clear();
  }

  std::string subject() const {
    return fmt::format("dots-and-boxes {}x{}, by minimax, 1", game_.rows, game_.columns);
  }
  static Position enter(Position drawn) { return drawn; }

  /// The two outer lines of a corner's box are alike.
  PackedKey<key_words> key(Position drawn) const {
    const auto plain = [&](Position lines) {
      for (const auto& [first, second] : corners_)
        lines ^= (lines & (first | second)) == second ? first | second : 0;
      return lines;
    };
    Position least = plain(drawn);
    for (std::size_t way = 0; way < images_.count(); ++way)
      least = std::min(least, plain(images_.of(drawn, way)));
    return {{least}};
  }

  Bounds bounds(Position drawn) const {
    int left = 0;
    for (const Position sides : boxes_) left += (sides & ~drawn) != 0 ? 1 : 0;
    return {-left, left};
  }

  /// A box that can be closed is taken, unless that opens the next of a chain. Then the one other
  /// choice is to give the two away by the line beyond them, and so keep control.
  Bounds list(Position drawn, int /*goal*/, auto&& add) const {
    constexpr int step = 1 << 18;
    Position closing = 0;
    Position closing_two = 0;
    Position opening = 0;
    for (const Position sides : boxes_) {
      const Position open = sides & ~drawn;
      const Position rest = open & (open - 1);
      if (rest == 0) closing_two |= closing & open;
      if (rest == 0) closing |= open;
      if (std::has_single_bit(rest)) opening |= open;
    }
    Position moves = first_cells(game_.line_count()) & ~drawn;
    if (const Position free = closing & ~opening; free != 0) {
      moves = free & -free;
    } else if (closing != 0) {
      moves = 0;
      for (const Position sides : boxes_) moves |= (sides & closing) != 0 ? sides & ~drawn : 0;
    }
    for (; moves != 0; moves &= moves - 1) {
      const Position line = moves & -moves;
      const int gain = (line & closing_two) != 0 ? 2 : (line & closing) != 0 ? 1 : 0;
      const int merit = gain > 0 ? step : (line & opening) != 0 ? -step : 0;
      add(Ply<Position>{.to = drawn | line,
                        .merit = merit,
                        .gain = gain,
                        .again = gain > 0,
                        .kind = static_cast<std::uint16_t>(std::countr_zero(line))});
    }
    return {};
  }

 private:
  const DotsAndBoxes& game_;
  Images images_;
  std::vector<Position> boxes_;
  std::vector<std::array<Position, 2>> corners_;
};

}  // namespace

std::unique_ptr<AnyGame> make_dots_and_boxes(std::string_view /*parameters*/) {
  return minimax_game<BoxSpace>(
      {.name = "dots-and-boxes",
       .rules = "Take turns to join two neighbouring dots; whoever closes a box scores it and "
                "moves again, and the most boxes win.",
       .example = "2x2",
       .shape = Shape::grid},
      DotsAndBoxes());
}

}  // namespace outplay
