#pragma once

// The vocabulary's statistics of a list or a text.

#include <array>
#include <string_view>

namespace outplay::formulas {

/// An expression in the rule language, where `a` is a list or a text, and `c` one of its elements.
struct Statistic {
  std::string_view text;
  int cost;
  bool needs_items = false;
};

constexpr auto statistics = std::to_array<Statistic>({
    {"sum(a)", 1},
    {"xor(a)", 1},
    {"max(a)", 1, true},
    {"min(a)", 1, true},
    {"len(a)", 1},
    {"gcd(a)", 2},
    {"a[0]", 1, true},
    {"a[-1]", 2, true},
    {"count(a, 0)", 2},
    {"count(a, 1)", 2},
    {"len(set(a))", 2},
    {"count(a, max(a))", 2, true},
    {"count(a, min(a))", 2, true},
});

constexpr auto derived_lists = std::to_array<Statistic>({
    {"a[::2]", 1},
    {"a[1::2]", 1},
    {"a[1:]", 1},
    {"a[:-1]", 1},
    {"a[::-2]", 2},
    {"a[-2::-2]", 2},
    {"sorted(a)[::2]", 2},
    {"sorted(a)[1::2]", 2},
    {"sorted(a)[::-2]", 2},
    {"sorted(a)[1:]", 2},
    {"sorted(a)[:-1]", 2},
    {"runs(a)", 2},
    {"[a[i + 1] - a[i] for i in range(len(a) - 1)]", 2},
    {"[abs(a[i + 1] - a[i]) for i in range(len(a) - 1)]", 3},
});

/// Whole statistics of a list of numbers, or of a text.
constexpr auto of_sequences = std::to_array<Statistic>({
    {"len(a)", 2},
    {"len(runs(a))", 3},
    {"runs(a)[0]", 3, true},
    {"a[0] == a[-1]", 3, true},
    {"sum(a[i] != a[len(a) - 1 - i] for i in range(len(a) // 2))", 4},
    {"sum(a[j] > a[i] for i in range(len(a)) for j in range(i))", 3},
    {"sum(a[i] > a[i + 1] for i in range(len(a) - 1))", 4},
    {"sum(a[i] < a[i + 1] for i in range(len(a) - 1))", 4},
});

/// The same, with one element in mind.
constexpr auto of_elements = std::to_array<Statistic>({
    {"len(a) - max([0] + [i + 1 for i in range(len(a)) if a[i] != c])", 3},
    {"abs(count(a[::2], c) - count(a[1::2], c))", 4},
    {"count(a, c)", 2},
    {"a[0] == c", 2, true},
    {"a[-1] == c", 2, true},
    {"count(a[::2], c)", 3},
    {"count(a[1::2], c)", 3},
    {"min([len(a)] + [i for i in range(len(a)) if a[i] != c])", 3},
    {"min([len(a)] + [i for i in range(len(a)) if a[i] == c])", 4},
    {"max([0] + [i + 1 for i in range(len(a)) if a[i] == c])", 4},
    {"xor(i + 1 for i in range(len(a)) if a[i] == c)", 3},
    {"xor(i for i in range(len(a)) if a[i] == c)", 3},
    {"sum(i for i in range(len(a)) if a[i] == c)", 3},
    {"xor(bitand(i + 1, -i - 1) for i in range(len(a)) if a[i] == c)", 4},
});

/// Statistics of a list of numbers in which their places matter. `s` is the list or a sorted copy.
constexpr auto of_places = std::to_array<Statistic>({
    {"sum(s[::-2]) - sum(s[-2::-2])", 4},
    {"xor(s[i] - (s[i - 1] if i else 0) for i in range(len(a)) if (len(a) - i) % 2)", 3},
    {"xor(s[i] - (s[i - 1] + 1 if i else 0) for i in range(len(a)) if (len(a) - i) % 2)", 4},
    {"xor(s[i] - (s[i - 1] if i else 0) - 1 for i in range(len(a)) if (len(a) - i) % 2)", 4},
    {"sum(s[i] - i for i in range(len(a)))", 3},
    {"sum(s[i] * i for i in range(len(a)))", 3},
    {"sum(s[i] * (i + 1) for i in range(len(a)))", 4},
    {"xor(i for i in range(len(a)) if s[i] % 2)", 4},
    {"xor(i + 1 for i in range(len(a)) if s[i] % 2)", 4},
    {"min([len(a)] + [i for i in range(len(a)) if s[i] != i])", 4},
    {"sum(s[i] != s[i + 1] for i in range(len(a) - 1) if i % 2 == 0)", 4},
    {"s[len(a) // 2]", 3, true},
});

/// The other statistics of a list of numbers.
constexpr auto of_numbers = std::to_array<Statistic>({
    {"min(i for i in range(len(a)) if a[i] == min(a))", 3, true},
    {"min(i for i in range(len(a)) if a[i] == max(a))", 3, true},
    {"min([len(set(a))] + [i for i in range(len(set(a))) if sorted(set(a))[i] != i])", 3},
    {"min([len(set(a))] + [i for i in range(len(set(a))) if sorted(set(a))[i] != i + 1])", 3},
    {"count(a, xor(a))", 3},
    {"sum(x % 2 for x in runs(sorted(a)))", 3},
    {"max([0] + runs(sorted(a)))", 3},
    {"sum(x == 1 for x in runs(sorted(a)))", 4},
    {"max(a) - min(a)", 3, true},
    {"max(a) - len(a)", 3, true},
    {"sum(a) - len(a)", 3},
    {"max(a) - max([0] + sorted(a)[:-1])", 3, true},
    {"max(a) // max(gcd(a), 1) - len(a)", 4, true},
    {"sum(x > min(a) for x in a)", 3},
});

/// Functions of one element.
constexpr auto maps = std::to_array<Statistic>({
    {"x % 2", 1},
    {"x > 1", 1},
    {"x // 2", 1},
    {"x - 1", 1},
    {"max(x - 1, 0)", 2},
    {"max(x - 2, 0)", 1},
    {"(x + 1) // 2", 2},
    {"x > 2", 2},
    {"x == 2", 2},
    {"x % 3 == 0", 1},
    {"x % 3 == 1", 1},
    {"x % 3 == 2", 1},
    {"x % 4 == 3", 2},
    {"popcount(x)", 2},
    {"bit_length(x)", 2},
    {"len(factors(x))", 2},
    {"bit_length(bitand(x, -x))", 2},
});

}  // namespace outplay::formulas
