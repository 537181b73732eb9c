#include <algorithm>

#include "outplay/coach/cases.hpp"
#include "outplay/coach/coach.hpp"
#include "outplay/coach/conventions.hpp"
#include "outplay/core/wording.hpp"

namespace outplay::coach {
namespace {

constexpr std::uint64_t most_shrinking_runs = 3000;
/// How many more cases are run, once no convention fits them all, to see which is meant.
constexpr std::size_t deciding_runs = 40;

/// One case, with our answer and the program's.
struct Trial {
  Case choices;
  std::string position;
  std::string input;
  Answer answer;
  std::string judged;  ///< What the judge would print.
  Attempt attempt;
};

class Examiner {
 public:
  Examiner(AnyGame& game, const CheckOptions& what, Options options)
      : cases(game, what),
        conventions(what.as_judge ? std::vector<Convention>(1) : conventions_for(game, what)),
        game_(game),
        what_(what),
        solver_(std::move(options)) {
    Options& asked = solver_.options;
    for (const Convention& it : conventions) asked.line = asked.line || it.ends_in_line();
    asked.moves = asked.moves || what.field == "move.to";
  }

  /// Nothing for a case that is not valid, or too large.
  std::optional<Trial> pose(const Case& choices) {
    const std::optional<NamedValues> values = cases.values(choices);
    if (!values) return std::nullopt;
    Trial trial{choices, cases.position(*values), cases.input(*values)};
    const bool solved = solver_.attempt([&] {
      if (!what_.as_judge) {
        trial.answer = game_.solve(trial.position, solver_.options);
        return;
      }
      trial.input = game_.judge_input(*values).value_or(trial.position);
      game_.judge(trial.input, solver_.options,
                  [&](std::string_view text) { trial.judged += text; });
      if (trial.judged.empty())
        fail_input("This case is the mark that ends the input. Rule it out with assume.");
      trial.judged.pop_back();
    });
    return solved ? std::optional(std::move(trial)) : std::nullopt;
  }

  std::string expected(const Trial& trial, const Convention& convention) const {
    return what_.as_judge ? trial.judged : convention.text(trial.answer, what_).value_or("?");
  }

  /// Nothing if the program is right; else what more there is to say.
  std::optional<std::string> fault(const Trial& trial, const Convention& convention) {
    if (trial.attempt.kind != Attempt::Kind::answered) return trial.attempt.detail;
    const Answer& answer = trial.answer;
    const std::vector<std::string> got = words_of(trial.attempt.output);
    const std::vector<std::string> wanted = words_of(expected(trial, convention));
    if (got == wanted) return std::nullopt;
    if (convention.field == "move.to" && answer.move &&
        std::any_of(answer.moves->begin(), answer.moves->end(), [&](const RatedMove& move) {
          return move.best && got == words_of(move.to.value_or(""));
        })) {
      return std::nullopt;
    }
    if (convention.field == "move.text" && answer.move)
      return flaw_in(trial.position, {fmt::format("{}", fmt::join(got, " "))}, false);
    if (!convention.ends_in_line() || !answer.line) return "";
    const std::size_t moves = convention.field.ends_with("picks")
                                  ? answer.line->size()
                                  : words_of(std::string(answer.line->joined())).size();
    const auto before = static_cast<std::ptrdiff_t>(wanted.size() - std::min(moves, wanted.size()));
    if (std::ssize(got) < before ||
        !std::equal(wanted.begin(), wanted.begin() + before, got.begin()))
      return "";
    return flaw_in(trial.position, {got.begin() + before, got.end()}, true);
  }

  CaseSolver& solver() { return solver_; }

  const Cases cases;
  const std::vector<Convention> conventions;

 private:
  std::optional<std::string> flaw_in(const std::string& position,
                                     const std::vector<std::string>& moves, bool is_whole) {
    try {
      const Review found = review(game_, position, moves, solver_.options);
      if (found.first_mistake)
        return fmt::format("Its move {} is a mistake.", *found.first_mistake);
      if (is_whole && !found.over) return "Its line stops before the game does.";
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::input) throw;
      return error.what();
    }
    return std::nullopt;
  }

  AnyGame& game_;
  const CheckOptions& what_;
  CaseSolver solver_;
};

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

}  // namespace

