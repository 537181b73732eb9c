// The pruned searches against canonical forms, which the shared test holds against the plain rules.

#include <random>

#include "outplay/outplay.hpp"
#include "support.hpp"

namespace outplay {
namespace {

struct Family {
  std::string game;
  std::string cells;
  int rows;
  int columns;
  int trials;
};

std::ostream& operator<<(std::ostream& out, const Family& it) {
  return out << it.game << it.rows << 'x' << it.columns;
}

class Pruned : public testing::TestWithParam<Family> {};

TEST_P(Pruned, AgreesWithValuesOnIrregularBoards) {
  const Family& family = GetParam();
  std::mt19937_64 random(1);
  Game values(family.game);
  Game pruned(family.game);
  for (int trial = 0; trial < family.trials; ++trial) {
    std::string board;
    for (int cell = 0; cell < family.rows * family.columns; ++cell) {
      if (cell > 0 && cell % family.columns == 0) board += '/';
      board += family.cells[random() % family.cells.size()];
    }
    if (error_of([&] { values.solve(board, {.winner_only = true, .method = "values"}); }) !=
        "no error")
      continue;
    for (const Side side : {Side::left, Side::right}) {
      const Answer found = pruned.solve(board, {.method = "pruned", .player = side});
      const Answer plain =
          values.solve(board, {.method = "values", .longest_position = 0, .player = side});
      ASSERT_EQ(found.winner, plain.winner) << board;
      // A partizan position may happen to be a nimber, which only its value shows.
      if (!pruned.info().is_partizan) {
        ASSERT_EQ(found.nim_value.value(), plain.nim_value.value()) << board;
      }
      ASSERT_EQ(found.move.has_value(), plain.winner == Winner::first) << board;
      if (!found.move) continue;
      const Options reply{.winner_only = true, .method = "values", .player = opposite(side)};
      ASSERT_EQ(values.solve(*found.move->to, reply).winner, Winner::second) << board;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(
    Boards, Pruned,
    testing::Values(Family{"domineering", "....#", 5, 5, 50},
                    Family{"domineering", "...#", 4, 6, 40}, Family{"domineering", ".", 1, 70, 1},
                    Family{"domineering", "...##", 3, 22, 3}, Family{"cram", "..#", 3, 11, 10},
                    Family{"cram", ".", 1, 66, 1}, Family{"toads-and-frogs", "xo..", 1, 11, 15},
                    Family{"toppling-dominoes", "xoe", 1, 7, 10}, Family{"cram", "...#", 5, 5, 25},
                    Family{"clobber", "xoxo.", 3, 4, 40}, Family{"clobber", "xoxoxo.", 1, 16, 20},
                    Family{"nogo", ".....xo", 3, 4, 15}, Family{"amazons", "....##xo", 3, 4, 15},
                    Family{"col", ".......xo#", 4, 4, 20}, Family{"snort", ".......xo#", 3, 5, 20},
                    Family{"node-kayles", "....#", 4, 6, 20},
                    Family{"node-kayles", ".", 1, 66, 1}));

TEST(PrunedSearch, RuleFilesAgreeWithTheCatalogueOnIrregularBoards) {
  constexpr std::string_view pieces = R"(state g: grid
    let fill(h, r, c) = put(h, r, put(h[r], c, "#"))
    move {} for r in range(len(g) - 1) for c in range(len(g[r])) if g[r][c] + g[r+1][c] == ".."
      -> regions(fill(fill(g, r, c), r + 1, c))
    move {} for r in range(len(g)) for c in range(len(g[r]) - 1) if g[r][c:c+2] == ".."
      -> regions(fill(fill(g, r, c), r, c + 1))
    {})";
  std::mt19937_64 random(3);
  for (const auto& [name, rules] :
       {std::pair("domineering", fmt::format(pieces, "left", "right", "")),
        std::pair("domineering",
                  fmt::format(pieces, "left", "right", "key sorted([g, reversed(g)])")),
        std::pair("cram", fmt::format(pieces, "", "", "")),
        std::pair("cram", fmt::format(pieces, "", "", "key sorted([g, reversed(g)])"))}) {
    Game file = Game::from_rules(rules);
    Game known(name);
    for (int trial = 0; trial < 12; ++trial) {
      std::string board;
      for (int cell = 0; cell < 20; ++cell) {
        if (cell > 0 && cell % 5 == 0) board += '/';
        board += random() % 5 == 0 ? '#' : '.';
      }
      const Side side = trial % 2 == 1 && !known.solve(board).nim_value ? Side::right : Side::left;
      const Answer found = file.solve(board, {.method = "pruned", .player = side});
      const Answer plain = known.solve(board, {.method = "values", .player = side});
      ASSERT_EQ(found.winner, plain.winner) << rules << board;
      if (!known.info().is_partizan) {
        ASSERT_EQ(found.nim_value.value(), plain.nim_value.value()) << rules << board;
      }
      ASSERT_EQ(found.move.has_value(), plain.winner == Winner::first) << rules << board;
      if (!found.move) continue;
      const Side next = found.nim_value ? side : opposite(side);
      ASSERT_EQ(file.solve(*found.move->to, {.player = next}).winner, Winner::second)
          << rules << board;
    }
  }
}

TEST(PrunedSearch, AgreesWithValuesOnSums) {
  const std::array asides{"0",    "1",  "-1",     "2",         "-2",    "1/2",
                          "-3/4", "^*", "{1|-1}", "{2|0||-1}", "nim(3)"};
  std::mt19937_64 random(2);
  Game sum("sum");
  for (int trial = 0; trial < 3; ++trial) {
    std::string board = trial % 2 == 0 ? "domineering(" : "-domineering(";
    for (int cell = 0; cell < 24; ++cell) {
      if (cell > 0 && cell % 6 == 0) board += '/';
      board += cell == trial * 3 ? '#' : '.';
    }
    board += ") + ";
    for (const char* aside : asides) {
      const std::string text = board + aside;
      const Side side = random() % 2 == 0 ? Side::left : Side::right;
      const Answer found = sum.solve(text, {.method = "pruned", .player = side});
      ASSERT_EQ(found.winner,
                sum.solve(text, {.winner_only = true, .method = "values", .player = side}).winner)
          << text;
      const Options reply{.winner_only = true, .method = "values", .player = opposite(side)};
      if (found.move) {
        ASSERT_EQ(sum.solve(*found.move->to, reply).winner, Winner::second) << text;
      }
    }
  }
}

TEST(PrunedSearch, AFullTableAndThreadsChangeNeitherAnswerNorMove) {
  for (const auto& [game, board] : {std::pair("clobber", "2x10"), std::pair("cram", "3x9")}) {
    const Answer alone = solve(game, board, {.method = "pruned", .limits = {.threads = 1}});
    for (const Limits& limits : {Limits{.memory = 4 << 20, .threads = 1}, Limits{.threads = 3}}) {
      const Answer other = solve(game, board, {.method = "pruned", .limits = limits});
      EXPECT_EQ(other.nim_value, alone.nim_value);
      EXPECT_EQ(other.nim_value.has_value(), !Game(game).info().is_partizan);
      EXPECT_EQ(other.move->text, alone.move->text);
    }
  }
}

}  // namespace
}  // namespace outplay
