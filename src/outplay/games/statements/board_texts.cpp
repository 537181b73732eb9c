// The board games. A board is a list of rows, and Hackenbush has one stalk.

#include "outplay/core/wording.hpp"
#include "outplay/games/statements/texts.hpp"

namespace outplay::statements {
namespace {

constexpr std::string_view empty_or_blocked = "A cell is . if empty, and # if not.";
constexpr std::string_view with_stones = "Left has x, Right has o, . is empty, and # is blocked.";

/// The loops over a board's cells.
constexpr std::string_view each_cell = "for r in range(len(board)) for c in range(len(board[r]))";

constexpr std::string_view cell_names =
    R"(let cell(r, c) = str(c) if len(board) == 1 else str(r) + "." + str(c)
)";
constexpr std::string_view placing =
    "let placed(cells, r, c, piece) = put(cells, r, put(cells[r], c, piece))\n";
constexpr std::string_view looking =
    R"(let holds(r, c, piece) = 0 <= r < len(board) and 0 <= c < len(board[r]) and board[r][c] == piece
)";
constexpr std::string_view four_steps = "let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)]\n";

std::string joined(std::initializer_list<std::string_view> pieces) {
  return fmt::format("{}", fmt::join(pieces.begin(), pieces.end(), ""));
}

Statement on_board(std::string_view legend, std::initializer_list<std::string_view> pieces) {
  return {fmt::format("# {}\nstate board: grid\n{}{}", legend, cell_names, joined(pieces)), ""};
}

/// A statement for each player. In `move`, {side} is left or right, {own} and {other} are the
/// pieces, {ahead} is + or -, and {cells} loops over the board.
std::string for_both_sides(std::string_view move) {
  const auto of = [&](std::string_view side, char own, char other, char ahead) {
    return fmt::format(fmt::runtime(move), fmt::arg("side", side), fmt::arg("own", own),
                       fmt::arg("other", other), fmt::arg("ahead", ahead),
                       fmt::arg("cells", each_cell));
  };
  return of("left", 'x', 'o', '+') + of("right", 'o', 'x', '-');
}

/// `move` is the statement's start, and `second` the domino's other cell.
std::string domino(std::string_view move, std::string_view second) {
  return fmt::format(R"({0} {1} if board[r][c] == "." and holds({2}, ".")
  let name = cell(r, c) + "-" + cell({2})
  -> placed(placed(board, r, c, "#"), {2}, "#") as "{{name}}"
)",
                     move, each_cell, second);
}

/// `barred` is the piece that a new one must not touch: {own} or {other}.
Statement colouring(std::string_view barred) {
  const std::string move =
      joined({R"(move {side} {cells} if board[r][c] == "." and not touches(r, c, ")", barred, R"(")
  let name = cell(r, c)
  -> placed(board, r, c, "{own}") as "{{name}}"
)"});
  return on_board(
      with_stones,
      {placing, looking, four_steps,
       "let touches(r, c, piece) = any(holds(r + dr, c + dc, piece) for dr, dc in steps)\n",
       for_both_sides(move)});
}

constexpr std::string_view regions_as_parts = R"(# Each region of empty cells is a game of its own.
given board: grid
state region: grid = regions(board)
)";

}  // namespace

Statement domineering() {
  return on_board(empty_or_blocked, {placing, looking, domino("move left", "r + 1, c"),
                                     domino("move right", "r, c + 1")});
}

