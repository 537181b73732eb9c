// Staircase Nim: move any number of stones one step down. Step 0 is the lowest, where stones stay.

#include "outplay/engine/heaps/nim_sum_steps.hpp"
#include "outplay/engine/number_game.hpp"

namespace outplay {
namespace {

class Staircase final : public NumberRules {
 public:
  Staircase() {
    verb = "Move";
    place = "down from step";
  }

  void for_each_move(const Numbers& steps, const Visit& visit) const override {
    for (std::size_t step = 1; step < steps.size(); ++step) {
      for (Integer stones = 1; stones <= steps[step]; stones += 1) {
        if (!visit({{step, stones}})) return;
      }
    }
  }
  bool allows(const Numbers& /*steps*/, const Takes& move) const override {
    return move.size() == 1 && move[0].heap > 0;
  }
  Numbers after(Numbers steps, const Takes& move) const override {
    steps[move[0].heap] -= move[0].amount;
    steps[move[0].heap - 1] += move[0].amount;
    return steps;
  }

  Verdict solve(const Numbers& steps, Budget& budget) const override {
    Integer total;
    for (std::size_t step = 1; step < steps.size(); step += 2) total ^= steps[step];
    budget.spend(footprint(steps) / 8);
    for (std::size_t step = steps.size(); step-- > 1;) {
      if (total == 0 && steps[step] > 0)
        return {Result::of_nim_value(0), Takes{{step, steps[step]}}};
      if (total != 0 && step % 2 == 1 && steps[step].bit(total.bit_length() - 1)) {
        return {Result::of_nim_value(total), Takes{{step, steps[step] - (steps[step] ^ total)}}};
      }
    }
    return {Result::of_nim_value(0), std::nullopt};
  }

  Explanation explain(const Numbers& steps, Budget& /*budget*/) const override {
    Explanation explanation{{"Stones that land on an odd step can be moved straight on, so the "
                             "game is Nim on steps 1, 3, 5 and so on."},
                            "O(n) for n digits",
                            "the steps themselves"};
    NimSumSteps sum;
    for (std::size_t step = 1; step < steps.size(); step += 2) sum.add(step, steps[step]);
    sum.write("Odd steps", explanation);
    return explanation;
  }
};

}  // namespace

std::unique_ptr<AnyGame> make_staircase(std::string_view /*parameters*/) {
  return make_number_game(
      last_move_game("staircase", "Move any number of stones one step down, towards step 0",
                     "0 2 1"),
      std::make_shared<Staircase>());
}

}  // namespace outplay
