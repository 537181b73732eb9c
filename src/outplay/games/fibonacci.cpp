// Fibonacci Nim: first take less than all, then at most K times the last take. A position is the
// heap and, once play has begun, the most that may be taken.

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/games/number_game.hpp"
#include "outplay/text/number.hpp"

namespace outplay {
namespace {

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
    const Integer least = terms(p[0], budget).back();
    return {Result::of_win(least <= limit(p)), Takes{{0, std::min(least, limit(p))}}};
  }

  Explanation explain(const Numbers& p, Budget& budget) const override {
    const Numbers all = terms(p[0], budget);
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
            "O(K·n²) at most, for n digits",
            "the same"};
  }

 private:
  static Integer limit(const Numbers& p) { return p.size() == 1 ? p[0] - 1 : std::min(p[0], p[1]); }

  /// Each losing heap is the one before, plus the least losing heap that is at least a Kth of it.
  /// Up to K + 1 those are all the numbers, which are not stored.
  Numbers terms(Integer heap, Budget& budget) const {
    Claim claim(budget);
    Numbers losing{factor_ + 1};
    for (Integer small = 2, from = 0; losing.back() < heap;) {
      const Integer needed = losing.back();
      while (small <= factor_ && small * factor_ < needed) small += 1;
      while (small > factor_ && losing[from.small()] * factor_ < needed) from += 1;
      claim.make_room(losing);
      losing.push_back(needed + (small <= factor_ ? small : losing[from.small()]));
      claim.grow(needed.footprint());
      budget.spend(16 + (needed.footprint() / 8));
    }
    Numbers sum;
    for (std::size_t i = losing.size(); i-- > 0;) {
      if (losing[i] > heap) continue;
      heap -= losing[i];
      sum.push_back(losing[i]);
    }
    if (heap > 0) sum.push_back(heap);
    return sum;
  }

  Integer factor_;
};

}  // namespace

std::unique_ptr<AnyGame> make_fibonacci(std::string_view parameters) {
  const std::uint64_t factor = parameters.empty() ? 2
                                                  : parse_count(parameters, "K in fibonacci:K", 1,
                                                                1'000'000'000'000'000'000);
  return make_number_game({.name = factor == 2 ? "fibonacci" : fmt::format("fibonacci:{}", factor),
                           .rules = fmt::format("First take less than all, then at most {} times "
                                                "the last take; whoever cannot move loses.",
                                                factor),
                           .example = "32"},
                          std::make_shared<Fibonacci>(factor));
}

}  // namespace outplay
