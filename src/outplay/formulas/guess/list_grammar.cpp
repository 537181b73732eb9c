#include "outplay/formulas/guess/list_grammar.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace outplay::formulas {
namespace grammar {
namespace {

using In = const ListOperation::Arguments&;
using Out = std::vector<Item>&;

Item floor_mod(Item x, Item modulus) { return ((x % modulus) + modulus) % modulus; }
Item floor_div(Item x, Item modulus) { return (x - floor_mod(x, modulus)) / modulus; }
Item as_item(bool holds) { return holds ? 1 : 0; }

/// Gives the copy.
std::span<Item> copied(Items items, Out out) {
  out.insert(out.end(), items.begin(), items.end());
  return std::span(out).last(items.size());
}

std::size_t cut_of(In it) { return std::min(it.a.size(), static_cast<std::size_t>(it.c)); }

void sorted(In it, Out out) {
  const std::span<Item> copy = copied(it.a, out);
  std::sort(copy.begin(), copy.end());
}

void distinct(In it, Out out) {
  sorted(it, out);
  out.erase(std::unique(out.end() - std::ssize(it.a), out.end()), out.end());
}

void runs(In it, Out out) {
  for (std::size_t i = 0; i < it.a.size(); ++i) {
    if (i == 0 || it.a[i] != it.a[i - 1]) out.push_back(0);
    ++out.back();
  }
}

void runs_of_element(In it, Out out) {
  for (std::size_t i = 0; i < it.a.size(); ++i) {
    if (it.a[i] != it.c) continue;
    if (i == 0 || it.a[i - 1] != it.c) out.push_back(0);
    ++out.back();
  }
}

void multiplicities(In it, Out out) {
  std::vector<Item> in_order;
  sorted(it, in_order);
  runs({in_order}, out);
}

void sorted_by_key(In it, Out out) {
  std::vector<std::pair<Item, Item>> pairs;
  pairs.reserve(it.a.size());
  for (std::size_t i = 0; i < it.a.size(); ++i) pairs.emplace_back(it.a[i], it.b[i]);
  std::sort(pairs.begin(), pairs.end());
  for (const auto& [key, item] : pairs) out.push_back(item);
}

template <std::size_t first>
void every_other(In it, Out out) {
  for (std::size_t i = first; i < it.a.size(); i += 2) out.push_back(it.a[i]);
}

void lagged_differences(Items a, std::size_t lag, Out out) {
  for (std::size_t i = lag; i < a.size(); ++i) out.push_back(a[i] - a[i - lag]);
}

/// Of each item and `c`.
template <Item (*function)(Item, Item)>
void mapped(In it, Out out) {
  for (const Item x : it.a) out.push_back(function(x, it.c));
}

template <Item (*holds)(Item, Item)>
void filtered(In it, Out out) {
  for (const Item x : it.a) {
    if (holds(x, it.c) != 0) out.push_back(x);
  }
}

/// Of each item and its index.
template <Item (*function)(Item, Item)>
void with_index(In it, Out out) {
  for (Item i = 0; i < std::ssize(it.a); ++i) out.push_back(function(it.a[i], i));
}

template <Item (*function)(Item, Item)>
void with_next(In it, Out out) {
  for (std::size_t i = 1; i < it.a.size(); ++i) out.push_back(function(it.a[i - 1], it.a[i]));
}

template <Item (*function)(Item, Item)>
void zipped(In it, Out out) {
  for (std::size_t i = 0; i < it.a.size(); ++i) out.push_back(function(it.a[i], it.b[i]));
}

Item plus(Item x, Item y) { return x + y; }
Item minus(Item x, Item y) { return x - y; }
Item rise(Item x, Item y) { return y - x; }
Item times(Item x, Item y) { return x * y; }
Item lesser(Item x, Item y) { return std::min(x, y); }
Item greater(Item x, Item y) { return std::max(x, y); }
Item is_same(Item x, Item y) { return as_item(x == y); }
Item differs(Item x, Item y) { return as_item(x != y); }
Item is_above(Item x, Item y) { return as_item(x > y); }
Item is_at_least(Item x, Item y) { return as_item(x >= y); }
Item exclusive_or(Item x, Item y) { return x ^ y; }
Item successor(Item x, Item /*c*/) { return x + 1; }
Item is_odd(Item x, Item /*c*/) { return floor_mod(x, 2); }
Item is_even(Item x, Item /*c*/) { return 1 - floor_mod(x, 2); }
Item magnitude(Item x, Item /*c*/) { return std::abs(x); }

void places_of_others(In it, Out out) {
  for (Item i = 0; i < std::ssize(it.a); ++i) {
    if (it.a[i] != it.c) out.push_back(i);
  }
}

void sums_before(In it, Out out) {
  std::exclusive_scan(it.a.begin(), it.a.end(), std::back_inserter(out), Item{0});
}

void sums_after(In it, Out out) {
  Item rest = std::accumulate(it.a.begin(), it.a.end(), Item{0});
  for (const Item x : it.a) out.push_back(rest -= x);
}

void where_above(In it, Out out) {
  for (std::size_t i = 0; i < it.a.size(); ++i) {
    if (it.a[i] > it.b[i]) out.push_back(it.a[i]);
  }
}

using enum Operand;
constexpr bool usual = true;

constexpr auto operation_table = std::to_array<ListOperation>({
    {"sorted(a)", 1, none, sorted, usual},
    {"a[::-1]", 1, none, [](In it, Out out) { out.insert(out.end(), it.a.rbegin(), it.a.rend()); }, usual},
    {"a[::2]", 1, none, every_other<0>, usual},
    {"a[1::2]", 1, none, every_other<1>, usual},
    {"a[::-2]", 1, none,
     [](In it, Out out) {
       for (Item i = std::ssize(it.a) - 1; i >= 0; i -= 2) out.push_back(it.a[i]);
     }, usual},
    {"a[1:]", 1, none, [](In it, Out out) { copied(it.a.subspan(it.a.empty() ? 0 : 1), out); }},
    {"a[:len(a) // 2]", 1, none, [](In it, Out out) { copied(it.a.first(it.a.size() / 2), out); }},
    {"a[len(a) // 2:]", 1, none,
     [](In it, Out out) { copied(it.a.subspan(it.a.size() / 2), out); }},
    {"a[:c]", 1, length, [](In it, Out out) { copied(it.a.first(cut_of(it)), out); }},
    {"a[c:]", 1, length, [](In it, Out out) { copied(it.a.subspan(cut_of(it)), out); }},
    {"a[:-{}]", 1, constant,
     [](In it, Out out) { copied(it.a.first(it.a.size() - cut_of(it)), out); }},
    {"sorted(set(a))", 1, none, distinct},
    {"runs(a)", 1, none, runs, usual},
    {"runs(a, c)", 1, element, runs_of_element, usual},
    {"runs(sorted(a))", 1, none, multiplicities, usual},
    {"accumulate(a)", 1, none,
     [](In it, Out out) { std::partial_sum(it.a.begin(), it.a.end(), std::back_inserter(out)); }, usual},
    {"accumulate([0] + a)[:-1]", 1, none, sums_before, usual},
    {"[sum(a) - y for y in accumulate(a)]", 1, none, sums_after, usual},

    {"[x % c for x in a]", 1, modulus, mapped<floor_mod>, usual},
    {"[x // c for x in a]", 1, modulus, mapped<floor_div>},
    {"[x == c for x in a]", 1, element, mapped<is_same>, usual},
    {"[x > c for x in a]", 1, element, mapped<is_above>},
    {"[x - c for x in a]", 1, element, mapped<minus>},
    {"[x + 1 for x in a]", 1, none, mapped<successor>},
    {"[x ^ c for x in a]", 2, element, mapped<exclusive_or>},
    {"[min(x, c) for x in a]", 2, element, mapped<lesser>},
    {"[abs(x) for x in a]", 1, none, mapped<magnitude>, usual},
    {"[x for x in a if x % 2 == 1]", 1, none, filtered<is_odd>},
    {"[x for x in a if x % 2 == 0]", 1, none, filtered<is_even>},
    {"[x for x in a if x > c]", 1, element, filtered<is_above>},
    {"[x for x in a if x >= c]", 1, element, filtered<is_at_least>},

    {"[i for i, x in enumerate(a) if x != c]", 1, element, places_of_others},
    {"[x - i for i, x in enumerate(a)]", 1, none, with_index<minus>},
    {"[x + i for i, x in enumerate(a)]", 2, none, with_index<plus>},
    {"[x * i for i, x in enumerate(a)]", 2, none, with_index<times>},
    {"[y - x for x, y in zip(a, a[1:])]", 1, none, with_next<rise>, usual},
    {"[y - x for x, y in zip([0] + a, a)]", 1, none,
     [](In it, Out out) { std::adjacent_difference(it.a.begin(), it.a.end(), std::back_inserter(out)); }},
    {"[x + y for x, y in zip(a, a[1:])]", 1, none, with_next<plus>},
    {"[min(x, y) for x, y in zip(a, a[1:])]", 2, none, with_next<lesser>},
    {"[max(x, y) for x, y in zip(a, a[1:])]", 2, none, with_next<greater>},
    {"[y - x for x, y in zip(a, a[c:])]", 2, length,
     [](In it, Out out) { lagged_differences(it.a, cut_of(it), out); }},
    {"[y - x for x, y in zip(a, a[len(a) // 2:])]", 2, none,
     [](In it, Out out) { lagged_differences(it.a, it.a.size() / 2, out); }},

    {"a + b", 1, any_list,
     [](In it, Out out) {
       copied(it.a, out);
       copied(it.b, out);
     }},
    {"[x + y for x, y in zip(a, b)]", 1, same_size, zipped<plus>, usual},
    {"[x - y for x, y in zip(a, b)]", 1, same_size, zipped<minus>, usual},
    {"[x != y for x, y in zip(a, b)]", 1, same_size, zipped<differs>, usual},
    {"[x > y for x, y in zip(a, b)]", 1, same_size, zipped<is_above>},
    {"[min(x, y) for x, y in zip(a, b)]", 1, same_size, zipped<lesser>, usual},
    {"[max(x, y) for x, y in zip(a, b)]", 1, same_size, zipped<greater>, usual},
    {"[x * y for x, y in zip(a, b)]", 2, same_size, zipped<times>},
    {"[x for x, y in zip(a, b) if x > y]", 1, same_size, where_above},
    {"[y for x, y in sorted(zip(a, b))]", 2, same_size, sorted_by_key, usual},
});

Item sum_of(Items a) { return std::accumulate(a.begin(), a.end(), Item{0}); }

Item alternating_sum(Items a) {
  Item sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += i % 2 == 0 ? a[i] : -a[i];
  return sum;
}

Item mex_of(Items a) {
  Item least = 0;
  while (std::find(a.begin(), a.end(), least) != a.end()) ++least;
  return least;
}

constexpr auto fold_table = std::to_array<Fold>({
    {"len(a)", 0, false, [](Items a) -> Item { return std::ssize(a); }},
    {.pattern = "sum(a)", .cost = 0, .needs_items = false, .apply = sum_of, .is_sum = true},
    {"max(a)", 0, true, [](Items a) { return *std::max_element(a.begin(), a.end()); }},
    {"min(a)", 0, true, [](Items a) { return *std::min_element(a.begin(), a.end()); }},
    {"xor(a)", 0, false,
     [](Items a) { return std::accumulate(a.begin(), a.end(), Item{0}, std::bit_xor<>()); }},
    {"a[0]", 0, true, [](Items a) { return a.front(); }},
    {"2 * sum(a) - len(a)", 1, false, [](Items a) { return (2 * sum_of(a)) - std::ssize(a); }},
    {"a[-1]", 1, true, [](Items a) { return a.back(); }},
    {"gcd(a)", 1, false,
     [](Items a) { return std::accumulate(a.begin(), a.end(), Item{0}, std::gcd<Item, Item>); }},
    {"a[len(a) // 2]", 1, true, [](Items a) { return a[a.size() / 2]; }},
    {"a[(len(a) - 1) // 2]", 1, true, [](Items a) { return a[(a.size() - 1) / 2]; }},
    {"sum(-x if i % 2 else x for i, x in enumerate(a))", 1, false, alternating_sum},
    {"min(set(range(len(a) + 1)) - set(a))", 2, false, mex_of},
});

}  // namespace
}  // namespace grammar

std::span<const ListOperation> list_operations() { return grammar::operation_table; }
std::span<const Fold> folds() { return grammar::fold_table; }

}  // namespace outplay::formulas
