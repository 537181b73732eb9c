// Any take-and-break game, as the moves of one heap `n`.

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/games/statements/texts.hpp"

namespace outplay::statements {
namespace {

using Ranges = std::vector<TakeSet::Range>;

/// A range of up to so many amounts is written out in a list.
constexpr std::uint64_t longest_listed_range = 3;
constexpr std::size_t most_heaps_left = 3;

/// Some amounts to take: the clauses that go through them, and the amount's name or value.
struct Amounts {
  std::string clauses;
  std::string take = "take";

  /// The amount within a move's text.
  std::string shown() const { return clauses.empty() ? take : "{take}"; }
  /// What it leaves of the heap.
  std::string rest() const { return take == "0" ? "n" : "n - " + take; }
};

bool is_short(TakeSet::Range range) { return range.last - range.first < longest_listed_range; }

std::vector<std::uint64_t> short_ranges_listed(const Ranges& ranges) {
  std::vector<std::uint64_t> amounts;
  for (const TakeSet::Range range : ranges) {
    for (std::uint64_t take = range.first; is_short(range) && take <= range.last; ++take)
      amounts.push_back(take);
  }
  return amounts;
}

/// The amounts from 1 up that an endless set leaves out.
Ranges gaps_in(const Ranges& ranges) {
  Ranges gaps;
  std::uint64_t next = 1;
  for (const auto [first, last] : ranges) {
    if (next < first) gaps.push_back({next, first - 1});
    next = last + 1;
  }
  return gaps;
}

/// Loops through the amounts of a set up to `most`, one loop for each `move` statement.
std::vector<std::string> loops_through(const TakeSet& takes, std::string_view most) {
  using Kind = TakeSet::Kind;
  if (takes == TakeSet(Kind::squares))
    return {fmt::format("for root in 1..isqrt({}) let take = root * root", most)};
  if (takes == TakeSet(Kind::primes)) return {fmt::format("for take in primes({})", most)};
  if (takes == TakeSet(Kind::fibonacci))
    return {fmt::format("for take in fibonacci_numbers if take <= {}", most)};
  const Ranges& ranges = takes.ranges();
  const Ranges gaps = gaps_in(ranges);
  if (!takes.is_finite() && !gaps.empty() && std::all_of(gaps.begin(), gaps.end(), is_short))
    return {fmt::format("for take in 1..{} if take not in [{}]", most,
                        fmt::join(short_ranges_listed(gaps), ", "))};
  std::vector<std::string> loops;
  const bool is_one_range = ranges.size() == 1 && ranges[0].first < ranges[0].last;
  if (const auto amounts = short_ranges_listed(ranges); !amounts.empty() && !is_one_range)
    loops.push_back(fmt::format("for take in [{}] if take <= {}", fmt::join(amounts, ", "), most));
  for (const TakeSet::Range range : ranges) {
    if (range.last == TakeSet::endless) {
      loops.push_back(fmt::format("for take in {}..{}", range.first, most));
    } else if (is_one_range || !is_short(range)) {
      loops.push_back(fmt::format("for take in {}..min({}, {})", range.first, range.last, most));
    }
  }
  return loops;
}

/// Every Fibonacci number that fits the language's integers.
std::string fibonacci_numbers() {
  std::vector<std::uint64_t> numbers{1, 2};
  while (numbers.back() + numbers[numbers.size() - 2] <= INT64_MAX)
    numbers.push_back(numbers.back() + numbers[numbers.size() - 2]);
  return fmt::format("let fibonacci_numbers = [{}]\n", fmt::join(numbers, ", "));
}

template <class List>
Amounts listed_amounts(const List& takes) {
  if (takes.size() == 1) return {"", std::to_string(takes[0])};
  return {fmt::format("for take in [{}] ", fmt::join(takes, ", "))};
}

/// The statement for taking these amounts and leaving so many heaps, none of them empty.
std::string move_leaving(std::size_t heaps, const Amounts& it, bool are_unequal) {
  const std::string rest = it.rest();
  if (heaps == 0)
    return fmt::format("move {}if n == {} -> 0 as \"{}\"\n", it.clauses, it.take, it.shown());
  if (heaps == 1)
    return fmt::format("move {}if n > {} -> {} as \"{}\"\n", it.clauses, it.take, rest, it.shown());
  const auto share = [](const std::string& stones, std::size_t ways) {
    return fmt::format(fmt::runtime(stones == "n" ? "{} // {}" : "({}) // {}"), stones, ways);
  };
  const std::string gap = are_unequal ? " - 1" : "";
  if (heaps == 2)
    return fmt::format("move {}for a in 1..{} let b = {} - a -> a & b as \"{}={{a}}+{{b}}\"\n",
                       it.clauses, share(rest + gap, 2), rest, it.shown());
  return fmt::format(
      "move {}for a in 1..{} for b in {}..{} let c = {} - a - b\n"
      "  -> a & b & c as \"{}={{a}}+{{b}}+{{c}}\"\n",
      it.clauses, share(rest, heaps), are_unequal ? "a + 1" : "a", share(rest + " - a" + gap, 2),
      rest, it.shown());
}

std::string moves_by_code(const Code& code) {
  const std::size_t first_repeated = code.digits.size() - code.repeated;
  std::string moves;
  for (std::size_t heaps = 0; heaps <= most_heaps_left; ++heaps) {
    for (const bool are_unequal : {false, true}) {
      std::vector<std::size_t> once;
      std::vector<Amounts> all;
      for (std::size_t take = 0; take < code.digits.size(); ++take) {
        const Digit digit = code.digits[take];
        if (!digit.leaves(heaps) || (heaps > 1 && digit.unequal) != are_unequal) continue;
        if (take < first_repeated) {
          once.push_back(take);
        } else {
          all.push_back({fmt::format("for take in range({}, n + 1, {}) ", take, code.repeated)});
        }
      }
      if (!once.empty()) all.insert(all.begin(), listed_amounts(once));
      for (const Amounts& amounts : all) moves += move_leaving(heaps, amounts, are_unequal);
    }
  }
  return moves;
}

/// `side` is "left", "right", or empty for both.
std::string heap_moves(const HeapRules& rules, std::string_view side = "") {
  if (rules.irregular) return moves_by_code(*rules.irregular);
  std::string moves;
  const auto add_takes = [&](const TakeSet& takes, std::string_view most) {
    for (const std::string& loop : loops_through(takes, most))
      moves += fmt::format("move {}{}{} -> n - take as \"{{take}}\"\n", side,
                           side.empty() ? "" : " ", loop);
  };
  if (rules.to_one == TakeSet(TakeSet::Kind::fibonacci)) moves += fibonacci_numbers();
  if (rules.to_none == rules.to_one) {
    add_takes(rules.to_one, "n");
  } else {
    const auto whole = rules.to_none.members_to(static_cast<std::uint32_t>(rules.horizon()));
    if (!whole.empty()) moves += move_leaving(0, listed_amounts(whole), false);
    add_takes(rules.to_one, "n - 1");
  }
  if (!rules.to_two.empty()) moves += move_leaving(2, listed_amounts(rules.to_two), rules.unequal);
  if (!rules.to_three.empty())
    moves += move_leaving(most_heaps_left, listed_amounts(rules.to_three), false);
  return moves;
}

}  // namespace

Statement heap(const HeapRules& rules, const Problem& problem) {
  const std::string moves = heap_moves(rules);
  // A rule file needs a move, even where the code has none.
  return {fmt::format("state n{}\n{}{}{}", problem.alias, problem.limits,
                      moves.empty() ? "move if 0 -> n\n" : moves, problem.ending),
          ""};
}

Statement partizan_take(const HeapRules& left, const HeapRules& right) {
  return {"state n\n" + heap_moves(left, "left") + heap_moves(right, "right"), ""};
}

}  // namespace outplay::statements