Statement cram() {
  Statement it = on_board(
      empty_or_blocked, {placing, looking, domino("move", "r + 1, c"), domino("move", "r, c + 1")});
  it.by_parts =
      joined({regions_as_parts, R"(let filled(cells, r, c) = put(cells, r, put(cells[r], c, "#"))
move for r in range(len(region) - 1) for c in range(len(region[r]))
  if region[r][c] == "." and region[r + 1][c] == "."
  -> regions(filled(filled(region, r, c), r + 1, c))
move for r in range(len(region)) for c in range(len(region[r]) - 1)
  if region[r][c] == "." and region[r][c + 1] == "."
  -> regions(filled(filled(region, r, c), r, c + 1))
)"});
  return it;
}

Statement clobber() {
  return on_board(with_stones, {placing, looking, four_steps,
                                for_both_sides(R"(move {side} {cells} if board[r][c] == "{own}"
  for dr, dc in steps if holds(r + dr, c + dc, "{other}")
  let name = cell(r, c) + "-" + cell(r + dr, c + dc)
  -> placed(placed(board, r, c, "."), r + dr, c + dc, "{own}") as "{{name}}"
)")});
}

// A group has a liberty just where its region, among the empty cells and its own colour, has an
// empty cell.
Statement nogo() {
  constexpr std::string_view liberties =
      R"(let without(cells, stone) = [join(["#" if x == stone else x for x in row], "") for row in cells]
let breathes(cells) = all(any("." in row for row in region) for region in regions(cells))
let is_legal(cells) = breathes(without(cells, "x")) and breathes(without(cells, "o"))
assume is_legal(board)
)";
  return on_board(with_stones,
                  {placing, liberties, for_both_sides(R"(move {side} {cells} if board[r][c] == "."
  let after = placed(board, r, c, "{own}") if is_legal(after)
  let name = cell(r, c)
  -> after as "{{name}}"
)")});
}

Statement amazons() {
  constexpr std::string_view rays =
      R"(let steps = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
let is_free(cells, r, c) = 0 <= r < len(cells) and 0 <= c < len(cells[r]) and cells[r][c] == "."
let reach(cells, r, c) = [(r + k * dr, c + k * dc) for dr, dc in steps
  for k in 1..max(len(cells), len(cells[r]))
  if all(is_free(cells, r + i * dr, c + i * dc) for i in 1..k)]
)";
  return on_board(with_stones,
                  {placing, rays, for_both_sides(R"(move {side} {cells} if board[r][c] == "{own}"
  for to_r, to_c in reach(board, r, c)
  let moved = placed(placed(board, r, c, "."), to_r, to_c, "{own}")
  for arrow_r, arrow_c in reach(moved, to_r, to_c)
  let name = cell(r, c) + "-" + cell(to_r, to_c) + "x" + cell(arrow_r, arrow_c)
  -> placed(moved, arrow_r, arrow_c, "#") as "{{name}}"
)")});
}

Statement toads_and_frogs() {
  return on_board(with_stones,
                  {placing, looking, for_both_sides(R"(move {side} {cells} if board[r][c] == "{own}"
  let to = c {ahead} 2 if holds(r, c {ahead} 1, "{other}") else c {ahead} 1 if holds(r, to, ".")
  let name = cell(r, c)
  -> placed(placed(board, r, c, "."), r, to, "{own}") as "{{name}}"
)")});
}

Statement toppling_dominoes() {
  constexpr std::string_view falling =
      R"(let line_start(row, c) = max([0] + [i + 1 for i in range(c) if row[i] == "."])
let line_end(row, c) = min([len(row)] + [i for i in range(c, len(row)) if row[i] == "."])
let fallen(row, first, last) = row[:first] + "." * (last - first) + row[last:]
)";
  return on_board("Left has x, Right has o, and . is a gap.",
                  {falling, for_both_sides(R"(move {side} {cells} if board[r][c] in "{own}e"
  let name = cell(r, c) + " left"
  -> put(board, r, fallen(board[r], line_start(board[r], c), c + 1)) as "{{name}}"
move {side} {cells} if board[r][c] in "{own}e"
  let name = cell(r, c) + " right"
  -> put(board, r, fallen(board[r], c, line_end(board[r], c))) as "{{name}}"
)")});
}

Statement hackenbush() {
  return {R"(# The stalk is listed from the ground up. Left has x, and Right has o.
state stalk: text
move left for edge in range(len(stalk)) if stalk[edge] in "xe" -> stalk[:edge] as "{edge}"
move right for edge in range(len(stalk)) if stalk[edge] in "oe" -> stalk[:edge] as "{edge}"
)",
          ""};
}

Statement col() { return colouring("{own}"); }

Statement snort() { return colouring("{other}"); }

Statement chomp() {
  constexpr std::string_view bite = R"(let bitten(row, c) = row[:c] + "#" * (len(row) - c)
move for r in range(len(board)) for c in range(len(board[r])) if board[r][c] == "." and r + c > 0
  let name = cell(r, c)
  -> board[:r] + [bitten(row, c) for row in board[r:]] as "{name}"
)";
  return on_board("A cell is . until it is eaten, and then #.", {bite});
}

Statement node_kayles() {
  constexpr std::string_view taking =
      R"(let taken(cells, r, c) = [join(["#" if abs(i - r) + abs(j - c) <= 1 else cells[i][j]
  for j in range(len(cells[i]))], "") for i in range(len(cells))]
)";
  constexpr std::string_view move =
      R"(move for r in range(len(board)) for c in range(len(board[r])) if board[r][c] == "."
  let name = cell(r, c)
  -> taken(board, r, c) as "{name}"
)";
  Statement it = on_board(empty_or_blocked, {taking, move});
  it.by_parts = joined(
      {regions_as_parts, taking,
       R"(move for r in range(len(region)) for c in range(len(region[r])) if region[r][c] == "."
  -> regions(taken(region, r, c))
)"});
  return it;
}

}  // namespace outplay::statements
