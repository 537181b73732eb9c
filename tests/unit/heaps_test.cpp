#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/outplay.hpp"
#include "outplay/theory/heaps/move_finder.hpp"
#include "outplay/theory/heaps/repetition.hpp"
#include "support.hpp"

namespace outplay {
namespace {

using Values = std::vector<std::uint64_t>;
using Digits = std::vector<std::uint8_t>;
using Status = PeriodAnswer::Status;

/// The slow twin: the least value that no move has, with no cleverness.
Values plain_values(const HeapRules& rules, std::size_t to) {
  const std::vector<std::uint32_t> takes = rules.to_one.members_to(to);
  Values g;
  for (std::size_t n = 0; n <= to; ++n) {
    std::vector<char> marks((4 * n) + 4);
    char* const seen = marks.data();
    const std::uint64_t* const v = g.data();
    seen[0] = rules.to_none.contains(n) ? 1 : 0;
    for (std::size_t i = 0; i < takes.size() && takes[i] < n; ++i) seen[v[n - takes[i]]] = 1;
    for (const std::size_t k : rules.to_two) {
      for (std::size_t a = 1; (2 * a) + k + (rules.unequal ? 1 : 0) <= n; ++a)
        seen[v[a] ^ v[n - k - a]] = 1;
    }
    for (const std::size_t k : rules.to_three) {
      for (std::size_t a = 1; a < n; ++a) {
        for (std::size_t b = a; a + (2 * b) + k <= n; ++b) seen[v[a] ^ v[b] ^ v[n - k - a - b]] = 1;
      }
    }
    g.push_back(std::find(marks.begin(), marks.end(), 0) - marks.begin());
  }
  return g;
}

Values values_of(const HeapRules& rules, std::size_t to, unsigned threads = 2) {
  const Limits limits{.threads = threads};
  Budget budget(limits);
  NimSequence sequence(rules);
  sequence.cover(to, budget, true);
  Values values(to + 1);
  sequence.read(0, values);
  return values;
}

/// Runs a generator in uneven pieces with a fixed team, whatever the machine has.
Values generated(Generator& generator, std::size_t to, unsigned threads) {
  ValueList list;
  list.reserve(to + 1);
  while (list.size() <= to) {
    const std::uint64_t end = std::min<std::uint64_t>(to + 1, (list.size() * 4 / 3) + 77);
    generator.prepare(list, end);
    generator.extend(list, (list.size() + end) / 2, threads);
    generator.extend(list, end, threads);
  }
  return list.visit([](auto all) { return Values(all.begin(), all.end()); });
}

HeapRules takes(std::vector<TakeSet::Range> ranges) {
  return HeapRules::subtraction(TakeSet(std::move(ranges)));
}

TakeSet random_takes(std::mt19937& random, unsigned largest) {
  std::vector<TakeSet::Range> ranges(1 + (random() % 4));
  for (auto& [first, last] : ranges) {
    first = 1 + (random() % largest);
    last = first + (random() % 3 == 0 ? random() % 6 : 0);
  }
  return TakeSet(ranges);
}

HeapRules lasker() {
  HeapRules rules = HeapRules::subtraction(TakeSet().complement());
  rules.to_two = {0};
  return rules;
}

TEST(NimValues, OfEveryShortOctalCodeAreThePlainOnes) {
  for (unsigned code = 0; code < 1024; ++code) {
    const auto digit = [&](int i) { return static_cast<std::uint8_t>((code >> (3 * i)) & 7); };
    const HeapRules rules = HeapRules::from_digits(
        {static_cast<std::uint8_t>(4 * digit(3)), digit(2), digit(1), digit(0)});
    const std::size_t to = code % 8 == code / 8 % 8 ? 2500 : 600;
    ASSERT_EQ(values_of(rules, to), plain_values(rules, to)) << rules.to_string();
  }
}

TEST(NimValues, OfHardOctalGamesAreThePlainOnesOnEveryTargetAndTeam) {
  std::vector<HeapRules> games{{.to_two = {0}, .unequal = true}};
  for (const Digits& digits : {Digits{0, 6},
                               {0, 1, 6},
                               {0, 1, 0, 6},
                               {0, 1, 0, 4},
                               {0, 4, 5, 4},
                               {0, 3, 7, 6},
                               {0, 7, 6},
                               {0, 1, 2, 7},
                               {4, 4, 0, 4}}) {
    games.push_back(HeapRules::from_digits(digits));
  }
  for (const HeapRules& rules : games) {
    constexpr std::size_t to = 12'000;
    const Values plain = plain_values(rules, to);
    unsigned threads = 0;
    on_every_target([&] {
      EXPECT_TRUE(generated(*make_octal_generator(rules), to, 1 + (++threads % 3)) == plain)
          << rules.to_string();
    });
  }
}

TEST(NimValues, OfLongCodesAreThePlainOnes) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 30; ++trial) {
    Digits digits(2 + (random() % 60));
    for (std::size_t i = 1; i < digits.size(); ++i)
      digits[i] = random() % 8 == 0 ? random() % 8 : 0;
    digits[1 + (random() % (digits.size() - 1))] = 6;
    const HeapRules rules = HeapRules::from_digits(digits);
    const Values plain = plain_values(rules, 4000);
    ASSERT_EQ(generated(*make_octal_generator(rules), 4000, 2), plain) << rules.to_string();
    ASSERT_EQ(generated(*make_general_generator(rules), 4000, 1), plain) << rules.to_string();
  }
}

