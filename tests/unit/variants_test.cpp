#include "outplay/core/wording.hpp"
#include "outplay/outplay.hpp"
#include "support.hpp"

namespace outplay {
namespace {

Answer plain(Game& game, const std::string& position, bool misere = false) {
  return game.solve(position, {.misere = misere, .method = "memo"});
}

/// The winner is the plain rules', and the move leaves a loss.
void expect_plain_winner(Game& game, const std::string& position, bool misere = false) {
  SCOPED_TRACE(game.info().name + " " + position);
  const Answer fast = game.solve(position, {.misere = misere});
  ASSERT_EQ(fast.winner, plain(game, position, misere).winner);
  ASSERT_EQ(fast.move.has_value(), fast.winner == Winner::first && !fast.over);
  if (fast.move) {
    ASSERT_EQ(plain(game, *fast.move->to, misere).winner, Winner::second);
  }
}

TEST(Theorems, HoldOnEverySmallPair) {
  for (const char* name :
       {"wythoff", "euclid", "fibonacci:1", "fibonacci", "fibonacci:3", "fibonacci:4"}) {
    Game game(name);
    for (int a = 0; a <= 21; ++a) {
      for (int b = 0; b <= 13; ++b) expect_plain_winner(game, fmt::format("{} {}", a, b));
    }
  }
  Game moore("moore:2");
  for (int i = 0; i < 256; ++i)
    expect_plain_winner(moore, fmt::format("{} {} {} {}", i % 4, i / 4 % 4, i / 16 % 4, i / 64));
}

TEST(Theorems, AreExactOnHugeNumbers) {
  EXPECT_EQ(solve("wythoff", {165580140, 165580140 + 102334155}).winner, Winner::second);
  EXPECT_EQ(solve("wythoff", {165580141, 165580141 + 102334155}).winner, Winner::first);
  const Integer big = Integer(7).pow(1200);
  for (const auto& [name, position] : std::vector<std::pair<const char*, std::vector<Integer>>>{
           {"wythoff", {big, big * 3}},
           {"wythoff", {big, big + 5}},
           {"euclid", {big, (big * 5) + 3}},
           {"fibonacci", {big}},
           {"fibonacci:5", {big}},
           {"moore:2", {big, big / 3, big / 7, 5}},
           {"staircase", {1, big, 2, big / 3}}}) {
    const Answer answer = solve(name, position);
    ASSERT_TRUE(answer.move) << name;
    EXPECT_EQ(Game(name).review(position, {answer.move->text}).first_mistake, std::nullopt) << name;
    EXPECT_EQ(solve(name, *answer.move->to).winner, Winner::second) << name;
  }
}

TEST(Theorems, FibonacciTakesTheLeastTermOfTheGreedySum) {
  const Integer largest = Integer(3).pow(200);
  for (const int factor : {1, 2, 3, 4, 7, 30}) {
    std::vector<Integer> losing{1};
    for (std::size_t from = 0; losing.back() < largest;) {
      while (losing[from] * factor < losing.back()) ++from;
      losing.push_back(losing.back() + losing[from]);
    }
    std::vector<Integer> heaps;
    for (int heap = 2; heap < 1200; ++heap) heaps.emplace_back(heap);
    Random random(factor);
    for (int i = 0; i < 40; ++i) {
      const auto term = [&] { return losing[2 + (random() % (losing.size() - 5))]; };
      const Integer one = term();
      heaps.insert(heaps.end(), {one - 1, one, one + 1, (one / 3) + 2, (one / 2) + (term() / 2)});
      if (const Integer other = term(); one + other < largest) heaps.push_back(one + other);
    }
    Game game(fmt::format("fibonacci:{}", factor));
    for (const Integer& heap : heaps) {
      Integer least = heap;
      for (auto term = losing.rbegin(); *term != least; ++term) {
        if (*term < least) least -= *term;
      }
      const Answer answer = game.solve(heap.to_string());
      ASSERT_EQ(answer.move ? answer.move->text : heap.to_string(), least.to_string()) << factor;
      ASSERT_EQ(answer.winner == Winner::first, least < heap) << factor;
    }
  }
}

TEST(Theorems, GiveThePublishedAnswers) {
  EXPECT_EQ(solve("termites", "1 2 0 3 7 4 0 9").totals, (std::array<Integer, 2>{17, 9}));
  EXPECT_EQ(solve("ring", "0 1 0 1 0 0 1 0 2 0 0 2 0 2 0").totals, (std::array<Integer, 2>{4, 5}));
  EXPECT_EQ(solve("moore:2", "5 8 10").move->to, "5 5 5");
  EXPECT_EQ(solve("fibonacci:3", "19").move->text, "4");
  EXPECT_EQ(solve("staircase", "1 1 1 1").winner, Winner::second);
  EXPECT_EQ(solve("mock-turtles", std::string(19, 'T') + "H").nim_value, 38);
  EXPECT_EQ(solve("ruler", std::string(15, 'T') + "H").nim_value, 16);
}

TEST(SeveralRows, PlayEveryPickPerfectlyWithTiesAndNegatives) {
  for (const char* name : {"rows", "stacks", "termites", "ring"}) {
    Game game(name);
    for_random_lists(300, 26, [&](std::vector<std::int64_t> cards) {
      const bool wide = cards.size() % 5 == 0;
      for (std::int64_t& card : cards) card = wide ? card : card % 4;
      const auto cut = static_cast<std::ptrdiff_t>(cards.size() / 3);
      const bool nested = game.info().example[0] == '[';
      const std::string position = fmt::format(fmt::runtime(nested ? "[[{}],[{}]]" : "{} 0 {}"),
                                               fmt::join(cards.begin(), cards.begin() + cut, " "),
                                               fmt::join(cards.begin() + cut, cards.end(), " "));
      const Answer fast = game.solve(position, {.line = true});
      const Review review =
          game.review(position, {fast.line->begin(), fast.line->end()}, {.method = "memo"});
      return review.start.score == fast.score && !review.first_mistake && review.over;
    });
  }
}

TEST(SeveralRows, ReadAsPeoplePasteThem) {
  const std::string long_row = "11,22,33,44,55,66,77,88,99,11,22,33,44,55";
  for (const char* form : {"[[1,2],[{}]]", "piles = [[1, 2,], [{}]]", "1 2\n{}\n", "[1,2] [{}]"}) {
    EXPECT_EQ(solve("rows", fmt::format(fmt::runtime(form), long_row)).position,
              "[[1,2],[" + long_row + "]]")
        << form;
  }
  const std::string text = "2\n1 100\n2 1 10";
  Input counted(text);
  counted.count = Count::present;
  EXPECT_EQ(solve("stacks", counted).position, "[[100],[1,10]]");
  for (const char* bad :
       {"[[1],2]", "[1,[2]]", "[[[1]]]", "[[1,,2]]", ",2,9\n3,7,4", "[[1]", "1,000", "2\n1 2\n3"}) {
    EXPECT_TRUE(error_of([&] { solve("rows", bad); }).starts_with("1:")) << bad;
  }
}

TEST(Misere, FlipHasThePublishedLosingRuns) {
  std::vector<int> losing;
  for (int run = 0; run <= 33; ++run) {
    if (solve("flip", std::string(run, '+'), {.misere = true}).winner == Winner::second)
      losing.push_back(run);
  }
  EXPECT_EQ(losing, (std::vector{2, 3, 7, 8, 12, 16, 17, 21, 22, 26, 30, 31}));
}

TEST(Misere, SimplifiedSumsAgreeWithThePlainRules) {
  std::mt19937 random(1);
  for (unsigned code = 1; code < 512 && !HasFailure(); code += 3) {
    Game game(fmt::format("0.{:03o}", code));
    expect_plain_winner(game, fmt::format("{} {} {}", random() % 13, random() % 7, random() % 4),
                        true);
  }
  Game flip("flip");
  for (int run = 20; run < 36; ++run)
    expect_plain_winner(flip, std::string(run, '+') + "-" + std::string(36 - run, '+'), true);
}

TEST(Misere, OneHeapFollowsItsPeriodAndNimFollowsBouton) {
  for (const char* name :
       {"take:1,3,4", "take:2,5,6", "take:3..7", "take:4,9..12", "take:2", "nim-game"}) {
    Game game(name);
    for (const int heap : {0, 1, 2, 3, 4, 9, 255, 256, 257, 600, 601, 602, 603, 604, 605, 606, 607})
      expect_plain_winner(game, std::to_string(heap), true);
  }
  EXPECT_EQ(solve("nim", "1 1", {.misere = true}).winner, Winner::first);
  EXPECT_EQ(solve("nim", "10^50 1 1", {.misere = true}).move->to, "1 1 1");
  EXPECT_EQ(solve("nim-game", "10^50+1 8", {.misere = true}).winner, Winner::second);
  EXPECT_EQ(solve("take:1,3,4", "7*10^50+1", {.misere = true}).winner, Winner::second);
}

TEST(Misere, AppliesToRuleFiles) {
  for (const auto& [name, rules] :
       {std::pair{"take:squares", "state n move for k in 1..isqrt(n) -> n - k*k"},
        {"grundy", "state n move for a in 1..(n-1)//2 -> a & n - a"},
        {"grundy", "state n move for a in 1..n if a * 2 < abs(n) -> a & n - a"}}) {
    Game game = Game::from_rules(rules);
    for (const char* position : {"0", "1", "3", "9", "12", "4 5", "1 1", "6 7"}) {
      const Answer answer = game.solve(position, {.misere = true});
      EXPECT_EQ(answer.winner, solve(name, position, {.misere = true}).winner)
          << rules << " at " << position;
      EXPECT_FALSE(answer.nim_value);
      expect_plain_winner(game, position, true);
    }
  }
}

}  // namespace
}  // namespace outplay
