// Fibonacci Nim: first take less than all, then at most K times the last take. A position is the
// heap and, once play has begun, the most that may be taken.

#include <algorithm>
#include <deque>

#include "outplay/core/wording.hpp"
#include "outplay/engine/number_game.hpp"
#include "outplay/text/number.hpp"

namespace outplay {
namespace {

/// F(index) and the next one, where F(1) = F(2) = 1.
struct FibonacciPair {
  std::uint64_t index = 0;
  Integer value;
  Integer next = 1;

  FibonacciPair following() const { return {index + 1, next, value + next}; }

  static FibonacciPair at(std::uint64_t index) {
    if (index == 0) return {};
    const auto [half, a, b] = at(index / 2);
    const FibonacciPair even{2 * half, a * (b + b - a), (a * a) + (b * b)};
    return index % 2 == 0 ? even : even.following();
  }
  /// The last one that is at most `n`. Each bit of n stands for just over 1.44 of them.
  static FibonacciPair up_to(const Integer& n) {
    FibonacciPair pair = at((n.bit_length() - 1) * 144 / 100);
    while (pair.next <= n) pair = pair.following();
    return pair;
  }
};

/// The least term F(k) of the greedy sum, without finding the others. By d'Ocagne's identity,
/// multiplying by F(N + 1) modulo F(N) turns each F(i) into ±F(N − i), with plus for an odd i. That
/// makes the least term the largest, so the remainder has its sign, and a size strictly between
/// F(N − k − 1) and F(N − k + 1).
Integer least_fibonacci(const Integer& heap) {
  const auto [top, modulus, next] = FibonacciPair::at(FibonacciPair::up_to(heap).index + 3);
  const Integer remainder = heap * next % modulus;
  const bool odd = remainder < modulus + modulus - next;
  const std::uint64_t k = top - FibonacciPair::up_to(odd ? remainder : modulus - remainder).index;
  return FibonacciPair::at((k % 2 == 1) == odd ? k : k - 1).value;
}

class Fibonacci final : public NumberRules {
 public:
  explicit Fibonacci(std::uint64_t factor) : factor_(factor) {
    count = 1;
    optional_count = 1;
  }

  void for_each_move(const Numbers& p, const Visit& visit) const override {
    const Integer most = limit(p);
    for (Integer take = 1; take <= most && visit({{0, take}});) take += 1;
  }
  bool allows(const Numbers& p, const Takes& move) const override {
    return move.size() == 1 && move[0].heap == 0 && move[0].amount <= limit(p);
  }
  Numbers after(Numbers p, const Takes& move) const override {
    const Integer left = p[0] - move[0].amount;
    return left == 0 ? Numbers{0} : Numbers{left, std::min(left, move[0].amount * factor_)};
  }

  Verdict solve(const Numbers& p, Budget& budget) const override {
    if (limit(p) <= 0) return {Result::of_win(false), std::nullopt};
    if (limit(p) == p[0]) return {Result::of_win(true), Takes{{0, p[0]}}};
    const Integer least = last_terms(p[0], 1, budget).back();
    return {Result::of_win(least <= limit(p)), Takes{{0, std::min(least, limit(p))}}};
  }

  Explanation explain(const Numbers& p, Budget& budget) const override {
    const Numbers all = last_terms(p[0], 9, budget);
    std::vector<std::string> shown;
    for (std::size_t i = all.size() > 8 ? all.size() - 8 : 0; i < all.size(); ++i)
      shown.push_back(all[i].brief());
    return {{fmt::format("Whinihan's and Schwenk's theorem: write the heap greedily as a sum of "
                         "{}. The mover wins exactly when the least term may be taken.",
                         factor_ == 2 ? "Fibonacci numbers" : "the heaps that lose at the start"),
             all.empty() ? "The heap is empty."
                         : fmt::format("{} = {}{}, and up to {} may be taken.", p[0].brief(),
                                       all.size() > 8 ? "… + " : "", fmt::join(shown, " + "),
                                       limit(p).brief())},
            factor_ > 2 ? "O(K·n²) for n digits" : "a few products and one division of n digits",
            factor_ > 2 ? "O(K·log K) numbers of n digits" : "a few such numbers"};
  }

 private:
  static Integer limit(const Numbers& p) { return p.size() == 1 ? p[0] - 1 : std::min(p[0], p[1]); }

  /// The last `most` terms of the heap's greedy sum, or all if there are fewer.
  Numbers last_terms(Integer heap, std::size_t most, Budget& budget) const {
    if (factor_ > 2) return walk_losing_heaps(heap, most, budget);
    Numbers sum;
    for (; heap > 0 && sum.size() < most; heap -= sum.front()) {
      sum.insert(sum.begin(), factor_ == 1 ? ((heap ^ (heap - 1)) + 1) / 2 : least_fibonacci(heap));
      budget.spend(64 * (1 + heap.footprint()));
    }
    return sum;
  }

  /// Each losing heap is the one before, plus the least losing heap that is at least a Kth of it.
  /// Up to K + 1 those are all the numbers. The addends skip no losing heap, so only the heaps from
  /// the latest addend on are kept: on the way down, differences bring the others back.
  Numbers walk_losing_heaps(Integer heap, std::size_t most, Budget& budget) const {
    std::deque<Integer> losing{factor_ + 1};
    Claim claim(budget);
    while (losing.back() < heap) {
      const Integer last = losing.back();
      if (losing.front() * factor_ < last) losing.pop_front();
      const bool early = last <= factor_ * factor_;
      losing.push_back(last + (early ? (last + factor_ - 1) / factor_ : losing.front()));
      claim.resize(losing.size() * (sizeof last + last.footprint()));
      budget.spend(16 + (last.footprint() / 4));
    }
    Numbers sum;
    const auto take = [&](const Integer& term) {
      if (sum.size() == most) sum.erase(sum.begin());
      sum.push_back(term);
      heap -= sum.back();
    };
    while (!losing.empty() && heap > 0) {
      const Integer last = losing.back();
      losing.pop_back();
      if (last <= heap) take(last);
      if (losing.empty()) break;
      const Integer addend = last - losing.back();
      if (addend > factor_ && addend < losing.front()) losing.push_front(addend);
      budget.spend(16 + (last.footprint() / 4));
    }
    if (heap > 0) take(heap);
    return sum;
  }

  Integer factor_;
};

}  // namespace

std::unique_ptr<AnyGame> make_fibonacci(std::string_view parameters) {
  const std::uint64_t factor = parameters.empty() ? 2
                                                  : parse_count(parameters, "K in fibonacci:K", 1,
                                                                1'000'000'000'000'000'000);
  return make_number_game(
      last_move_game(
          factor == 2 ? "fibonacci" : fmt::format("fibonacci:{}", factor),
          fmt::format("First take less than all, then at most {} times the last take", factor),
          "32"),
      std::make_shared<Fibonacci>(factor));
}

}  // namespace outplay
