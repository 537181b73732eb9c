#include <algorithm>
#include <set>

#include "outplay/check/check.hpp"
#include "outplay/check/examiner.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/language/front/program.hpp"
#include "outplay/language/run/layout_sizes.hpp"

namespace outplay::checks {
namespace {

using Use = Cases::Use;

/// How many runs may go to making a counterexample smaller; and a long one.
constexpr std::uint64_t most_shrinking_runs = 3000;
constexpr std::uint64_t most_long_shrinking_runs = 300;
constexpr std::size_t long_input = 10'000;
/// A run that takes the whole time limit counts for so many.
constexpr std::uint64_t runs_a_hang = 1000;
/// How many more cases are run, once no convention fits them all, to see which is meant.
constexpr std::size_t deciding_runs = 40;

/// For each convention, how often the program has fitted it, and where it first did not.
class Tallies {
 public:
  explicit Tallies(Examiner& examiner) : examiner_(examiner), all_(examiner.conventions.size()) {}

  /// False once there is no need for more.
  bool add(const Trial& trial) {
    ++runs;
    const bool answered = trial.attempt.kind == Attempt::Kind::answered;
    std::size_t hopeful = 0;
    bool is_clean = false;
    for (std::size_t i = 0; i < all_.size(); ++i) {
      Tally& tally = all_[i];
      if (tally.failure && runs > tally.failed_at + (2 * deciding_runs)) continue;
      if (!examiner_.fault(trial, examiner_.conventions[i])) {
        ++tally.fits;
      } else if (!tally.failure) {
        tally.failure = trial;
        tally.failed_at = runs;
      }
      hopeful += tally.fits > 0 ? 1 : 0;
      is_clean = is_clean || !tally.failure;
    }
    return is_clean || (answered && hopeful > 1 && ++extra_ < deciding_runs);
  }

  struct Tally {
    std::uint64_t fits = 0;
    std::optional<Trial> failure;
    std::uint64_t failed_at = 0;
  };
  std::size_t best() const {
    return std::max_element(all_.begin(), all_.end(),
                            [](const Tally& a, const Tally& b) {
                              return std::pair(!a.failure, a.fits) < std::pair(!b.failure, b.fits);
                            }) -
           all_.begin();
  }
  const Tally& operator[](std::size_t i) const { return all_[i]; }

  std::uint64_t runs = 0;

 private:
  Examiner& examiner_;
  std::vector<Tally> all_;
  std::size_t extra_ = 0;
};

/// A number that the judge's layout reads, which is neither an input of the game nor a size.
std::optional<std::string> untied_number(const AnyGame& game) {
  const std::shared_ptr<const rules::Program> program = game.program();
  if (!program || !program->input) return std::nullopt;
  const rules::Layout& layout = *program->input;
  const std::vector<rules::Layout::Item> items = layout.items();
  std::set<std::string> tied(game.info().inputs.begin(), game.info().inputs.end());
  const auto tie = [&](const rules::Layout::Size& size) {
    if (size.is_own) return;
    for (const std::string& name : names_in(*size.term)) tied.insert(name);
  };
  tie(layout.count);
  for (const rules::Layout::Item& item : items) {
    for (const rules::Layout::Size& size : item.sizes) tie(size);
  }
  for (const rules::Layout::Item& item : items) {
    if (item.sizes.empty() && !tied.contains(item.name)) return item.name;
  }
  return std::nullopt;
}

/// One check of one program.
class Examination {
 public:
  using Program = std::function<Attempt(const std::string&)>;

  Examination(AnyGame& game, const Program& program, const CheckOptions& what,
              const Options& options)
      : game_(game),
        program_(program),
        what_(what),
        asked_(options),
        examiner_(game, what, options),
        tallies_(examiner_) {}