TEST(NimValues, OfEveryShortHexadecimalCodeAreThePlainOnes) {
  for (unsigned code = 0; code < 1024; code += code < 256 ? 1 : 7) {
    const auto digit = [&](int i) { return static_cast<std::uint8_t>((code >> (4 * i)) & 15); };
    const HeapRules rules =
        HeapRules::from_digits({static_cast<std::uint8_t>(4 * digit(2)), digit(1), digit(0)});
    ASSERT_EQ(generated(*make_general_generator(rules), 120, 1), plain_values(rules, 120))
        << rules.to_string();
  }
}

TEST(NimValues, OfSubtractionGamesAreThePlainOnes) {
  std::mt19937 random(1);
  std::vector<HeapRules> games{takes({{3, 1200}}), takes({{700, 1100}}), takes({{1001, 1001}}),
                               lasker()};
  for (const auto kind :
       {TakeSet::Kind::squares, TakeSet::Kind::primes, TakeSet::Kind::fibonacci}) {
    games.push_back(HeapRules::subtraction(TakeSet(kind)));
  }
  for (int i = 0; i < 60; ++i) games.push_back(HeapRules::subtraction(random_takes(random, 40)));
  for (int i = 0; i < 40; ++i)
    games.push_back(HeapRules::subtraction(random_takes(random, 14).complement()));
  for (const HeapRules& rules : games) {
    ASSERT_EQ(values_of(rules, 4000), plain_values(rules, 4000)) << rules.to_string();
  }
}