CheckResult check(AnyGame& game, const std::function<Attempt(const std::string&)>& program,
                  const CheckOptions& what, const Options& options) {
  Examiner examiner(game, what, options);
  Tallies tallies(examiner);
  std::uint64_t runs = 0;
  const auto run = [&](const Case& choices) {
    std::optional<Trial> trial = examiner.pose(choices);
    if (trial) trial->attempt = program(trial->input);
    runs += trial ? 1 : 0;
    return trial;
  };
  const auto visit = [&](const Case& choices) {
    examiner.solver().show_progress(runs, what.tries);
    const std::optional<Trial> trial = run(choices);
    return trial ? tallies.add(*trial) : !examiner.solver().has_given_up();
  };
  examiner.cases.for_each(visit);
  examiner.solver().require_some(runs);
  if (!tallies[tallies.best()].failure) examiner.cases.for_each_at_limits(visit);

  const Convention& convention = examiner.conventions[tallies.best()];
  const Tallies::Tally& tally = tallies[tallies.best()];
  CheckResult result{.game = game.info().name,
                     .tried = tally.failure ? tally.failed_at : runs,
                     .skipped = examiner.solver().skipped()};
  if (!convention.is_stated && !what.as_judge) result.convention = convention.in_words();
  if (!tally.failure) return result;
  Trial worst = *tally.failure;
  // Each try at a smaller hang would take the whole time limit.
  const std::uint64_t last_run = runs + (worst.attempt.kind == Attempt::Kind::hung ? 0
                                         : worst.input.size() > 10'000             ? 300
                                                                       : most_shrinking_runs);
  const auto still_fails = [&](const Case& choices) {
    std::optional<Trial> trial = runs < last_run ? run(choices) : std::nullopt;
    // Shrinking keeps to one kind of failure.
    if (!trial || trial->attempt.kind != worst.attempt.kind || !examiner.fault(*trial, convention))
      return false;
    worst = std::move(*trial);
    return true;
  };
  for (Case smallest = worst.choices;
       runs < last_run && examiner.cases.shrink(smallest, still_fails);)
    continue;
  Options explained = options;
  explained.explain = true;
  result.answer = game.solve(worst.position, explained);
  result.counterexample = result.answer.position.value_or(worst.position);
  result.input = worst.input;
  result.expected = examiner.expected(worst, convention);
  result.attempt = worst.attempt;
  result.attempt.detail = examiner.fault(worst, convention).value_or("");
  if (tally.fits == 0 && what.infers_field && result.attempt.detail.empty()) {
    result.attempt.detail =
        spelled(fmt::format("If it has words of its own for the players, give them with {}; if it "
                            "prints something else, name that with {}.",
                            Setting::words, Setting::print),
                options.speller);
  }
  return result;
}

void for_each_case(AnyGame& game, const CheckOptions& what, const Options& options,
                   const std::function<void(const std::string&, const std::string&)>& visit) {
  CheckOptions stated = what;
  stated.infers_field = false;
  Examiner examiner(game, stated, options);
  std::uint64_t count = 0;
  examiner.cases.for_each([&](const Case& choices) {
    examiner.solver().show_progress(count, what.tries);
    if (const auto trial = examiner.pose(choices)) {
      visit(trial->input, examiner.expected(*trial, examiner.conventions[0]));
      ++count;
    }
    return !examiner.solver().has_given_up();
  });
  examiner.solver().require_some(count);
}

CheckResult check_key(AnyGame& game, const CheckOptions& what, const Options& options) {
  Options plain = options;
  plain.method = "memo";
  CheckOptions value = what;
  value.infers_field = value.as_judge = value.as_arguments = false;
  value.words.clear();
  value.expected = [&](const Answer& answer) {
    // The plain search finds no value of such a game.
    if (game.rules().kind == GameKind::partizan) return std::string(to_string(answer.winner));
    return fmt::format("{} {}", to_string(answer.winner),
                       answer.score.value_or(answer.nim_value.value_or(0)).to_string());
  };
  // The fast method keeps what it learns, so each case also meets the keys of all earlier ones.
  const std::unique_ptr<AnyGame> keyed = game.twin();
  return check(
      game,
      [&](const std::string& input) {
        return Attempt{.output = value.expected(keyed->solve(input, options))};
      },
      value, plain);
}

}  // namespace outplay::coach
