#include "outplay/formulas/guess/enumerator.hpp"

#include <algorithm>
#include <cstring>

#include "outplay/language/front/builtins.hpp"

namespace outplay::formulas {
namespace {

// For each cost, an operation is tried on so many terms, or pairs of terms of the same two costs.
constexpr std::size_t tries_of_a_pair = 6'666;
constexpr std::size_t tries_of_a_cheap_step = 11'428;
constexpr std::size_t tries_of_a_dear_step = 1'600;
// For each cost, so many terms are kept to build on, and so many pairs compared.
constexpr std::size_t most_kept = 12'000;
constexpr std::size_t most_pairs = 150'000;
/// No test costs more.
constexpr std::size_t most_test_cost = 79;

template <class Words>
std::uint64_t hash_of(const Words& words) {
  std::array<std::uint64_t, 4> lanes{1, 2, 3, 4};
  for (std::size_t at = 0; at < sizeof words; at += sizeof lanes) {
    std::array<std::uint64_t, 4> piece{};
    std::memcpy(piece.data(), reinterpret_cast<const char*>(&words) + at, sizeof piece);
    for (std::size_t i = 0; i < 4; ++i) {
      lanes[i] = (lanes[i] ^ piece[i]) * 0x9E3779B97F4A7C15;
      lanes[i] ^= lanes[i] >> 29;
    }
  }
  return (((lanes[0] * 0xD6E8FEB86659FD93) + lanes[1]) * 0xA0761D6478BD642F + lanes[2]) *
             0xE7037ED1A0B428DB +
         lanes[3];
}

template <class Holds>
Bits where(Holds holds) {
  std::array<std::uint8_t, sample_size> flags;
  for (std::size_t i = 0; i < sample_size; ++i) flags[i] = holds(i) ? 1 : 0;
  // Bit order does not matter, so long as it is always the same.
  Bits bits;
  for (std::size_t i = 0; i < sample_size / 8; ++i) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &flags[8 * i], 8);
    bits.words[i / 8] |= eight << (i % 8);
  }
  return bits;
}

}  // namespace

std::uint64_t Bits::hash() const { return hash_of(words); }

Bits where_equal(const Column& a, const Column& b) {
  return where([&](std::size_t i) { return a[i] == b[i]; });
}

Enumerator::Enumerator(const std::vector<Leaf>& leaves, const Hints& hints, const Goal& goal,
                       Budget& budget)
    : leaves_(leaves),
      hints_(hints),
      goal_(goal),
      budget_(budget),
      claim_(budget),
      unary_(unary_operations(hints)),
      binary_(binary_operations(hints)),
      kept_(goal.level + 1),
      found_(most_test_cost + 1) {
  for (int cost = 1; cost <= goal.level; ++cost) {
    // Of `sum(a) % 2` and `xor(x % 2 for x in a)`, the first is kept.
    constexpr int one_step_from_a_fold = 3;
    const bool leaves_lead = cost != one_step_from_a_fold || goal.linear_only;
    if (leaves_lead) add_leaves(cost);
    add_terms(cost);
    if (!leaves_lead) add_leaves(cost);
  }
  for (int total = 2; total <= goal.level + 1; ++total) {
    std::size_t pairs = 0;
    for (int cost = total / 2; cost > 0; --cost) {
      for (const Kept& a : kept_[cost]) {
        for (const Kept& b : kept_[total - cost]) {
          if (&a == &b || ++pairs > most_pairs) break;
          add_comparisons(a, b, total + 1);
        }
      }
    }
  }
  kept_.clear();
  std::size_t count = 0;
  for (const auto& some : found_) count += some.size();
  tests.reserve(count);
  truths.reserve(count);
  for (auto& some : found_) {
    for (const auto& [test, truth] : std::exchange(some, {})) {
      tests.push_back(test);
      truths.push_back(truth);
    }
  }
}

void Enumerator::add_leaves(int cost) {
  for (std::uint32_t i = 0; i < leaves_.size(); ++i) {
    if (leaves_[i].cost == cost) add({nullptr, i, none, cost}, leaves_[i].values);
  }
}