  CheckResult run() {
    CaseSolver& solver = examiner_.solver();
    const Cases& cases = examiner_.cases;
    const bool are_all = cases.for_each_valid([&](const Case& it) { return try_usual(it); });
    if (!is_wrong() && !slow_) {
      solver.require_enough(tallies_.runs, are_all, what_);
      solver.hurry();
      cases.for_each_at_limits([&](const Case& it) { return try_large(it); });
    }
    const Convention& convention = examiner_.conventions[tallies_.best()];
    const Tallies::Tally& tally = tallies_[tallies_.best()];
    CheckResult result{.game = game_.info().name,
                       .tried = tally.failure ? tally.failed_at : tallies_.runs,
                       .skipped = solver.skipped(),
                       .function = what_.function};
    if (!convention.is_stated && !examiner_.goes_by_judge())
      result.convention = convention.in_words();
    if (tally.failure) {
      describe(shrunk(*tally.failure, convention), convention, result);
      if (result.attempt.detail.empty()) result.attempt.detail = advice(tally);
      if (const auto name = what_.as_judge ? untied_number(game_) : std::nullopt)
        result.attempt.detail += fmt::format(
            "{}The rule file does not say what '{}' is, so it was written as 1. If the program "
            "needs "
            "it, make it a size, as in s[{}], or an input with an assume.",
            result.attempt.detail.empty() ? "" : "\n", *name, *name);
    } else if (slow_) {
      describe(*slow_, convention, result);
    } else if (unsolved_) {
      result.counterexample = unsolved_->position;
      result.input = unsolved_->input;
      result.attempt = unsolved_->attempt;
      result.is_solved = false;
    }
    return result;
  }

 private:
  bool is_wrong() const { return tallies_[tallies_.best()].failure.has_value(); }

  void attempt(Trial& trial) const {
    trial.attempt = program_(trial.input);
    if (trial.attempt.kind == Attempt::Kind::hung && examiner_.cases.strain(trial.choices) > 0)
      trial.attempt.kind = Attempt::Kind::slow;
  }

  Use try_usual(const Case& choices) {
    examiner_.solver().show_progress(tallies_.runs, what_.tries);
    // A slow program may be wrong as well, which cases of half the size can still show.
    const Cases& cases = examiner_.cases;
    if (slow_ && cases.strain(choices) > cases.strain(slow_->choices) / 2) return Use::taken;
    std::optional<Trial> trial = examiner_.pose(choices);
    if (!trial) return examiner_.miss();
    attempt(*trial);
    if (trial->attempt.kind != Attempt::Kind::slow)
      return tallies_.add(*trial) ? Use::taken : Use::last;
    slow_ = std::move(trial);
    return Use::taken;
  }

  /// Past the solver's reach, a function must still return, and in time.
  Use try_large(const Case& choices) {
    if (!is_past_reach_) {
      const Use use = try_usual(choices);
      is_past_reach_ = use == Use::too_large;
      if (!is_past_reach_) return slow_ ? Use::last : use;
    }
    if (!what_.as_arguments || is_wrong()) return Use::last;
    std::optional<Trial> trial = examiner_.pose_unsolved(choices);
    if (!trial) return Use::passed_over;
    attempt(*trial);
    if (trial->attempt.kind == Attempt::Kind::answered) return Use::taken;
    unsolved_ = std::move(trial);
    return Use::last;
  }

  Trial shrunk(Trial worst, const Convention& convention) {
    // Each try at a smaller hang would take the whole time limit.
    if (worst.attempt.kind == Attempt::Kind::hung) return worst;
    const std::uint64_t most_runs =
        worst.input.size() > long_input ? most_long_shrinking_runs : most_shrinking_runs;
    std::uint64_t runs = 0;
    const auto still_fails = [&](const Case& choices) {
      if (runs >= most_runs || examiner_.has_given_up()) return false;
      std::optional<Trial> trial = examiner_.pose(choices);
      if (!trial) {
        // A long case costs something even to refuse.
        runs += worst.input.size() > long_input ? 1 : 0;
        return false;
      }
      trial->attempt = program_(trial->input);
      runs += trial->attempt.kind == Attempt::Kind::hung ? runs_a_hang : 1;
      // Shrinking keeps to one kind of failure.
      if (trial->attempt.kind != worst.attempt.kind || !examiner_.fault(*trial, convention))
        return false;
      worst = std::move(*trial);
      return true;
    };
    for (Case smallest = worst.choices;
         runs < most_runs && examiner_.cases.shrink(smallest, still_fails);)
      continue;
    return worst;
  }

