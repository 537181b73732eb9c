// What is proved of terms and of games, held against the machine that runs them.

#include <filesystem>
#include <fstream>
#include <sstream>

#include "shape_oracle.hpp"

namespace outplay::solutions::trial {
namespace {

const std::vector<Field> fact_fields{{"a"},
                                     {"b"},
                                     {"xs", rules::integers},
                                     {"s", {Type::text}},
                                     {"A", {Type::set}},
                                     {"B", {Type::set}}};

TermPtr formula(const std::string& text) {
  return rules::read_formula({"a test", text}, fact_fields);
}

struct Reasoner : Unlimited {
  explicit Reasoner(const std::string& known) : facts(program, *this) {
    facts.assume(formula(known));
  }

  rules::Program program;
  proofs::Facts facts;
};

TEST(Facts, FollowArithmeticListsAndSets) {
  for (const auto& [known, claim] : std::vector<std::pair<std::string, std::string>>{
           {"b >= 0 and 0 <= a <= isqrt(b)", "a * a <= b"},
           {"b > 0 and a <= len(xs) // b", "a * b <= len(xs)"},
           {"a > 0 and a % 2 == 0", "a // 2 < a"},
           {"all(x > 0 for x in xs) and 0 <= a < len(xs)", "xs[a] >= 1"},
           {"0 <= a < len(xs)", "sum(xs[:a] + xs[a + 1:]) + xs[a] == sum(xs)"},
           {"0 <= a < len(s) and s[a] == 'x'", "count(put(s, a, 'y'), 'x') < count(s, 'x')"},
           {"a not in A", "len(A | {a}) == len(A) + 1"},
           {"A - B", "len(A | B) > len(B)"},
           {"a > 0", "all(1 <= d <= a for d in divisors(a))"}}) {
    EXPECT_TRUE(Reasoner(known).facts.proves(formula(claim))) << claim;
    EXPECT_FALSE(Reasoner("true").facts.proves(formula(claim))) << claim;
  }
}

TEST(Facts, SeeThatAGuardMakesAnIndexSafe) {
  const Reasoner it("a >= 0");
  EXPECT_TRUE(it.facts.is_safe(formula("a < len(xs) and xs[a]")));
  EXPECT_FALSE(it.facts.is_safe(formula("a <= len(xs) and xs[a]")));
  EXPECT_FALSE(it.facts.is_safe(formula("1 // a")));
}

TEST(Facts, ForgetAVariableThatAnotherHides) {
  const Reasoner outer("a > 5");
  proofs::Facts inner = outer.facts;
  inner.enter({rules::Step::local, formula("a - 9"), 0, nullptr, "a"});
  EXPECT_FALSE(inner.proves(formula("a > 5")));
  EXPECT_TRUE(inner.proves(formula("a > -4")));
  EXPECT_TRUE(outer.facts.proves(formula("a > 5")));
}

TEST(Facts, KnowNothingOfAFunctionThatTheProgramLacks) {
  const Reasoner it("true");
  const TermPtr call = rules::made({.fn = Fn::apply, .value = -1, .text = "solve"});
  EXPECT_FALSE(it.facts.proves(combined(Fn::equal, call, call)));
  EXPECT_FALSE(it.facts.is_safe(call));
}

// With the inputs all but pinned down, a wrong axiom shows as a wrong bound.
TEST(Facts, NeverClaimWhatEvaluationRefutes) {
  int bounded = 0;
  for (int seed = 0; seed < seeds(400); ++seed) {
    RandomRules random(seed);
    std::vector<Datum> values;
    values.reserve(fact_fields.size());
    for (const Field& field : fact_fields) values.push_back(random.datum(field.type, -3));
    Evaluator evaluate(fact_fields);
    Reasoner it("true");
    std::vector<std::string> known = random.descriptions(fact_fields, values);
    for (int i = 0; i < 3; ++i) known.push_back(random.test(2));
    const std::string text = random.number(3);
    SCOPED_TRACE(fmt::format("seed {}: {}", seed, text));
    for (const std::string& test : known) {
      const auto holds = evaluate(formula(test), values);
      if (holds) it.facts.assume(*holds != 0 ? formula(test) : negated(formula(test)));
    }
    const TermPtr term = formula(text);
    const std::optional<Word> value = evaluate(term, values);
    ASSERT_FALSE(it.facts.proves(rules::truth(false)));
    if (!value) {
      ASSERT_TRUE(!it.facts.is_safe(term) || evaluate.fault.find("64 bits") != std::string::npos);
      continue;
    }
    ASSERT_FALSE(it.facts.proves(negated(combined(Fn::equal, term, rules::numeral(*value)))));
    const std::optional<Word> ceiling = it.facts.ceiling(term);
    ASSERT_LE(*value, ceiling.value_or(INT64_MAX));
    bounded += ceiling ? 1 : 0;
  }
  EXPECT_GT(bounded, seeds(400) / 3);
}

void hold_against_play(Shaped& game, RandomRules& random) {
  constexpr int tries = 40;
  constexpr int positions = 4;
  Oracle oracle(game);
  for (int i = 0, checked = 0; i < tries && checked < positions; ++i)
    checked += oracle.check(random) ? 1 : 0;
  EXPECT_TRUE(!game.shape.order || !game.shape.measures.empty());
  for (const Plan plan : {Plan::memo, Plan::brute}) EXPECT_NE(game.cost(plan).time, "");
}

TEST(Shape, HoldsInRandomGames) {
  int ordered = 0;
  for (int seed = 0; seed < seeds(150) && !HasFailure(); ++seed) {
    RandomRules random(seed);
    const std::string text = random.game();
    SCOPED_TRACE(fmt::format("seed {}:\n{}", seed, text));
    Shaped game(text);
    hold_against_play(game, random);
    ordered += game.shape.order ? 1 : 0;
  }
  EXPECT_GT(ordered, seeds(150) / 10);
}

TEST(Shape, HoldsInTheExamples) {
  int measured = 0;
  for (const auto& file :
       std::filesystem::directory_iterator(TEST_DATA "/../../examples/problems")) {
    if (file.path().extension() != ".game") continue;
    SCOPED_TRACE(file.path().filename().string());
    std::ostringstream text;
    text << std::ifstream(file.path()).rdbuf();
    // Random inputs do not keep to a layout.
    Shaped game(text.str(), {.keeps_layout = false});
    RandomRules random(0);
    hold_against_play(game, random);
    measured += game.shape.measures.empty() ? 0 : 1;
  }
  EXPECT_GE(measured, 55);
}

const std::string cards =
    "given row: list; state i = 0, j = len(row)\n"
    "move if i < j -> i + 1, j gain row[i]\n"
    "move if i < j -> i, j - 1 gain row[j - 1]\n";

TEST(Shape, FillsTheTableOfCardsInPlace) {
  const Shape shape = Shaped(cards).shape;
  ASSERT_TRUE(shape.order);
  std::vector<std::string> loops;
  for (const Sweep& it : shape.order->sweeps)
    loops.push_back(printed(*it.first) + (it.rises ? " up to " : " down from ") +
                    printed(*it.last));
  EXPECT_EQ(loops, (std::vector<std::string>{"0 down from len(row)", "i up to len(row)"}));
  EXPECT_EQ(shape.order->kept_rows, 1);
  EXPECT_TRUE(shape.is_dense && shape.presumptions.empty());
}

TEST(Shape, PresumesOnlyWhatItNeedsAndNothingAgainstALimit) {
  const std::string takes =
      "given takes: list, unused; state n; move for k in takes if k <= n -> n - k\n";
  std::vector<std::string> presumed;
  for (const TermPtr& test : Shaped(takes).shape.presumptions) presumed.push_back(printed(*test));
  EXPECT_EQ(presumed, (std::vector<std::string>{"least_n >= 0", "all(x >= 1 for x in takes)"}));
  EXPECT_FALSE(Shaped(takes + "assume all(k >= 0 for k in takes)").shape.order);

  const std::string picks =
      "given n; state left = set(range(n)); move for k in left -> left - {k}\n";
  EXPECT_TRUE(Shaped(picks).shape.has_small_sets);
  EXPECT_FALSE(Shaped(picks + "assume 1 <= n <= 100").shape.has_small_sets);
}

TEST(Shape, TakesListsOfOneSizeAsEquallyLong) {
  const std::string two =
      "given a: list, b: list; state i = 0; move if i < len(a) -> i + 1 gain b[i]\n";
  EXPECT_TRUE(Shaped(two + "input n, a[n], b[n]").shape.order);
  EXPECT_FALSE(Shaped(two + "input n, m, a[n], b[m]").shape.order);
}

TEST(Shape, SeesThroughLets) {
  const std::string walk =
      "given row: list; state i = 0; let left = len(row) - i; let at(k) = row[i + k]\n"
      "move if left > 0 -> i + 1 gain at(";
  EXPECT_TRUE(Shaped(walk + "0)", {.keeps_lets = true}).shape.order);
  EXPECT_FALSE(Shaped(walk + "1)", {.keeps_lets = true}).shape.order);
}

TEST(Shape, BoundsNoStartThatTheLayoutOrTheOutputReplaces) {
  const std::string count = "state n = 5; move if n > 0 -> n - 1\n";
  const auto highest = [&](const std::string& more) {
    const Shape shape = Shaped(count + more).shape;
    return shape.box.empty() ? "none" : printed(*shape.box[0].high);
  };
  EXPECT_EQ(highest(""), "5");
  EXPECT_EQ(highest("input n"), "least_n");
  EXPECT_EQ(highest("input k; output wins(n = k)"), "none");
}

TEST(Cost, IsWhatAnEditorialWouldSay) {
  Shaped game(cards);
  const auto said = [](const CodeCost& it) { return it.time + " " + it.space + " " + it.symbols; };
  EXPECT_EQ(said(game.cost(Plan::table)), "O(n²) O(n²) n = len(row)");
  EXPECT_EQ(said(game.cost(Plan::rolling_table)), "O(n²) O(n) n = len(row)");
  EXPECT_EQ(said(game.cost(Plan::brute)), "O(2^n) O(n) n = len(row)");
  EXPECT_EQ(Shaped("state n; move for k in 1..isqrt(n) -> n - k*k").cost(Plan::table).time,
            "O(n√n)");
  EXPECT_EQ(Shaped("given n; state s: set = {}; move for k in 1..n if k not in s -> s | {k}")
                .cost(Plan::memo)
                .time,
            "O(n·2^n)");

  const std::vector<InputSpec> inputs{{"a"}, {"xs", rules::integers}};
  const auto time_of = [&](const std::string& text) {
    return cost_of(formula(text), inputs, game).time;
  };
  EXPECT_EQ(time_of("a % 4 == 0"), "O(1)");
  EXPECT_EQ(time_of("xor(x % 4 for x in xs)"), "O(n)");
  EXPECT_EQ(time_of("sorted(xs)[0]"), "O(n log n)");
  EXPECT_EQ(time_of("is_prime(a)"), "O(√a)");
}

TEST(Cost, WarnsOfLimitsThatAreOutOfReach) {
  EXPECT_EQ(Shaped(cards + "assume len(row) <= 5000").cost(Plan::table).warning, "");
  EXPECT_NE(Shaped(cards + "assume len(row) <= 10**6").cost(Plan::table).warning.find("10^12"),
            std::string::npos);
  EXPECT_TRUE(Shaped(cards + "assume len(row) <= 20").cost(Plan::memo).is_shallow);
  EXPECT_FALSE(Shaped(cards).cost(Plan::memo).is_shallow);
}

}  // namespace
}  // namespace outplay::solutions::trial
