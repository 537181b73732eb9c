#pragma once

// Seeded random expressions, games and inputs, for the tests of what is proved of rules.

#include <algorithm>
#include <cstdlib>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "outplay/core/wording.hpp"
#include "outplay/text/named_values.hpp"

namespace outplay {

/// So many, times `OUTPLAY_SEED_FACTOR` if that is set for a longer run.
inline int seeds(int usual) {
  const char* const factor = std::getenv("OUTPLAY_SEED_FACTOR");
  return usual * (factor != nullptr ? std::stoi(factor) : 1);
}

/// Expressions are over the integers a and b, the list xs, the text s, and the sets A and B.
class RandomRules {
 public:
  explicit RandomRules(int seed) : random_(static_cast<std::uint32_t>(seed)) {}

  std::int64_t below(std::size_t end) { return static_cast<std::int64_t>(random_() % end); }

  Datum datum(Type type, std::int64_t low) {
    constexpr std::size_t values = 8;
    constexpr std::size_t lengths = 5;
    if (type == Type{}) return {{low + below(values)}};
    Datum all;
    const std::string letters = "xy+.";
    for (std::int64_t left = below(lengths); left > 0; --left) {
      if (type.depth > 0 && type.element() != Type{}) {
        all.rows.push_back(datum(type.element(), low));
      } else {
        all.numbers.push_back(type.base == Type::text ? letters.at(below(letters.size()))
                                                      : low + below(values));
      }
    }
    if (type == Type{Type::set}) {
      std::sort(all.numbers.begin(), all.numbers.end());
      all.numbers.erase(std::unique(all.numbers.begin(), all.numbers.end()), all.numbers.end());
    }
    return all;
  }

  /// Tests that say much of these values.
  std::vector<std::string> descriptions(const std::vector<Field>& fields,
                                        const std::vector<Datum>& values) {
    std::vector<std::string> tests;
    for (std::size_t i = 0; i < fields.size(); ++i) {
      const std::string& name = fields[i].name;
      const std::vector<std::int64_t>& numbers = values[i].numbers;
      if (fields[i].type == Type{}) {
        tests.push_back(
            fmt::format("{} <= {} <= {}", numbers[0] - (below(4) / 3), name, numbers[0]));
        continue;
      }
      tests.push_back(fmt::format("len({}) == {}", name, numbers.size()));
      if (numbers.empty() || fields[i].type.base == Type::text) continue;
      const auto [low, high] = std::minmax_element(numbers.begin(), numbers.end());
      tests.push_back(fmt::format("all({} <= x <= {} for x in {})", *low, *high, name));
    }
    return tests;
  }

  std::string number(int depth) { return grown("$n", depth); }
  std::string test(int depth) { return grown("$b", depth); }

  std::string game() {
    const auto family = static_cast<char>('1' + below(6));
    std::string text = grown(std::string("$") + family, 2) + "\n";
    for (std::int64_t left = 1 + below(2); left > 0; --left)
      text += "move " + grown(std::string("$") + static_cast<char>('P' + (family - '1')), 2) + "\n";
    // A game with gains has no endings.
    const bool may_end = family < '4' && text.find("gain") == std::string::npos;
    return may_end ? text + grown("$o", 1) : text;
  }

 private:
  /// The first `leaves` choices need no further depth.
  struct Choices {
    std::size_t leaves;
    std::vector<std::string> all;
  };