TEST(NimValues, OutgrowSixteenBits) {
  const Table table = Game("take:1..70000,200000").table(150'000);
  table.for_each(0, table.to, [](auto heap, auto value) { ASSERT_EQ(value, heap % 70'001); });
}

TEST(NimValues, AreThePublishedOnes) {
  for (const auto& row : read_table("sequences.tsv")) {
    const std::vector<std::string> terms = split(row[3], ',');
    std::vector<std::string> found;
    const auto add = [&](std::uint64_t term) { found.push_back(std::to_string(term)); };
    if (row[2] == "losing") {
      Game(row[1]).losing_heaps(std::stoull(terms.back())).for_each(add);
    } else {
      Game(row[1]).table(terms.size() - 1).for_each(0, terms.size() - 1, [&](auto, auto value) {
        add(value);
      });
    }
    EXPECT_EQ(found, terms) << row[0];
  }
}

TEST(NimValues, HaveThePublishedHistograms) {
  for (const auto& row : read_table("octal-histograms.tsv")) {
    if (row[1] != "65536") continue;
    auto histogram = Game(row[0]).summary(65536).histogram;
    --histogram[0].second;  // the table starts from heap 1
    std::vector<std::string> counts;
    counts.reserve(histogram.size());
    for (const auto& [value, count] : histogram)
      counts.push_back(fmt::format("{}:{}", value, count));
    EXPECT_EQ(counts, split(row[2], ',')) << row[0];
  }
}

TEST(LosingHeaps, AreTheZerosOfTheTable) {
  for (const char* name : {"take:squares", "take:primes", "take:fibonacci", "take:1,4,10",
                           "take:700..1100", "all-but:2,3,7", "0.106"}) {
    const std::uint64_t to = 80'000;
    Values zeros;
    Game(name).table(to).for_each(0, to, [&](auto heap, auto value) {
      if (value == 0) zeros.push_back(heap);
    });
    Values losing;
    Game(name).losing_heaps(to).for_each([&](std::uint64_t heap) { losing.push_back(heap); });
    EXPECT_TRUE(losing == zeros) << name;
  }
}

TEST(Summaries, CountWholePeriodsExactly) {
  for (std::uint64_t to = 0; to < 200; ++to) {
    const Values values = plain_values(HeapRules::from_digits({0, 7, 7}), to);
    const TableSummary summary = Game("kayles").summary(to);
    const auto max = std::max_element(values.begin(), values.end());
    EXPECT_EQ(summary.max, *max);
    EXPECT_EQ(summary.max_at, max - values.begin());
    for (const auto& [value, count] : summary.histogram) {
      EXPECT_EQ(count, std::count(values.begin(), values.end(), value)) << to;
    }
  }
  EXPECT_EQ(Game("nim-game").summary(1'000'000'000'000'000'000).sum,
            Integer(15) * Integer(10).pow(17));
}

TEST(Periods, AreThePublishedOnes) {
  auto rows = read_table("other-periods.tsv");
  for (auto row : read_table("octal-periods.tsv")) {
    row.emplace_back("0");
    if (std::stoull(row[1]) < 1'000'000) rows.push_back(row);
  }
  for (const auto& row : rows) {
    const PeriodAnswer answer =
        Game(row[0]).period(row[0] == "0.3F" ? Limits{.max_heap = 1000} : Limits{});
    EXPECT_EQ(answer.status, row[0] == "0.3F" ? Status::observed : Status::proved) << row[0];
    EXPECT_EQ(answer.period,
              (Period{std::stoull(row[1]), std::stoull(row[2]), std::stoull(row[3])}))
        << row[0];
  }
}

/// Tries a proof at every length, so that a bound that is too short would show.
void expect_proofs_hold(const HeapRules& rules, const Values& values, std::size_t longest,
                        int& proved) {
  ValueList list;
  list.reserve(longest);
  while (list.size() < longest) {
    list.push_back(values[list.size()]);
    const auto proof = prove_period(list, rules);
    if (!proof) continue;
    const auto [start, length, saltus] = proof->period;
    for (std::size_t n = start; n + length < values.size(); ++n) {
      ASSERT_EQ(values[n + length], values[n] + saltus) << rules.to_string() << " at " << n;
    }
    EXPECT_TRUE(start == 0 || values[start - 1 + length] != values[start - 1] + saltus);
    ++proved;
    return;
  }
}

TEST(Periods, ThatAreProvedLast) {
  std::array<int, 4> proved{};  // hexadecimal, octal, subtraction and all-but games
  std::mt19937 random(1);
  for (unsigned code = 0; code < 256; ++code) {
    const HeapRules hex = HeapRules::from_digits(
        {0, static_cast<std::uint8_t>(code / 16), static_cast<std::uint8_t>(code % 16)});
    expect_proofs_hold(hex, generated(*make_general_generator(hex), 600, 1), 400, proved[0]);
    Digits digits(5);
    for (std::size_t i = 1; i < digits.size(); ++i) digits[i] = random() % 8;
    std::size_t kind = 0;
    for (const HeapRules& rules :
         {HeapRules::from_digits(digits), HeapRules::subtraction(random_takes(random, 12)),
          HeapRules::subtraction(random_takes(random, 12).complement())}) {
      expect_proofs_hold(rules, plain_values(rules, 500), 200, proved.at(++kind));
    }
  }
  for (const int count : proved) EXPECT_GT(count, 64);
}

TEST(Periods, ThatMerelyHoldSoFarAreNotProved) {
  EXPECT_EQ(Game("0.04").period({.max_heap = 3}).status, Status::observed);
  const PeriodAnswer early = Game("0.F6").period({.max_heap = 1900});
  EXPECT_EQ(early.status, Status::observed);
  EXPECT_EQ(early.period, (Period{604, 43, 32}));
  EXPECT_EQ(early.checked_to, 1900U);
  EXPECT_EQ(Game("0.F6").table(1929)[1929], 326U);
  Options options;
  options.limits.max_heap = 1900;
  EXPECT_NE(error_of([&] { solve("0.F6", "1929", options); }).find("--max-heap 1929"),
            std::string::npos);
  EXPECT_EQ(Game("0.161").table(519)[518], Game("0.36").table(519)[518]);
  EXPECT_NE(Game("0.161").table(519)[519], Game("0.36").table(519)[519]);
  for (const char* open : {"grundy", "0.6"})
    EXPECT_EQ(Game(open).period({.max_heap = 20'000}).status, Status::none);
}

TEST(Periods, AreFoundInNearlyPeriodicLists) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<std::uint16_t> items(2 + (random() % 400));
    const std::size_t cycle = 1 + (random() % 150);
    for (std::size_t i = 0; i < items.size(); ++i)
      items[i] = i % cycle == 0 || random() % 300 == 0 ? 1 : 0;
    const std::size_t length = 1 + (random() % (items.size() - 1));
    std::size_t shift = 1;
    while (shift + length <= items.size() &&
           !std::equal(items.end() - length, items.end(), items.end() - length - shift))
      ++shift;
    const auto found = find_repetition<std::uint16_t>(items, length);
    ASSERT_EQ(found ? found->length : items.size() - length + 1, shift);
  }
}

TEST(Periods, SayWhichHeapsLose) {
  const auto rule = [](const char* name) { return Game(name).period().losing.substr(31); };
  EXPECT_EQ(rule("take:1,3,4"), "n mod 7 is 0 or 2.");
  EXPECT_EQ(rule("take:2..1000000000"), "n mod 1000000002 is below 2.");
  EXPECT_EQ(rule("flip"), "n mod 34 is 5, 9, 21, 25 or 29; or when n is 0, 1, 15 or 35.");
  EXPECT_EQ(rule("kayles"), "n is 0.");
  EXPECT_EQ(rule("nim"), "n is 0.");
}

bool is_legal(const HeapRules& rules, const Integer& heap, const HeapMove& move) {
  Integer total = move.take;
  for (const Integer& part : move.parts()) total += part > 0 ? part : -heap;
  const auto& splits = move.count == 2 ? rules.to_two : rules.to_three;
  if (total != heap || (rules.unequal && move.left[0] == move.left[1])) return false;
  if (move.count < 2) return (move.count == 0 ? rules.to_none : rules.to_one).contains(move.take);
  return std::find(splits.begin(), splits.end(), move.take) != splits.end();
}

TEST(Moves, ReachEverySmallerValueFromHeapsOfAnySize) {
  std::vector<HeapRules> games{lasker(),
                               takes({{1, 1}, {3, 4}}),
                               takes({{7, 1'000'000'000}}),
                               takes({{4, 4}, {16, 16}, {49, 49}, {65, 65}}),
                               HeapRules::subtraction(TakeSet().complement()),
                               HeapRules::subtraction(TakeSet({{2, 3}, {7, 7}}).complement())};
  for (const Digits& digits : {Digits{0, 7, 7},
                               {0, 1, 5, 6},
                               {4, 3},
                               {0, 0, 1},
                               {0, 2, 8},
                               {0, 11, 8},
                               {0, 15, 8},
                               {0, 8}}) {
    games.push_back(HeapRules::from_digits(digits));
  }
  std::mt19937_64 random(1);
  Unlimited budget;
  for (const HeapRules& rules : games) {
    NimSequence sequence(rules);
    sequence.explore(budget);
    ASSERT_TRUE(sequence.proof()) << rules.to_string();
    for (int trial = 0; trial < 400; ++trial) {
      const std::array<Integer, 5> sizes{trial, random() % 20'000, random(),
                                         Integer(10).pow(40) + random(),
                                         (Integer(1) << 90) + trial - 200};
      const Integer& heap = sizes.at(trial % 5);
      const Integer value = sequence.value(heap);
      if (value == 0) continue;
      for (const Integer& target : {Integer(0), Integer(random()) % value,
                                    value - 1 - (Integer(random() % 70) % value), value / 2}) {
        const HeapMove move = find_move(sequence, heap, target, budget);
        ASSERT_TRUE(is_legal(rules, heap, move)) << rules.to_string() << " on " << heap.brief();
        ASSERT_EQ(sequence.value(move), target) << rules.to_string() << " on " << heap.brief();
      }
    }
  }
}

}  // namespace
}  // namespace outplay
