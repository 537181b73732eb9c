// A rule file as the typed program that code is written from.

#include <gtest/gtest.h>

#include "outplay/language/front/checker.hpp"
#include "outplay/language/front/lookups.hpp"

namespace outplay::rules {
namespace {

std::shared_ptr<const Program> with_lets(const std::string& text) {
  return compile({"rules", text}, {.keeps_lets = true});
}

TEST(Programs, KeepEachLetOnceAsAFunction) {
  const auto program = with_lets(
      "given k; state n; let twice(x) = 2 * x; let rest = n - twice(k) - twice(1);"
      "let fall(x) = 0 if x < 1 else fall(x - 1); move if rest > fall(n) -> rest");
  ASSERT_EQ(program->functions.size(), 3U);
  const Term& target = *program->rules[0].targets[0].term;
  EXPECT_TRUE(target.fn == Fn::apply && target.text == "rest" && target.parts.empty());
  for (const Function& it : program->functions) {
    EXPECT_EQ(it.is_recursive, it.name == "fall");
    EXPECT_EQ(it.parameter_terms.size(), it.name == "rest" ? 0U : 1U);
  }
}

TEST(Programs, ThatKeepLetsStillSeeTheStateAndThePlayerThroughThem) {
  const auto program = with_lets(
      "given k; state n; let mine(x) = x + player; let left(x) = n - x; let a = left(1);"
      "let b = left(2); let c = k + 1; assume b > 0 and c > 0; move if mine(a) > 0 -> b");
  EXPECT_TRUE(program->has_player);
  EXPECT_EQ(program->variables.size(), 3U);
  EXPECT_TRUE(program->assumptions[0].uses_state);
  EXPECT_FALSE(program->assumptions[1].uses_state);
}

TEST(Programs, ThatKeepLetsStillSortAListWhoseOrderCannotMatter) {
  const auto program = with_lets(
      "state xs: list; let rest = sum(xs);"
      "move for i in range(len(xs)) if rest > 0 -> put(xs, i, xs[i] - 1)");
  ASSERT_EQ(program->key.size(), 1U);
  EXPECT_TRUE(program->key[0].term->calls("list.sorted"));
}

TEST(Programs, LeaveUnknownNamesToTheirReader) {
  Program copy = *with_lets("state n; move if n > 0 -> n - 1");
  copy.source.text = "x + f(2)";
  Checker check(copy);
  check.other_name = [&](const Expression& node) { return check.number(std::ssize(node.parts)); };
  const TermPtr sum = check.value(parse_expression(copy.source));
  EXPECT_TRUE((*sum)[0].is_number(0) && (*sum)[1].is_number(1));
}

TEST(Lookups, AreSeenInTheFirstTestOfALoopOverAConstantList) {
  const std::vector<std::pair<std::string, std::optional<Lookup::Kind>>> loops{
      {"for x in xs if x == n and n > 0", Lookup::equal},
      {"for i in 1..len(xs) if xs[i - 1] == n", Lookup::equal},
      {"for i, x in enumerate(xs) if n == x", Lookup::equal},
      {"for e in rows if n in e", Lookup::member},
      {"for e in rows if e[0] == n or e[1] == n", Lookup::member},
      {"for a, b in rows if n in (a, b)", Lookup::member},
      {"for a, b in rows if b == n", Lookup::member},
      {"for a, b in rows if a == n", Lookup::prefix},
      {"for w in words if w[:n] == s", Lookup::prefix},
      {"for w in words if w[0] == s[n]", Lookup::prefix},
      {"for x in xs if x != n", std::nullopt},
      {"for a, b in rows if a == b + n", std::nullopt},
      {"for x in xs[n:] if x == n", std::nullopt},
      {"for x in xs for y in xs if x == n", std::nullopt},
  };
  for (const auto& [loop, kind] : loops) {
    const auto program =
        with_lets("given xs: list, rows: list[list], words: list[text]; state n, s: text; move " +
                  loop + " -> n, s");
    const auto found = lookup_in(*program, program->rules[0].steps, nullptr);
    EXPECT_EQ(found ? std::optional(found->kind) : std::nullopt, kind) << loop;
  }
}

}  // namespace
}  // namespace outplay::rules