  /// Replaces each `$` and letter by one of its choices.
  std::string grown(const std::string& pattern, int depth) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
      if (pattern[i] != '$') {
        text += pattern[i];
        continue;
      }
      const Choices& it = grammar_.at(pattern[++i]);
      const bool stops = it.leaves > 0 && (depth <= 0 || below(4) == 0);
      text += grown(it.all.at(below(stops ? it.leaves : it.all.size())), depth - 1);
    }
    return text;
  }

  std::mt19937 random_;
  // clang-format off
  const std::map<char, Choices> grammar_{
    {'n', {9, {"a", "b", "a", "b", "0", "1", "2", "3", "(-1)", "($n + $n)", "($n - $n)", "($n * $n)",
      "($n // $n)", "($n % $n)", "min($n, $n)", "max($n, $n)", "abs($n)", "isqrt($n)", "gcd($n, $n)",
      "($n << $n % 5)", "($n >> $n)", "($n ** ($n % 4))", "($n | $n)", "xor($n, $n)", "bitand($n, $n)",
      "popcount($n)", "bit_length($n)", "($n if $b else $n)", "$b", "len($l)", "len($t)", "len($s)",
      "$l[$n]", "$l[-1]", "sum($l)", "sum($l)", "min($l)", "max($l)", "count($l, $n)",
      "count($t, 'x')", "ord($t)", "ord($t[$n])", "sum(len(r) for r in $r)", "len($r)"}}},
    {'b', {2, {"(a < b)", "(a == 1)", "($n < $n)", "($n <= $n)", "($n == $n)", "($n != $n)",
      "($b and $b)", "($b or $b)", "(not $b)", "($n in $l)", "($n in $s)", "($t in $t)", "($t == $t)",
      "($l == $l)", "($s <= $s)", "($s == $s)", "any($b for a in $l)", "all($b for b in $n..$n % 9)",
      "all($b for a in $s if $b)", "any(c == 'x' for c in $t)", "is_prime($n)"}}},
    {'l', {4, {"xs", "xs", "[a, b]", "[1, 4, 2, 2, 0, 3, 5]", "($l + $l)", "$l[$n:$n]", "$l[$n:]", "$l[:$n]",
      "$l[::-1]", "$l[::2]", "put($l, $n, $n)", "sorted($l)", "($l * ($n % 3))", "[$n for a in $l]",
      "[x + $n for x in $l]", "[$n for b in $l if $b]", "[$n for a in 0..$n % 4 for b in $s]", "list($s)",
      "range($n % 4, $n % 7)", "range(a, b, $n)", "divisors($n)", "primes($n % 20)", "digits($n)",
      "factors($n)", "runs($l)", "($l if $b else $l)", "$r[$n]"}}},
    {'r', {2, {"[xs, [a]]", "[[1], [2, 3], [], [4], [0, 0], [5], [1]]", "combinations(xs, $n)", "subsets(xs)",
      "zip($l, $l)", "product($l, $l)", "permutations([a, b])", "put($r, $n, $l)", "[$l for a in $l]"}}},
    {'t', {4, {"s", "s", "'x'", "'xy'", "($t + $t)", "$t[$n:$n]", "$t[$n]", "put($t, $n, $t)",
      "($t * ($n % 3))", "$t[::-1]", "str($n)"}}},
    {'s', {3, {"A", "B", "{a, 1}", "($s | $s)", "($s - $s)", "($s ^ $s)", "set($l)", "{$n}",
      "{$n for a in $s if $b}", "($s if $b else $s)"}}},

    // Families of games, 1 to 6, and their moves, P to U.
    {'1', {0, {"given k, row: list; state n$e", "given k, row: list; state n = $f$e"}}},
    {'P', {0, {"$g -> $d$x", "for m in $m $g -> n $p m$x", "for m in $m if m <= n -> n - m$x",
      "if n > 0 -> $d$x", "if n < $f -> n + $c$x"}}},
    {'2', {0, {"given k, row: list; state n = $f, j = $f$e", "given k, row: list; state n, j$e",
      "given k, row: list; state n = 0, j = len(row)"}}},
    {'Q', {0, {"if n < j -> n + $c, j$x", "if n < j -> n, j - $c$x", "$g $h -> $d, $j$x",
      "if n > 0 $h -> n - $c, $j$x", "for m in $m if m <= n and m <= j -> n - m, j $p m$x",
      "if n < len(row) -> n + 1, $j$x", "if j > 0 -> n, j - 1$x", "if n + j < k -> n + $c, j + $c$x"}}},
    {'3', {0, {"given k, row: list; state heaps; let n = heaps$e",
      "given k, row: list; state heaps: int = [x $p 1 for x in row]; let n = heaps"}}},
    {'R', {0, {"for m in $m if m < n -> m & n - m", "$g -> $d", "if n > 0 -> [n - $c] * 2",
      "for m in $m if m <= n -> n - m", "if n > 0 -> [m for m in $m if m < n]"}}},
    {'4', {0, {"given k, row: list; state used: set = {}, n = $f", "given k, row: list; state used = set($u), n = 0"}}},
    {'S', {0, {"for m in $m if m not in used -> used | {m}, $d$x", "for m in used -> used - {m, m $p 1}, n$x",
      "for m in used $g -> used - {m}, m$x", "if n > 0 -> used ^ {n}, n - 1$x",
      "for m in 0..k if m not in used -> used | {m}, n gain row[m]"}}},
    {'5', {0, {"given k; state row: list, n = $f"}}},
    {'T', {0, {"for i in range(len(row)) $g -> row[:i] + row[i + $c:], $d",
      "for i in range(len(row)) for m in 1..row[i] -> put(row, i, row[i] $p m), n",
      "if row and n > 0 -> [x - $c for x in row], $d", "if n > 0 -> row + [n], $d"}}},
    {'6', {0, {"state s: text"}}},
    {'U', {0, {"'$w' -> '$w'", "'$w' if at > 0 -> ''", "if s -> s[$c:]",
      "for i in range(len(s)) if s[i] == '$w' -> put(s, i, '$w')"}}},
    {'c', {0, {"1", "1", "1", "2", "0", "3"}}},
    {'d', {0, {"n - $c", "n - 1", "n + $c", "n // 2", "n - k", "min(n + 1, k)", "(n + 1) % 3", "n"}}},
    {'e', {0, {"", "", "; assume 0 <= k <= 5", "; assume len(row) > k >= 1", "; assume n >= 1"}}},
    {'f', {0, {"0", "1", "k", "len(row)", "len(row) - 1", "5"}}},
    {'g', {0, {"if n > 0", "if n >= k", "if n < $f", "if n != $f", "if n", "if n > 1 and n % 2 == 0"}}},
    {'h', {0, {"", "", "if j > 0", "if j < $f", "if j != n"}}},
    {'j', {0, {"j", "j", "j - 1", "j + 1", "n", "0", "1 - j", "max(j - 2, 0)", "min(j + 1, k)"}}},
    {'m', {0, {"1..2", "1..k", "0..n", "row", "[1, k]", "1..n // 2", "divisors(n)", "range(len(row))"}}},
    {'o', {0, {"", "lose if n <= 0", "lose if n == $f", "lose if n >= $f"}}},
    {'p', {0, {"-", "-", "+"}}},
    {'u', {0, {"1..3", "1..k", "row", "range(len(row))"}}},
    {'w', {0, {"x", "y", "xx", "xy", "+", "yy."}}},
    {'x', {0, {"", "", "", " gain row[n]", " gain row[n - 1]", " gain 6 // n", " again", " gain player",
      " gain player again if n % 2"}}},
  };
  // clang-format on
};

}  // namespace outplay
