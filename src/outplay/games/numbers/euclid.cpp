// Euclid's game: take a positive multiple of the smaller number from the larger. Making a 0 wins.

#include "outplay/engine/number_game.hpp"

namespace outplay {
namespace {

/// Is a / b above the golden ratio, the root of x² = x + 1?
bool is_above_phi(const Integer& a, const Integer& b) { return a * a > b * (a + b); }

class Euclid final : public NumberRules {
 public:
  Euclid() { count = 2; }

  void for_each_move(const Numbers& pair, const Visit& visit) const override {
    const std::size_t big = larger(pair);
    const Integer& step = pair[1 - big];
    for (Integer take = step; step > 0 && take <= pair[big]; take += step) {
      if (!visit({{big, take}})) return;
    }
  }
  bool allows(const Numbers& pair, const Takes& move) const override {
    const Integer& other = pair[1 - move[0].heap];
    return move.size() == 1 && other > 0 && move[0].amount % other == 0;
  }

  Verdict solve(const Numbers& pair, Budget& budget) const override {
    const std::size_t big = larger(pair);
    const Integer& a = pair[big];
    const Integer& b = pair[1 - big];
    budget.spend(16 + (a.footprint() * a.footprint() / 64));
    if (b == 0) return {Result::of_win(false), std::nullopt};
    const Integer rest = a % b;
    if (rest != 0 && !is_above_phi(a, b)) return {Result::of_win(false), Takes{{big, b}}};
    const bool leave_one_more = rest != 0 && is_above_phi(b, rest);
    return {Result::of_win(true), Takes{{big, a - rest - (leave_one_more ? b : 0)}}};
  }

  Explanation explain(const Numbers& pair, Budget& /*budget*/) const override {
    const Integer& a = pair[larger(pair)];
    const Integer& b = pair[1 - larger(pair)];
    return {{"Cole and Davie's theorem: with a ≥ b > 0, the mover wins exactly when a = b, or a / "
             "b is above the golden ratio: a² > ab + b².",
             b == 0   ? "One number is 0, so the game is over."
             : a == b ? "The numbers are equal."
                      : "Here a² = " + (a * a).brief() +
                            ", and ab + b² = " + (b * (a + b)).brief() + "."},
            "O(n²) for n digits",
            "O(n)"};
  }

 private:
  static std::size_t larger(const Numbers& pair) { return pair[0] < pair[1] ? 1 : 0; }
};

}  // namespace

std::unique_ptr<AnyGame> make_euclid(std::string_view /*parameters*/) {
  return make_number_game(
      last_move_game("euclid", "Take a multiple of the smaller number from the larger", "34 12",
                     "makes a 0 wins"),
      std::make_shared<Euclid>());
}

}  // namespace outplay
