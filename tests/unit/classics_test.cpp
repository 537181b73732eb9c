#include <algorithm>

#include "outplay/outplay.hpp"
#include "outplay/render/sink.hpp"
#include "support.hpp"

namespace outplay {
namespace {

using Cards = std::vector<std::int64_t>;

/// The nim value of every board of `cells` cells, straight from the rules.
std::vector<int> flip_values(int cells) {
  std::vector<int> values(std::size_t{1} << cells);
  for (std::size_t board = 0; board < values.size(); ++board) {
    unsigned seen = 0;
    for (int i = 0; i + 1 < cells; ++i) {
      if (((board >> i) & 3) == 3) seen |= 1U << values[board ^ (3U << i)];
    }
    values[board] = __builtin_ctz(~seen);
  }
  return values;
}

TEST(Flip, EverySmallBoardHasItsValueAndItsLeftmostWinningMove) {
  Game flip("flip");
  for (int cells = 0; cells <= 14; ++cells) {
    const std::vector<int> values = flip_values(cells);
    for (std::size_t bits = 0; bits < values.size(); ++bits) {
      std::string board;
      std::string leftmost = "none";
      for (int i = cells - 1; i >= 0; --i) {
        board.insert(0, 1, ((bits >> i) & 1) != 0 ? '+' : '-');
        if (((bits >> i) & 3) == 3 && values[bits ^ (3U << i)] == 0) leftmost = std::to_string(i);
      }
      const Answer answer = flip.solve(board);
      ASSERT_EQ(answer.nim_value, values[bits]) << board;
      ASSERT_EQ(answer.move ? answer.move->text : "none", leftmost) << board;
    }
  }
}

TEST(Flip, LosingRunsAreThePublishedOnes) {
  std::vector<int> losing;
  for (int run = 0; run <= 60; ++run) {
    if (solve("flip", std::string(run, '+')).winner == Winner::second) losing.push_back(run);
  }
  EXPECT_EQ(losing, (std::vector{0, 1, 5, 9, 15, 21, 25, 29, 35, 39, 43, 55, 59}));
}

TEST(Flip, LongBoardsAgreeWithAPlainTableOfRunsOnEveryTarget) {
  std::vector<unsigned> run_value(1501);
  for (std::size_t n = 2; n < run_value.size(); ++n) {
    unsigned seen = 0;
    for (std::size_t a = 0; a + 2 <= n; ++a) seen |= 1U << (run_value[a] ^ run_value[n - 2 - a]);
    run_value[n] = __builtin_ctz(~seen);
  }
  const auto value = [&](const std::string& board) {
    unsigned total = 0;
    for (std::size_t at = 0, end = 0; at <= board.size(); at = end + 1) {
      end = std::min(board.find('-', at), board.size());
      total ^= run_value[end - at];
    }
    return total;
  };
  on_every_target([&] {
    std::mt19937 random(1);
    for (int trial = 0; trial < 150; ++trial) {
      std::string board(trial % 3 == 0 ? 64 * (random() % 8) : random() % 1500, '+');
      const unsigned rarity = 2U << (random() % 10);
      for (char& cell : board) cell = random() % rarity == 0 ? '-' : '+';
      const Answer answer = solve("flip", board, {.line = true});
      ASSERT_EQ(answer.nim_value, value(board)) << board;
      for (std::size_t i = 0; answer.move && i < std::stoul(answer.move->text); ++i) {
        if (board.substr(i, 2) != "++") continue;
        ASSERT_NE(value(std::string(board).replace(i, 2, "--")), 0U) << board;
      }
      for (const std::string_view move : *answer.line) {
        const std::size_t cell = std::stoul(std::string(move));
        const bool winning = value(board) != 0;
        ASSERT_EQ(board.substr(cell, 2), "++");
        ASSERT_EQ(value(board.replace(cell, 2, "--")) == 0, winning);
      }
      ASSERT_EQ(board.find("++"), std::string::npos);
    }
  });
}

TEST(NimGame, TakesTheRemainderModuloFourAtAnySize) {
  for (const Integer& base : {Integer(0), Integer(1) << 63, Integer(10).pow(99'999)}) {
    EXPECT_EQ(solve("nim-game", {base}).winner, Winner::second);
    for (int extra = 1; extra <= 3; ++extra) {
      EXPECT_EQ(solve("nim-game", {base + extra}).move->text, std::to_string(extra));
    }
  }
  EXPECT_EQ(solve("nim-game", {5, 7, 2, 5}).nim_value, 1 ^ 3 ^ 2 ^ 1);
}

TEST(NimGame, AGameAMillionMovesDeepDoesNotOverflowTheStack) {
  EXPECT_EQ(solve("nim-game", "3000002", {.method = "memo"}).nim_value, 2);
}

/// Does the answer have the table's score, and does each of its picks keep that score?
bool plays_perfectly(const Cards& row, const std::string& method) {
  const std::size_t n = row.size();
  std::vector<std::vector<Int128>> best(n + 1, std::vector<Int128>(n + 1));
  for (std::size_t i = n; i-- > 0;) {
    for (std::size_t j = i + 1; j <= n; ++j) {
      best[i][j] = std::max(row[i] - best[i + 1][j], row[j - 1] - best[i][j - 1]);
    }
  }
  const Answer answer = solve("cards", row, {.line = true, .method = method});
  std::array<Integer, 2> totals;
  std::size_t i = 0;
  std::size_t j = n;
  for (const std::uint32_t pick : *answer.picks) {
    const Int128 before = best[i][j];
    totals[(n - (j - i)) % 2] += row[pick];
    if (pick != i && pick != j - 1) return false;
    pick == i ? ++i : --j;
    if (row[pick] - best[i][j] != before) return false;
  }
  return i == j && answer.score == Integer::from_wide(best[0][n]) && answer.totals == totals;
}

TEST(Cards, EverySmallRowIsPlayedPerfectly) {
  for (std::size_t n = 0, rows = 1; n <= 7; ++n, rows *= 4) {
    for (std::size_t code = 0; code < rows; ++code) {
      Cards row;
      for (std::size_t i = 0; i < n; ++i)
        row.push_back(static_cast<int>((code >> (2 * i)) & 3) - 1);
      ASSERT_TRUE(plays_perfectly(row, "merge")) << testing::PrintToString(row);
    }
  }
}

TEST(Cards, RandomRowsArePlayedPerfectlyOnEveryTarget) {
  on_every_target([] {
    for_random_lists(40, 250, [](const Cards& wide) {
      Cards narrow = wide;
      for (std::int64_t& card : narrow) card %= 7;
      return plays_perfectly(wide, "merge") && plays_perfectly(wide, "table") &&
             plays_perfectly(narrow, "merge") && plays_perfectly(narrow, "table");
    });
  });
}

TEST(Cards, TotalsAreExactBeyond64Bits) {
  for (const char* method : {"merge", "table", "memo", "brute"}) {
    EXPECT_TRUE(plays_perfectly({INT64_MAX, INT64_MIN, INT64_MAX, INT64_MIN}, method));
    EXPECT_TRUE(plays_perfectly({INT64_MIN}, method));
  }
  EXPECT_EQ(solve("cards", "2^63-1 -2^63").score->to_string(), "18446744073709551615");
}

TEST(Methods, CountThePositionsThatTheyVisit) {
  EXPECT_EQ(solve("cards", "1 2 3 4", {.method = "table"}).visited, 10U);
  // The root, 2 + 4 + 8 shorter rows, and the empty row after each of the last 8.
  EXPECT_EQ(solve("cards", "1 2 3 4", {.method = "brute"}).visited, 23U);
  EXPECT_EQ(solve("nim-game", "10", {.method = "memo"}).visited, 11U);
}

TEST(Methods, StopAtTheirBudget) {
  const std::string board(400, '+');
  Options options{.method = "memo"};
  options.limits.memory = 1 << 20;
  EXPECT_TRUE(error_of([&] { solve("flip", board, options); }).starts_with("Out of memory (1 MiB"));
  options = {.method = "brute"};
  options.limits.cancelled = [] { return true; };
  EXPECT_TRUE(error_of([&] { solve("flip", board, options); }).starts_with("Interrupted after"));
}

TEST(Integers, AgreeWithWideArithmetic) {
  for_random_lists(200, 100, [](const Cards& numbers) {
    for (std::size_t i = 1; i < numbers.size(); ++i) {
      const Int128 a = numbers[i - 1];
      const Int128 b = numbers[i];
      const Integer x = numbers[i - 1];
      const Integer y = numbers[i];
      if (x + y != Integer::from_wide(a + b) || x - y != Integer::from_wide(a - b) ||
          x * y != Integer::from_wide(a * b) || (x * y < x) != (a * b < a) ||
          (b != 0 && x * y / y != x) || (x * x).isqrt() != std::max(x, -x) ||
          (a != 0 && (x * x - 1).isqrt() != std::max(x, -x) - 1)) {
        return false;
      }
    }
    return true;
  });
}

TEST(Integers, AreWrittenToASinkAsTheLibraryWritesThem) {
  std::string written;
  std::string expected;
  Sink sink([&](std::string_view text) { written += text; });
  for (std::int64_t n = -20; n < 200'000'000; n += n < 20'000 ? 1 : 9'999) {
    sink << n << ' ';
    expected += std::to_string(n) + ' ';
  }
  sink.flush();
  EXPECT_TRUE(written == expected);
}

TEST(Integers, AreWrittenAsTheyWereRead) {
  std::string digits = "9";
  for (int i = 0; i < 300; ++i) {
    EXPECT_EQ(Integer::from_digits(digits).to_string(), digits);
    digits += static_cast<char>('0' + (i * i % 10));
  }
  EXPECT_EQ((Integer(10).pow(100) + 7).brief(), "1000000000…000007 (101 digits)");
  EXPECT_EQ((Integer(10).pow(100) - 1).brief(), "9999999999…999999 (100 digits)");
}

}  // namespace
}  // namespace outplay