void Enumerator::add_terms(int cost) {
  Column values;
  Column constant;
  std::size_t tried = 0;
  const auto apply = [&](const Operation& operation, const Kept& a, const Column& b,
                         std::uint32_t other) {
    budget_.spend(400);
    if (operation.apply(a.values, b, values)) add({&operation, a.term, other, cost}, values);
    ++tried;
  };
  for (const Operation& operation : binary_) {
    for (int left = cost - operation.cost - 1;
         left > 0 && (operation.is_linear || !goal_.linear_only); --left) {
      const int right = cost - operation.cost - left;
      if (operation.commutes && right > left) break;
      tried = 0;
      for (const Kept& b : kept_[right]) {
        for (const Kept& a : kept_[left]) {
          if (tried > tries_of_a_pair) break;
          if (&a != &b) apply(operation, a, b.values, b.term);
        }
      }
    }
  }
  for (int own = 3; own > 0; --own) {
    for (const Operation& operation : unary_) {
      if (operation.cost != own || own >= cost || (goal_.linear_only && !operation.is_linear))
        continue;
      constant.fill(operation.constant);
      tried = 0;
      for (const Kept& a : kept_[cost - own]) {
        if (tried > (own == 1 ? tries_of_a_cheap_step : tries_of_a_dear_step)) break;
        apply(operation, a, constant, none);
      }
    }
  }
}

void Enumerator::add(const Recipe& term, const Column& values) {
  std::int32_t differs = 0;
  for (const std::int32_t value : values) differs |= value ^ values[0];
  if ((differs == 0 && term.operation != nullptr) || !seen_.insert(hash_of(values)).second) return;
  const auto index = static_cast<std::uint32_t>(terms_.size());
  claim_.grow(64);
  terms_.push_back(term);
  if (differs != 0 && kept_[term.cost].size() < most_kept) {
    claim_.grow(sizeof(Kept));
    kept_[term.cost].push_back({index, values});
  }
  if (differs != 0) add_tests(index, values);
  if (goal_.is_test) return;
  const Bits right = where_equal(values, goal_.target);
  constexpr int fewest_right = 40;
  if (right.count() <= (differs == 0 ? 0 : fewest_right)) return;
  const Bits above = where([&](std::size_t i) { return values[i] > goal_.target[i]; });
  const Fit fit{index, right, above == Bits(), above == ~right};
  if (seen_.insert(right.hash() + (fit.is_floor ? 1 : fit.is_ceiling ? 2 : 3)).second) {
    claim_.make_room(fits);
    fits.push_back(fit);
  }
}

// A dear term is compared with few numbers. No number is one that only the sample's edge has.
void Enumerator::add_tests(std::uint32_t term, const Column& values) {
  const int cost = terms_[term].cost;
  const int slack = goal_.level - cost;
  std::int32_t low = values[0];
  std::int32_t high = values[0];
  for (const std::int32_t value : values) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
  const std::int32_t reach = slack == 0 ? 1 : slack == 1 ? 4 : goal_.largest_exception;
  const auto compare = [&](std::int32_t n, bool is_hinted) {
    budget_.spend(64);
    const Bits is = where([&](std::size_t i) { return values[i] == n; });
    if (is == Bits() || (n > 2 && 3 * n > high && !is_hinted && is.count() < 6)) return;
    const auto own = static_cast<std::uint8_t>(cost + (n == 0                          ? 1
                                                       : std::abs(n) <= 4 || is_hinted ? 2
                                                                                       : 3));
    add_test({Test::is, own, term, n}, is);
    add_test({Test::up_to, own, term, n}, where([&](std::size_t i) { return values[i] <= n; }));
  };
  compare(0, true);
  for (std::int32_t n = 1; n <= reach; ++n) {
    if (n <= high && n >= low) compare(n, hints_.names(n));
    if (-n >= low && -n <= high && n <= 8) compare(-n, false);
  }
  for (const std::int64_t n : hints_.constants) {
    if (slack > 1 && n > reach && n < high) compare(static_cast<std::int32_t>(n), true);
  }
  if (!goal_.is_test || low < 0 || high < 3 || high >= std::min(32, goal_.largest_exception + 2))
    return;
  std::array<int, 32> lean{};
  for (std::size_t i = 0; i < sample_size; ++i) lean[values[i]] += goal_.target[i] != 0 ? 1 : -4;
  std::uint32_t set = 0;
  for (std::size_t n = 0; n < lean.size(); ++n) set |= (lean[n] > 1 ? 1U : 0U) << n;
  if (std::popcount(set) < 2) return;
  add_test({Test::among, static_cast<std::uint8_t>(cost + 1 + std::popcount(set)), term, set},
           where([&](std::size_t i) { return ((set >> values[i]) & 1) != 0; }));
}

