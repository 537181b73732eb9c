#include "outplay/formulas/guess/finder.hpp"

#include <algorithm>

#include "outplay/formulas/guess/composition.hpp"
#include "outplay/formulas/guess/pool.hpp"
#include "outplay/language/front/printer.hpp"

namespace outplay::formulas {
namespace {

constexpr std::size_t longest_text = 4000;
/// How many points each slicing may look at: in a quick try, and in a thorough one.
constexpr std::size_t few_points = 6'000;
constexpr std::size_t many_points = 60'000;
/// How many neighbours of solved positions are tried before the first guess.
constexpr std::size_t usual_exploration = 1500;

/// One try at guessing.
struct Try {
  int level;  ///< The most that a term may cost.
  bool linear_only = true;
  int most_cost;
  int rounds;     ///< Each learns from the mistakes of the one before.
  int depth = 0;  ///< The most that a composed list may cost; 0 for none.
};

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
    for (const TermPtr& formula : question_.suggestions) {
      judge({formula, question_.suggested_cost});
    }
    if (question_.deepest_level == 0 || has_enough()) return;
    if (question_.prove) seek_proof();
    if (best_.is_proved) return;
    question_.axes.empty() ? seek_by_composing() : seek_by_levels();
  }

  bool has_enough() const { return best_.is_proved && !question_.wants_shortest; }
  bool lacks_one_within(int cost) const { return !best_.formula || best_.cost > cost; }

  /// Among the formulas that the prover can follow. Once one is proved, only much shorter ones are
  /// worth a try.
  void seek_proof() {
    const int most = question_.most_cost;
    const int deepest = question_.deepest_level;
    guess({.level = 3, .most_cost = std::min(most, 14), .rounds = 3});
    if (!best_.is_proved) slice(few_points);
    if (has_enough()) return;
    if (deepest >= 4 && lacks_one_within(9)) {
      guess(best_.is_proved ? Try{.level = 4, .most_cost = 12, .rounds = 1}
                            : Try{.level = 4, .most_cost = most, .rounds = 6});
    }
    if (!best_.is_proved && lacks_one_within(9)) slice(many_points);
    if (best_.is_proved && !has_enough() && deepest >= 5 && lacks_one_within(12))
      guess({.level = 5, .most_cost = 9, .rounds = 1});
  }

  void seek_by_levels() {
    const bool only_proof = question_.wants_only_proof;
    for (int level = 3; level <= question_.deepest_level && !best_.is_proved; ++level) {
      if (!lacks_one_within(question_.wants_shortest ? level + 3 : most_observed())) return;
      if (level > 3 || !question_.prove) pool_.grow_fully();
      guess({.level = level,
             .linear_only = only_proof,
             .most_cost = only_proof && level > 3 ? question_.most_cost : most_observed(),
             .rounds = level == 3 ? 12 : 6});
      if (level == 4 && !best_.formula && question_.axes.size() == 1 && !only_proof)
        slice(few_points);
    }
  }

  /// Deeper lists and longer joins take turns. A short formula is unlikely to be beaten by later
  /// ones.
  void seek_by_composing() {
    struct Stage {
      int level, depth, rounds;
      int short_enough, in_a_hurry;  ///< A formula of this cost ends the search before the stage.
    };
    constexpr int any = 20;
    constexpr std::array<Stage, 6> stages{{{3, 1, 8, 6, any},
                                           {4, 2, 6, 5, 5},
                                           {4, 3, 4, 12, any},
                                           {5, 2, 4, any, any},
                                           {4, 4, 3, any, any},
                                           {6, 1, 3, any, any}}};
    pool_.grow_fully();
    // Random positions may seldom have one of the results.
    pool_.grow_along(truth(true), usual_exploration);
    for (const auto [level, depth, rounds, short_enough, in_a_hurry] : stages) {
      if (level > question_.deepest_level) return;
      if (!lacks_one_within(question_.wants_shortest ? short_enough : in_a_hurry)) return;
      guess({.level = level,
             .linear_only = false,
             .most_cost = most_observed(),
             .rounds = rounds,
             .depth = depth});
    }
  }

  /// A guess may have been fitted to all that is solved, and must foretell positions that are new,
  /// larger and of other shapes. The longer it is, the more of them; and most for a constant.
  bool foretells(const Guess& guess, Pool::Trial& trial) {
    constexpr int long_formula = 10;
    constexpr std::size_t tries_for_a_cost = 200;
    const int doubt = guess.formula->fn == Fn::constant ? 2 * long_formula : guess.cost;
    pool_.grow_along(guess.formula, tries_for_a_cost * doubt);
    // With lists, the second stage has longer ones.
    int stages = !question_.axes.empty() ? (doubt > long_formula ? 1 : 0) : 2;
    while (trial.passes() && stages-- > 0) pool_.grow_afresh();
    return trial.passes();
  }

  Outcome judge(const Guess& guess) {
    Pool::Trial trial(pool_, guess.formula);
    const auto failure = [&] {
      return trial.has_lesson() ? Outcome::corrected : Outcome::rejected;
    };
    if (!trial.passes()) return failure();
    const auto verdict = !question_.prove
                             ? Question::Verdict::open
                             : question_.prove(guess.formula, [&](const NamedValues& position) {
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
      if (!foretells(guess, trial)) return failure();
    }
    const bool is_proved = verdict == Question::Verdict::proved;
    if (!best_.formula || is_proved != best_.is_proved || guess.cost < best_.cost) {
      best_ = {guess.formula, guess.cost, is_proved};
    }
    return Outcome::accepted;
  }

  void guess(const Try& plan) {
    auto [level, linear_only, most, rounds, depth] = plan;
    for (int round = 0; round < rounds; ++round) {
      Enumerator::Goal goal{.is_test = question_.is_test,
                            .level = level,
                            .linear_only = linear_only,
                            .largest_exception = question_.axes.empty() ? 6 : 64};
      const auto leaves = pool_.leaves(goal);
      if (!leaves) return;
      // A deep list is harder to read than its cost says.
      if (best_.formula && (best_.is_proved || !linear_only))
        most = std::min(most, best_.cost - std::max(depth, 1));
      const std::optional<Guess> found =
          depth > 0
              ? composed(*leaves, goal, depth, most)
              : learn(Enumerator(*leaves, question_.hints, goal, budget_), goal, most, budget_);
      if (!found || judge(*found) != Outcome::corrected) return;
    }
  }

  std::optional<Guess> composed(const std::vector<Enumerator::Leaf>& leaves,
                                const Enumerator::Goal& goal, int depth, int most) {
    const Sample sample = pool_.sample_in_focus();
    Composer composer(question_.inputs, question_.hints, sample, budget_);
    return learn_by_composing(composer, leaves, goal, depth, most, budget_);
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
    const auto attempt = [&](const std::function<TermPtr(std::size_t)>& make) {
      for (std::size_t horizon = axes.size() == 3 ? 18 : 36; horizon <= 600; horizon *= 2) {
        const TermPtr found = make(horizon);
        if (!found) return;
        const std::size_t length = printed(*found).size();
        if (length > longest_text) return;
        if (judge({found, 2 + static_cast<int>(length / 4)}) != Outcome::corrected) return;
      }
    };
    try {
      if (!question_.is_test && axes.size() == 1 && axes[0].low >= 0)
        attempt([&](std::size_t horizon) { return repeating_line(axes[0], lookup, horizon); });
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
