#include "outplay/check/examiner.hpp"

#include <algorithm>

#include "outplay/check/check.hpp"
#include "outplay/coach/coach.hpp"
#include "outplay/core/wording.hpp"

namespace outplay::checks {

Examiner::Examiner(AnyGame& game, const CheckOptions& what, Options options)
    : cases(game, what),
      conventions(what.as_judge || what.follows_output ? std::vector<Convention>(1)
                                                       : conventions_for(game, what)),
      game_(game),
      what_(what),
      solver_(std::move(options)) {
  Options& asked = solver_.options;
  // No program is held against a canonical form.
  asked.extras = game.info().is_partizan ? Extras::none : Extras::all;
  for (const Convention& it : conventions) asked.line = asked.line || it.ends_in_line();
  asked.moves = asked.moves || what.field == "move.to";
}

void Examiner::solve(Trial& trial, const NamedValues& values) {
  if (!goes_by_judge()) {
    trial.answer = game_.solve(trial.position, solver_.options);
    return;
  }
  const std::string laid_out = game_.judge_input(values).value_or(trial.position);
  if (what_.as_judge) trial.input = laid_out;
  game_.judge(laid_out, solver_.options, [&](std::string_view text) { trial.judged += text; });
  if (trial.judged.empty())
    fail_input("This case is the mark that ends the input. Rule it out with assume.");
  trial.judged.pop_back();
}

bool Examiner::is_valid(const std::string& position, const NamedValues& values) const {
  try {
    if (goes_by_judge()) game_.judge_input(values);
    Budget budget(solver_.options.limits);
    std::vector<std::string> notes;
    game_.rules().copy()->read({position, budget, notes});
    return true;
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::interrupted) throw;
    return false;
  }
}

std::optional<Trial> Examiner::pose(const Case& choices) {
  was_too_large_ = false;
  const std::optional<NamedValues> values = cases.values(choices);
  if (!values) return std::nullopt;
  Trial trial{choices, cases.position(*values), cases.input(*values)};
  bool is_solved = false;
  solver_.attempt([&] {
    try {
      solve(trial, *values);
      is_solved = has_solved_ = true;
    } catch (const Error& error) {
      was_too_large_ = error.kind() == Error::Kind::budget;
      // The solver keeps an error to show if nothing is solved. That of a case which was wrongly
      // made would blame the user for it.
      const bool may_be_shown = error.kind() == Error::Kind::input && !has_solved_;
      if (may_be_shown && !is_valid(trial.position, *values)) return;
      failures_ += may_be_shown ? 1 : 0;
      throw;
    }
  });
  return is_solved ? std::optional(std::move(trial)) : std::nullopt;
}

std::optional<Trial> Examiner::pose_unsolved(const Case& choices) {
  const std::optional<NamedValues> values = cases.values(choices);
  if (!values) return std::nullopt;
  Trial trial{choices, cases.position(*values), cases.input(*values)};
  return is_valid(trial.position, *values) ? std::optional(std::move(trial)) : std::nullopt;
}

Cases::Use Examiner::miss() const {
  if (has_given_up()) return Cases::Use::last;
  return was_too_large_ ? Cases::Use::too_large : Cases::Use::passed_over;
}

bool Examiner::has_given_up() const {
  constexpr std::uint64_t most_failures = 5000;
  return solver_.has_given_up() || (!has_solved_ && failures_ >= most_failures);
}

std::string Examiner::expected(const Trial& trial, const Convention& convention) const {
  return goes_by_judge() ? trial.judged : convention.text(trial.answer, what_).value_or("?");
}

std::optional<std::string> Examiner::fault(const Trial& trial, const Convention& convention) {
  if (trial.attempt.kind != Attempt::Kind::answered) return trial.attempt.detail;
  if (what_.follows_output) {
    const auto winner = [&] {
      Options quick = solver_.options;
      quick.winner_only = true;
      return game_.solve(trial.position, quick).winner;
    };
    if (returned_.agrees(trial.attempt.output, trial.judged, winner)) return std::nullopt;
    return "";
  }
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
  if (std::ssize(got) < before || !std::equal(wanted.begin(), wanted.begin() + before, got.begin()))
    return "";
  return flaw_in(trial.position, {got.begin() + before, got.end()}, true);
}

std::optional<std::string> Examiner::flaw_in(const std::string& position,
                                             const std::vector<std::string>& moves, bool is_whole) {
  try {
    const Review found = coach::review(game_, position, moves, solver_.options);
    if (found.first_mistake) return fmt::format("Its move {} is a mistake.", *found.first_mistake);
    if (is_whole && !found.over) return "Its line stops before the game does.";
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) throw;
    return error.what();
  }
  return std::nullopt;
}

}  // namespace outplay::checks