  void describe(const Trial& worst, const Convention& convention, CheckResult& result) {
    Options explained = asked_;
    explained.explain = true;
    result.is_solved =
        examiner_.solver().attempt([&] { result.answer = game_.solve(worst.position, explained); });
    result.counterexample = result.answer.position.value_or(worst.position);
    result.input = worst.input;
    result.expected = examiner_.expected(worst, convention);
    result.attempt = worst.attempt;
    result.attempt.detail = examiner_.fault(worst, convention).value_or("");
  }

  /// For a program that may only be answering another question.
  std::string advice(const Tallies::Tally& tally) {
    const Speller speller = examiner_.solver().options.speller;
    if (what_.follows_output && game_.program())
      return spelled(fmt::format("It was held against the rule file's 'output'. If it is meant to "
                                 "return something else, name that with {}.",
                                 Setting::print),
                     speller);
    if (tally.fits > 0 || !what_.infers_field || examiner_.goes_by_judge()) return "";
    return spelled(fmt::format("If it has words of its own for the players, give them with {}; if "
                               "it prints something else, name that with {}.",
                               Setting::words, Setting::print),
                   speller);
  }

  AnyGame& game_;
  const Program& program_;
  const CheckOptions& what_;
  const Options& asked_;  ///< Without the line or the moves that only the examiner needs.
  Examiner examiner_;
  Tallies tallies_;
  std::optional<Trial> slow_;
  bool is_past_reach_ = false;
  std::optional<Trial> unsolved_;  ///< A failure on a case that is past the solver's reach.
};

}  // namespace

CheckResult check(AnyGame& game, const std::function<Attempt(const std::string&)>& program,
                  const CheckOptions& what, const Options& options) {
  return Examination(game, program, what, options).run();
}

void for_each_case(AnyGame& game, const CheckOptions& what, const Options& options,
                   const std::function<void(const std::string&, const std::string&)>& visit) {
  CheckOptions stated = what;
  stated.infers_field = false;
  Examiner examiner(game, stated, options);
  std::uint64_t count = 0;
  examiner.cases.for_each_valid([&](const Case& choices) {
    examiner.solver().show_progress(count, what.tries);
    const std::optional<Trial> trial = examiner.pose(choices);
    if (!trial) return examiner.miss();
    visit(trial->input, examiner.expected(*trial, examiner.conventions[0]));
    ++count;
    return Use::taken;
  });
  // Cases that are written out are no verdict, so one is enough.
  examiner.solver().require_enough(count, false, {.tries = 1});
}

CheckResult check_key(AnyGame& game, const CheckOptions& what, const Options& options) {
  Options plain = options;
  plain.method = "memo";
  CheckOptions value = what;
  value.infers_field = value.as_judge = value.as_arguments = value.follows_output = false;
  value.words.clear();
  value.expected = [&](const Answer& answer) {
    // The plain search finds no value of such a game.
    if (game.rules().kind == GameKind::partizan) return std::string(to_string(answer.winner));
    return fmt::format("{} {}", to_string(answer.winner),
                       answer.score.value_or(answer.nim_value.value_or(0)).to_string());
  };
  // The fast method keeps what it learns, so each case also meets the keys of all earlier ones.
  const std::unique_ptr<AnyGame> keyed = game.twin();
  Options fast = options;
  fast.extras = Extras::all;
  if (fast.method == "auto") fast.method = game.info().methods.front();
  return check(
      game,
      [&](const std::string& input) {
        return Attempt{.output = value.expected(keyed->solve(input, fast))};
      },
      value, plain);
}

}  // namespace outplay::checks
