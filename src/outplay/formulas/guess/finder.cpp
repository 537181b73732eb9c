#include "outplay/formulas/guess/finder.hpp"

#include <algorithm>
#include <map>
#include <random>

#include "outplay/formulas/guess/learner.hpp"
#include "outplay/formulas/guess/pool.hpp"

namespace outplay::formulas {
namespace {

constexpr std::size_t longest_text = 4000;

class Finder {
 public:
  Finder(const Question& question, Effort effort, Budget& budget)
      : question_(question),
        end_(budget.spent() + effort),
        budget_(budget),
        pool_(question, effort, budget) {}

  Finding run() {
    Allowance::suffices(budget_, effort_left(), [this] { search(); });
    pool_.describe(best_);
    return best_;
  }

 private:
  enum class Outcome : std::uint8_t { accepted, corrected, rejected };

  Effort effort_left() const { return end_ - std::min(end_, budget_.spent()); }

  /// Short lists say less about long ones than small numbers do about large ones.
  int most_observed() const {
    return std::min(question_.most_cost, question_.axes.empty() ? 20 : 30);
  }

  void search() {
    pool_.grow();
    if (pool_.size() == 0) return;
    for (const Phrase& formula : question_.suggestions) {
      judge({formula, question_.suggested_cost});
    }
    const int most = question_.most_cost;
    const int deepest = question_.deepest_level;
    if (deepest == 0 || (best_.is_proved && !question_.wants_shortest)) return;
    if (question_.prove) {
      guess(3, true, std::min(most, 14), 3);
      if (!best_.is_proved) slice(6'000);
      if (best_.is_proved && !question_.wants_shortest) return;
      if (deepest >= 4 && (!best_.formula || best_.cost > 9))
        guess(4, true, best_.is_proved ? 12 : most, best_.is_proved ? 1 : 6);
      if (!best_.is_proved && (!best_.formula || best_.cost > 9)) slice(60'000);
      if (best_.is_proved && question_.wants_shortest && deepest >= 5 && best_.cost > 12)
        guess(5, true, 9, 1);
      if (best_.is_proved) return;
    }
    for (int level = 3; level <= deepest && !best_.is_proved; ++level) {
      if (best_.formula && best_.cost <= level + 3) return;
      if (level > 3 || !question_.prove) pool_.grow_fully();
      guess(level, question_.wants_only_proof,
            std::min(most, question_.wants_only_proof && level > 3 ? most : most_observed()),
            level == 3 ? 12 : 6);
      if (level == 4 && !best_.formula && question_.axes.size() == 1 && !question_.wants_only_proof)
        slice(6'000);
    }
  }

  Outcome judge(const Guess& guess) {
    Pool::Trial trial(pool_, guess.phrase.text);
    const auto failure = [&] {
      return trial.has_lesson() ? Outcome::corrected : Outcome::rejected;
    };
    if (!trial.passes()) return failure();
    const auto verdict = !question_.prove
                             ? Question::Verdict::open
                             : question_.prove(guess.phrase.text, [&](const NamedValues& position) {
                                 pool_.add(position);
                                 return !trial.passes();
                               });
    if (verdict == Question::Verdict::refuted) return failure();
    if (verdict == Question::Verdict::open) {
      if (question_.wants_only_proof || best_.is_proved || guess.cost > most_observed())
        return Outcome::rejected;
      while (pool_.grow()) {
        if (!trial.passes()) return failure();
      }
      if (!pool_.bears(guess.cost)) return Outcome::rejected;
      // A long formula may have been fitted to all those, and must foretell new ones.
      if (guess.cost > 10) pool_.grow_afresh();
      if (guess.cost > 5) pool_.grow_near_the_rare();
      if (!trial.passes()) return failure();
    }
    const bool is_proved = verdict == Question::Verdict::proved;
    if (!best_.formula || is_proved != best_.is_proved || guess.cost < best_.cost)
      best_ = {guess.phrase, guess.cost, is_proved};
    return Outcome::accepted;
  }

  void guess(int level, bool linear_only, int most, int rounds) {
    for (int round = 0; round < rounds; ++round) {
      Enumerator::Goal goal{.is_test = question_.is_test,
                            .level = level,
                            .linear_only = linear_only,
                            .largest_exception = question_.axes.empty() ? 6 : 64};
      const std::vector<Enumerator::Leaf> leaves = pool_.leaves(goal);
      const Enumerator words(leaves, question_.hints, goal, budget_);
      const Bits no = where_equal(goal.target, {});
      if (best_.formula && (best_.is_proved || !linear_only)) most = std::min(most, best_.cost - 1);
      const std::optional<Guess> found = question_.is_test
                                             ? learn_test(words, ~no, no, most, budget_)
                                             : learn_value(words, most, budget_);
      if (!found || judge(*found) != Outcome::corrected) return;
    }
  }

  /// It looks at `most` points for each slicing, since a wrong one never ends.
  void slice(std::size_t most) {
    struct OutOfEffort {};
    const std::vector<Axis>& axes = question_.axes;
    const Effort end = budget_.spent() + (effort_left() / (question_.wants_only_proof ? 2 : 3));
    const Lookup lookup = [&](const std::vector<std::int64_t>& point) {
      if (budget_.spent() > end) throw OutOfEffort();
      return pool_.look_up(point);
    };
    const auto attempt = [&](const std::function<std::optional<Phrase>(std::size_t)>& make) {
      for (std::size_t horizon = axes.size() == 3 ? 18 : 36; horizon <= 600; horizon *= 2) {
        const std::optional<Phrase> found = make(horizon);
        if (!found || found->text.size() > longest_text) return;
        if (judge({*found, 2 + static_cast<int>(found->text.size() / 4)}) != Outcome::corrected)
          return;
      }
    };
    try {
      if (!question_.is_test && axes.size() == 1 && axes[0].low >= 0)
        attempt([&](std::size_t horizon) { return repeating_line(axes[0].name, lookup, horizon); });
      for (std::size_t slicing = 0; question_.is_test && !axes.empty() &&
                                    slicing < slicings(axes.size()) && !best_.is_proved;
           ++slicing)
        attempt([&](std::size_t horizon) {
          return repeating_slices(axes, slicing, lookup, horizon, most);
        });
    } catch (const OutOfEffort&) {
      return;
    }
  }

  const Question& question_;
  Effort end_;
  Budget& budget_;
  Pool pool_;
  Finding best_;
};

}  // namespace

Finding find(const Question& question, Effort effort, Budget& budget) {
  return Finder(question, effort, budget).run();
}

}  // namespace outplay::formulas
