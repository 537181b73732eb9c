// What other front ends use: matches, listed moves, grids, and positions given as numbers.

#include "outplay/outplay.hpp"
#include "support.hpp"

namespace outplay {
namespace {

Game listed_takes(const std::vector<std::int64_t>& takes) {
  return Game::from_moves({.name = "takes", .moves = [takes](std::int64_t heap) {
                             std::vector<ListedRules::Step> steps;
                             for (const std::int64_t take : takes) {
                               if (take <= heap) steps.push_back({heap - take});
                             }
                             return steps;
                           }});
}

TEST(ListedMoves, AgreeWithTheHeapEngine) {
  Game listed = listed_takes({1, 3, 4});
  Game engine("take:1,3,4");
  const Table table = listed.table(60);
  for (std::uint64_t heap = 0; heap <= 60; ++heap) {
    EXPECT_EQ(table[heap], engine.solve({heap}).nim_value) << heap;
    EXPECT_EQ(listed.solve({heap}, {.misere = true}).winner,
              engine.solve({heap}, {.misere = true}).winner);
  }
  EXPECT_EQ(listed.period().period, engine.period().period);
}

TEST(ListedMoves, MayCycle) { EXPECT_EQ(listed_takes({0, 1}).solve({1}).winner, Winner::draw); }

TEST(Match, RefusesToGoPastEitherEnd) {
  Game game("nim-game");
  const std::unique_ptr<Match> match = game.start({2});
  EXPECT_THROW(match->undo(), Error);
  EXPECT_EQ(match->play_best().text, "2");
  EXPECT_THROW(match->play_best(), Error);
  match->undo();
  EXPECT_EQ(match->answer({}).position, "2");
}

TEST(Sample, DependsOnItsSeedAlone) {
  const Game cards("cards");
  EXPECT_EQ(cards.sample(9, 1), Game("cards").sample(9, 1));
  EXPECT_NE(cards.sample(9, 1), cards.sample(9, 2));
  EXPECT_EQ(solve("cards", cards.sample(9, 1), {.line = true}).line->size(), 9U);
  EXPECT_THROW(cards.sample(UINT64_MAX, 1), Error);
}

TEST(Grid, OfTwoHeapsAgreesWithThePlainRules) {
  for (const char* name : {"wythoff", "euclid"}) {
    Game game(name);
    const Grid grid = game.grid(12);
    for (std::size_t cell = 0; cell < grid.values.size(); ++cell)
      EXPECT_EQ(grid.winner(cell), game.solve({cell / 13, cell % 13}, {.method = "memo"}).winner);
  }
}

TEST(Explanation, HoldsThePartsAndTheTableAsNumbers) {
  const auto parts = solve("flip", "++-++++", {.explain = true}).explanation->parts;
  ASSERT_EQ(parts.size(), 2U);
  EXPECT_EQ(parts[1].size, 4);
  EXPECT_EQ(parts[1].nim_value, 2);
  const std::vector<std::vector<Integer>> leads{{1, 4, -2}, {5, 3}, {2}};
  EXPECT_EQ(solve("cards", {1, 5, 2}, {.explain = true, .method = "table"}).explanation->table,
            leads);
}

}  // namespace
}  // namespace outplay
