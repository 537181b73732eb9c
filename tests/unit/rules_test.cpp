#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/outplay.hpp"
#include "support.hpp"

namespace outplay {
namespace {

/// The fast path against the plain memo: the value, and that its move is a legal, winning one.
void expect_like_memo(Game& game, const std::string& position) {
  SCOPED_TRACE(game.info().rules + " at " + position);
  const Answer fast = game.solve(position);
  const Answer plain = game.solve(position, {.moves = true, .method = "memo"});
  ASSERT_EQ(fast.nim_value, plain.nim_value);
  ASSERT_EQ(fast.move.has_value(), plain.move.has_value());
  if (!fast.move) return;
  ASSERT_TRUE(std::any_of(plain.moves->begin(), plain.moves->end(), [&](const RatedMove& move) {
    return move.text == fast.move->text && move.to == fast.move->to && move.best;
  })) << fast.move->text;
}

TEST(RuleFiles, OfManyPartsPlayTheLineThatFreshSolvingGives) {
  std::mt19937 random(1);
  for (const char* rules : {"state n; move for k in 1..isqrt(n) -> n - k*k",
                            "state n; move for k in 1..n if k != 3 * n -> n - k",
                            "state n; move for k in 1..n if k * k > 0 -> n - k",
                            "state n; move for k in 1..2 for a in 0..n-k -> a & n - k - a",
                            "state n; move for d in divisors(n) if 1 < d < n -> [n // d] * d"}) {
    Game game = Game::from_rules(rules);
    for (int trial = 0; trial < 12; ++trial) {
      std::vector<std::int64_t> heaps(2 + (random() % 5));
      for (std::int64_t& heap : heaps)
        heap = static_cast<std::int64_t>(random() % (trial < 10 ? 14 : 80));
      Answer now = game.solve(heaps, {.moves = true, .line = true});
      const Line line = now.line.value();
      for (const std::string_view text : line) {
        const Move expected = now.move ? *now.move : now.moves->at(0);
        ASSERT_EQ(text, expected.text) << rules << " at " << now.preview;
        now = game.solve(*expected.to, {.moves = !game.solve(*expected.to).move});
      }
      EXPECT_TRUE(now.over);
    }
  }
}

TEST(RuleFiles, ThatGoToTheHeapEngineKeepTheirMeaning) {
  // Each rule ends, whatever fills its holes; only some are heap games.
  const std::vector<std::string> shapes{
      "move if n >= # + 1 -> n - # - 1",
      "move if n > # + 2 -> n - 2",
      "move for k in 1+#..min(#+2, n - #) -> n - k",
      "move for k in [1, #+1, 4] if k <= n and n >= # -> n - k",
      "move for m in #..n-#-1 -> m",
      "move for k in range(1, n) if k != # -> n - k",
      "move for k in 1..n // 2 -> n - k",
      "move for k in 2..n if k < 3 + # -> n - k",
      "move let t = 1 + # for a in #..n-t-# -> a & n - t - a",
      "move for a in 1..(n - #) // 2 -> a & n - a",
      "move for k in 1..2 for a in #..(n - k - #) // 2 -> n - k - a & a",
      "move for a in 1..n-1 if a != n - a -> a & n - a",
      "move for a in #..n-1 if n - 1 - a < a -> a & n - 1 - a",
      "move for a in 0..min(n - 2, # + 1) -> a & n - 2 - a"};
  std::mt19937 random(1);
  int handed_over = 0;
  for (int trial = 0; trial < 200 && !HasFailure(); ++trial) {
    std::string rules = "state n";
    for (int i = 0; i <= trial % 3; ++i) {
      std::string rule = shapes[random() % shapes.size()];
      const bool alike = rule.starts_with("move if n >=");
      for (char digit = '0' + (random() % 3); char& c : rule) {
        if (c == '#') c = alike ? digit : '0' + (random() % 3);
      }
      rules += "; " + rule;
    }
    Game game = Game::from_rules(rules);
    handed_over += game.solve("5").method == "nim-values" ? 1 : 0;
    for (int heap = 0; heap <= 9; ++heap) expect_like_memo(game, std::to_string(heap));
    expect_like_memo(game, "4 5");
  }
  EXPECT_GT(handed_over, 25);
}

TEST(RuleFiles, ReachHugeHeapsAndBoardsThroughTheHeapEngine) {
  Game takes = Game::from_rules("given takes: list state n move for k in takes if k <= n -> n - k");
  EXPECT_EQ(takes.solve("[1,3,4] 10^18+3").move->text, "4");
  Game flip = Game::from_rules(R"(state board: text move "++" -> "--")");
  const std::string board(1'000'000, '+');
  EXPECT_EQ(flip.solve(board).nim_value, solve("flip", board).nim_value);
  EXPECT_EQ(flip.period().period, (Period{53, 34, 0}));
  Game mixed = Game::from_rules(R"(state s: text move "aa" -> "b" move "aaa" -> "cbcc")");
  for (const char* text : {"", "aaaaaaaaa", "aabaaaaca", "baaaaabaaa"})
    expect_like_memo(mixed, text);
  EXPECT_EQ(Game::from_rules("state n move if n % 7 -> n - 1").period().proof->argument,
            PeriodProof::Argument::induction);
}

TEST(RuleFiles, WithCyclesAgreeWithPlayingEverLonger) {
  Game game = Game::from_rules(
      "given next: list[list], extra: list state v move for w in next[v] -> w again if extra[w]");
  std::mt19937 random(1);
  for (int trial = 0; trial < 150; ++trial) {
    const std::size_t size = 2 + (random() % 9);
    std::vector<std::vector<std::size_t>> next(size);
    std::vector<int> extra(size);
    std::string graph;
    for (std::size_t v = 0; v < size; ++v) {
      for (unsigned moves = random() % 4; moves > 0; --moves) next[v].push_back(random() % size);
      extra[v] = random() % 5 == 0 ? 1 : 0;
      graph += fmt::format("[{}]", fmt::join(next[v], ","));
    }
    const std::string givens =
        fmt::format("next = [{}], extra = [{}]", graph, fmt::join(extra, ","));
    // After round r, exactly the games of at most r moves are known.
    std::vector<Result> known(size, Result{Winner::draw});
    for (std::uint64_t round = 0; round <= size; ++round) {
      const std::vector<Result> before = known;
      for (std::size_t v = 0; v < size; ++v) {
        const auto gives = [&](Winner result) {
          return [&, result](std::size_t w) {
            return before[w].winner == (extra[w] != 0 ? result : opposite(result));
          };
        };
        const bool wins = std::any_of(next[v].begin(), next[v].end(), gives(Winner::first));
        if (known[v].length ||
            (!wins && !std::all_of(next[v].begin(), next[v].end(), gives(Winner::second))))
          continue;
        known[v] = Result::of_win(wins);
        known[v].length = round;
      }
    }
    game.fix(givens);
    const Grid table = game.grid(size - 1);
    for (std::size_t v = 0; v < size; ++v) {
      const std::string position = fmt::format("{}, v = {}", givens, v);
      const Answer timed = game.solve(position, {.line = true, .length = true});
      ASSERT_EQ(timed.winner, known[v].winner) << position;
      ASSERT_EQ(timed.length, known[v].length) << position;
      ASSERT_EQ(timed.line->size(), timed.length.value_or(timed.line->size())) << position;
      ASSERT_EQ(game.solve(position, {.line = true}).winner, known[v].winner) << position;
      ASSERT_EQ(game.solve(position, {.winner_only = true}).winner, known[v].winner) << position;
      ASSERT_EQ(table.winner(v), known[v].winner) << position;
    }
  }
}

TEST(RuleFiles, ThatFillAGrowingTableAgreeWithTheBuiltInGames) {
  Game ends = Game::from_rules(
      "given row: list, shift state i = shift, j = len(row) + shift "
      "move if i < j -> i + 1, j gain row[i - shift] move if i < j -> i, j - 1 gain row[j - 1 - "
      "shift]");
  for_random_lists(30, 300, [&](std::vector<std::int64_t> row) {
    for (std::int64_t& card : row) card %= 1000;
    const std::int64_t shift =
        std::array<std::int64_t, 4>{0, -77, INT64_MIN + 1, INT64_MAX - 400}.at(row.size() % 4);
    return ends.solve(fmt::format("[{}] {}", fmt::join(row, ","), shift)).totals ==
           solve("cards", row).totals;
  });
  const Table squares =
      Game::from_rules("state n move for k in 1..isqrt(n) -> n - k*k").table(5000);
  Game("take:squares").table(5000).for_each(0, 5000, [&](auto heap, auto value) {
    ASSERT_EQ(squares[heap], value);
  });
}

TEST(RuleFiles, NameThePlaceAndTheCureOfAMistake) {
  const std::vector<std::array<std::string, 3>> mistakes{
      {"state n\nmvoe -> n", "2:1", "Did you mean 'move'?"},
      {"state stones\nmove -> stone - 1", "2:9", "Did you mean 'stones'?"},
      {"state n\nmove for k in 1..isqr(n) -> n", "2:18", "Did you mean 'isqrt'?"},
      {"state n\nmove if n > 0\nmove -> n", "2:14", "'->'"},
      {"state n\nmove -> n - 1 if n > 0", "2:23", "before its '->'"},
      {"state n\nmove if n = 1 -> 0", "2:11", "=="},
      {"state n\nmove -> n / 2", "2:11", "//"},
      {"state n\nmove -> 10^18", "2:11", "**"},
      {"state n\nmove if n & 1 -> 0", "2:11", "bitand"},
      {"state a, b\nmove -> a", "2:9", "a and b"},
      {"state n\nmove -> \"x\"", "2:9", "is a text"},
      {"given xs\nstate n\nmove -> xs[0]", "3:11", "given xs: list"},
      {"state n\nlet f(x) = f(x)\nmove -> f(n)", "2:12", "called itself"},
      {"state n\nmove -> 1 & 2 gain 1", "2:13", "nim values"},
      {"state n\nmove -> n as \"a,b\"", "2:14", "comma"},
      {"state n\nmove -> " + std::string(100'000, '('), "2:59", "nest"},
      {"state n\nmove -> 6 // (n - 3)", "2:11", "divides by zero, at the position 3"},
      {"state n\nmove -> n * n", "2:11", "64 bits, at the position 1853020188851841"},
      {"state n\nmove -> [1, 2][n]", "2:15", "Index 3 is outside 2 elements"},
      {"state n\nmove if n -> [0, 1][2 - n]", "2:20", "Index -1"},
      {"state n\nmove -> ints(n)", "2:9", "Did you mean 'int'?"},
      {"state n\nmove -> foo(n)", "2:9", "defined. Define it"},
  };
  for (const auto& [rules, place, cure] : mistakes) {
    const std::string error = error_of([&, text = rules] { Game::from_rules(text).solve("3"); });
    EXPECT_TRUE(error.starts_with(place + ":") && error.find(cure) != std::string::npos)
        << rules.substr(0, 60) << " gave " << error;
  }
}

TEST(RuleFiles, AreNeverAnsweredUnsoundly) {
  for (const char* rules : {"state n move -> 1 - n gain 1", "state n move if n -> n & 0"}) {
    EXPECT_TRUE(
        error_of([&] { Game::from_rules(rules).solve("1"); }).starts_with("Play can return"));
  }
  EXPECT_TRUE(error_of([] {
                Game::from_rules("state n move -> n").solve("1 2");
              }).starts_with("Play can return"));
  EXPECT_TRUE(error_of([] {
                Game::from_rules("state n move if n -> n - 1 gain 2**62 again").solve("2");
              }).starts_with("A score"));
}

TEST(RuleFiles, StopAtTheBudget) {
  Options options;
  options.limits.memory = 4 << 20;
  for (const char* rules : {"state n move -> n + 1", "state n move if [0] * 10**7 -> n",
                            "state n, s = \"\" move -> n, s + \"x\""}) {
    EXPECT_TRUE(
        error_of([&] { Game::from_rules(rules).solve("1", options); }).starts_with("Out of memory"))
        << rules;
  }
  options.limits.cancelled = [] { return true; };
  EXPECT_TRUE(
      error_of([&] {
        Game::from_rules("state n move for k in 1..10**18 if k % 2 > 2 -> n").solve("1", options);
      }).starts_with("Interrupted"));
}

TEST(RuleFiles, ReadTheirInputsAsPeoplePasteThem) {
  Game game =
      Game::from_rules("\xEF\xBB\xBFgiven k,\txs: list\r\nstate s: text\r\nmove if 0 -> s\r\n");
  for (const char* text :
       {"k = 3, xs = [1,2], s = \"ab\"", "Input: s = “ab”, k = 3, xs = [1, 2,]", "3 [1,2] ab",
        "3\n1 2\nab\n", R"({"xs": [1, 2], "k": 3, "s": "ab"})", "xs = 1, 2, k = 3; 'ab' # done"}) {
    EXPECT_EQ(game.solve(text).position, "k = 3, xs = [1,2], s = \"ab\"") << text;
  }
  const std::string odd = R"(k = 0, xs = [], s = "a #\"'\\")";
  EXPECT_EQ(game.solve(odd).position, odd);
  EXPECT_EQ(error_of([&] { game.solve("k = 3, xz = [1]"); }).substr(0, 46),
            "1:8: The game has no 'xz'. Did you mean 'xs'? ");
  EXPECT_TRUE(error_of([&] { game.solve("3 [1]"); }).starts_with("The position lacks 's'"));
  EXPECT_TRUE(error_of([&] { game.solve("1,000 [1] a"); }).starts_with("1:1: '1,000'"));
}

}  // namespace
}  // namespace outplay