void Enumerator::add_comparisons(const Kept& a, const Kept& b, int cost) {
  const auto own = static_cast<std::uint8_t>(cost);
  budget_.spend(200);
  add_test({Test::equal, own, b.term, a.term}, where_equal(a.values, b.values));
  for (const auto& [first, second] : {std::pair(&b, &a), std::pair(&a, &b)}) {
    const Column& x = first->values;
    const Column& y = second->values;
    add_test({Test::less, own, first->term, second->term},
             where([&](std::size_t i) { return x[i] < y[i]; }));
    if (terms_[b.term].cost > 3 || *std::min_element(y.begin(), y.end()) < 0) continue;
    budget_.spend(400);
    if (std::count(y.begin(), y.end(), 0) == 0) {
      add_test({Test::multiple, static_cast<std::uint8_t>(own + 1), first->term, second->term},
               where([&](std::size_t i) { return x[i] % y[i] == 0; }));
    }
    if (terms_[b.term].cost > 2) continue;
    add_test({Test::below_golden, static_cast<std::uint8_t>(own + 1), first->term, second->term},
             where([&](std::size_t i) {
               return std::int64_t{x[i]} * (x[i] - y[i]) < std::int64_t{y[i]} * y[i];
             }));
  }
}

// A test that is met again at a lower cost is kept again.
void Enumerator::add_test(const Test& test, const Bits& truth) {
  const std::uint64_t hash = (truth.words[0] % 2 == 0 ? truth : ~truth).hash();
  if (hash == Bits().hash()) return;
  const auto [known, is_new] = costs_.try_emplace(hash, test.cost);
  if (!is_new && known->second <= test.cost) return;
  known->second = test.cost;
  claim_.grow(200);
  found_[test.cost].emplace_back(test, truth);
}

TermPtr Enumerator::formula(std::uint32_t term) const {
  const Recipe& it = terms_[term];
  if (it.operation == nullptr) return leaves_[it.a].term();
  return it.operation->term(formula(it.a),
                            it.b == none ? numeral(it.operation->constant) : formula(it.b));
}

TermPtr Enumerator::formula(const Test& test, bool holds) const {
  const TermPtr x = formula(test.term);
  if (gives_truth(*x) && test.kind <= Test::up_to)
    return holds == (test.other == 1) ? x : negated(x);
  const auto compare = [&](const TermPtr& a, Relation relation, const TermPtr& b) {
    return compared(a, holds ? relation : opposite(relation), b);
  };
  if (test.kind == Test::is) return membership(x, {test.other}, holds);
  if (test.kind == Test::up_to && test.other == -1) return compare(x, Relation::less, numeral(0));
  if (test.kind == Test::up_to) return compare(x, Relation::at_most, numeral(test.other));
  if (test.kind == Test::among) {
    std::vector<std::int64_t> members;
    for (std::int64_t n = 0; n < 32; ++n) {
      if (((test.other >> n) & 1) != 0) members.push_back(n);
    }
    return membership(x, members, holds);
  }
  const TermPtr y = formula(static_cast<std::uint32_t>(test.other));
  if (test.kind == Test::equal) return compare(x, Relation::equal, y);
  if (test.kind == Test::less) return compare(x, Relation::less, y);
  if (test.kind == Test::multiple) return membership(combined(Fn::modulo, x, y), {0}, holds);
  return compare(combined(Fn::multiply, x, combined(Fn::subtract, x, y)), Relation::less,
                 combined(Fn::multiply, y, y));
}

}  // namespace outplay::formulas
