// The test that every game goes through: each method against the plain rules.

#include "outplay/games/catalogue.hpp"

#include <algorithm>
#include <cctype>

#include "support.hpp"

namespace outplay {
namespace {

class EveryGame : public testing::TestWithParam<std::string> {
 protected:
  Answer solve(const std::string& position, const std::string& method, bool line = false) {
    return game->solve(position, {.moves = true, .line = line, .misere = misere, .method = method});
  }

  static const RatedMove* find_move(const Answer& answer, std::string_view text) {
    const auto found = std::find_if(answer.moves->begin(), answer.moves->end(),
                                    [&](const RatedMove& move) { return move.text == text; });
    return found == answer.moves->end() ? nullptr : &*found;
  }

  static void expect_same(const Result& found, const Result& plain) {
    EXPECT_EQ(found.winner, plain.winner);
    EXPECT_EQ(found.score, plain.score);
    if (found.nim_value && plain.nim_value) {
      EXPECT_EQ(*found.nim_value, *plain.nim_value);
    }
  }

  /// The result, the move, every rated move, and every move of the line.
  void hold_against_memo(const std::string& position, const std::string& method) {
    SCOPED_TRACE(method + " on '" + position + "'");
    const Answer found = solve(position, method, true);
    Answer plain = solve(position, "memo");
    expect_same(found, plain);
    EXPECT_EQ(found.totals, plain.totals);
    EXPECT_EQ(found.position, position);
    EXPECT_EQ(found.over, plain.moves->empty());

    ASSERT_EQ(found.moves->size(), plain.moves->size());
    for (std::size_t i = 0; i < found.moves->size(); ++i) {
      const RatedMove& move = (*found.moves)[i];
      expect_same(move, (*plain.moves)[i]);
      EXPECT_EQ(move.best, (*plain.moves)[i].best);
      EXPECT_EQ(find_move(found, move.text), &move) << "two moves are called " << move.text;
      EXPECT_EQ(move.text.find(','), std::string::npos);
    }

    ASSERT_EQ(found.move.has_value(), plain.move.has_value());
    if (found.move) {
      ASSERT_NE(find_move(plain, found.move->text), nullptr) << found.move->text;
      EXPECT_EQ(found.move->to, find_move(plain, found.move->text)->to);
      EXPECT_EQ(found.move->text, *found.line->begin());
    }
    for (const std::string_view text : *found.line) {
      const RatedMove* move = find_move(plain, text);
      ASSERT_NE(move, nullptr) << text << " is illegal in " << plain.preview;
      ASSERT_TRUE(move->best) << text << " is a mistake in " << plain.preview;
      plain = solve(*move->to, "memo");
    }
    EXPECT_TRUE(plain.moves->empty()) << "the line stops early, at " << plain.preview;
  }

  std::unique_ptr<AnyGame> game = find_game(GetParam());
  Random random{1};
  bool misere = false;
};

TEST_P(EveryGame, EachMethodAgreesWithThePlainRules) {
  for (const std::string& method : game->info().methods) {
    const std::uint64_t largest = method == "brute" ? 7 : 14;
    for (std::uint64_t size = 0; size <= largest && !HasFailure(); ++size) {
      for (int i = 0; i < 6; ++i) hold_against_memo(game->sample(size, random), method);
    }
  }
}

TEST_P(EveryGame, MiserePlayAgreesWithThePlainRulesAndHasNoNimValue) {
  if (game->solve(game->info().example, {}).score) {
    EXPECT_NE(error_of([&] { game->solve(game->info().example, {.misere = true}); }), "no error");
    return;
  }
  misere = true;
  for (std::uint64_t size = 0; size <= 17 && !HasFailure(); ++size) {
    for (int i = 0; i < 4; ++i) {
      const std::string position = game->sample(size, random);
      hold_against_memo(position, size < 8 && i == 0    ? "brute"
                                  : size < 12 && i == 1 ? "retrograde"
                                                        : "auto");
      const Answer answer = game->solve(position, {.explain = true, .misere = true});
      EXPECT_FALSE(answer.nim_value);
      EXPECT_TRUE(!answer.over || answer.winner == Winner::first);
    }
  }
}

TEST_P(EveryGame, EachMethodExplainsItselfAndItsCost) {
  for (const std::string& method : game->info().methods) {
    for (std::uint64_t size = 0; size <= 7; ++size) {
      const auto explanation =
          game->solve(game->sample(size, random), {.explain = true, .method = method}).explanation;
      ASSERT_TRUE(explanation);
      EXPECT_FALSE(explanation->steps.empty() || explanation->time.empty() ||
                   explanation->space.empty());
    }
  }
}

TEST_P(EveryGame, AMatchTakesEveryListedMoveAndRatesItAlike) {
  for (std::uint64_t size = 0; size <= 9; ++size) {
    const std::string position = game->sample(size, random);
    const auto match = game->start(position, {});
    const Answer listed = solve(position, "auto");
    for (const RatedMove& move : *listed.moves) {
      const Turn turn = match->play(move.text);
      expect_same(turn, move);
      EXPECT_EQ(turn.best, move.best) << move.text << " on " << position;
      EXPECT_EQ(match->answer({}).position, move.to);
      match->undo();
    }
    while (!match->is_over()) ASSERT_TRUE(match->play_best().best) << position;
  }
}

TEST_P(EveryGame, ItsExampleHasAMove) { EXPECT_FALSE(game->solve(game->info().example, {}).over); }

std::string test_name(const testing::TestParamInfo<std::string>& game) {
  std::string name = game.param;
  std::replace_if(name.begin(), name.end(), [](char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EveryGame, testing::ValuesIn(catalogue_names()), test_name);

}  // namespace
}  // namespace outplay
