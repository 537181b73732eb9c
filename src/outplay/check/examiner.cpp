#include "outplay/check/examiner.hpp"

#include <algorithm>
#include <set>

#include "outplay/check/check.hpp"
#include "outplay/coach/coach.hpp"
#include "outplay/core/wording.hpp"

namespace outplay::checks {

Examiner::Examiner(AnyGame& game, const CheckOptions& what, Options options)
    : cases(game, what),
      conventions(conventions_for(game, what)),
      game_(game),
      what_(what),
      solver_(std::move(options)) {
  Options& asked = solver_.options;
  // No program is held against a canonical form.
  asked.extras = game.info().is_partizan || what.follows_name ? Extras::none : Extras::all;
  if (what.follows_name) asked.ask_for(what.field);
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
  trial.judged = judged(laid_out);
}

std::string Examiner::judged(const std::string& laid_out) {
  std::string output;
  game_.judge(laid_out, solver_.options, [&](std::string_view text) { output += text; });
  if (output.empty())
    fail_input("This case is the mark that ends the input. Rule it out with assume.");
  output.pop_back();
  return output;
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

std::string Examiner::expected(const Trial& trial, const Convention& convention) {
  if (goes_by_judge()) return trial.judged;
  if (!convention.is_output) return convention.text(trial.answer, what_).value_or("?");
  // The output may cost far more than the result, so it is found only while it may be meant.
  try {
    return judged(game_.judge_input(*cases.values(trial.choices)).value_or(trial.position));
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::interrupted) throw;
    return "?";
  }
}

std::optional<std::string> Examiner::fault(const Trial& trial, const Convention& convention) {
  if (trial.attempt.kind != Attempt::Kind::answered) return trial.attempt.detail;
  const std::string& output = trial.attempt.output;
  const auto pair = what_.as_arguments ? as_result_and_line(output) : std::nullopt;
  const bool has_own_convention =
      std::any_of(conventions.begin(), conventions.end(), [&](const Convention& other) {
        return other.ends_in_line() && other.field.starts_with(convention.field);
      });
  if (!pair || has_own_convention) return fault_in(output, trial, convention);
  // The list may also be a part of the answer itself.
  const bool may_be_whole = !pair->moves.empty() || what_.follows_output;
  if (may_be_whole && !fault_in(output, trial, convention)) return std::nullopt;
  if (auto wrong = fault_in(pair->result, trial, convention)) return wrong;
  return flaw_in(trial.position, pair->moves, true);
}

std::optional<std::string> Examiner::fault_in(const std::string& output, const Trial& trial,
                                              const Convention& convention) {
  if (what_.follows_output || what_.follows_name) {
    const auto winner = [&] {
      Options quick = solver_.options;
      quick.winner_only = true;
      return game_.solve(trial.position, quick).winner;
    };
    if (returned_.agrees(output, expected(trial, convention), winner)) return std::nullopt;
    return "";
  }
  const Answer& answer = trial.answer;
  const std::vector<std::string> got = words_of(output);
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
    if (!is_whole || found.over) return std::nullopt;
    if (found.start.winner == Winner::draw && comes_round(position, moves)) return std::nullopt;
    return "Its line stops before the game does.";
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) throw;
    return error.what();
  }
}

/// Does a position repeat? Endless play is shown up to there.
bool Examiner::comes_round(const std::string& position, const std::vector<std::string>& moves) {
  const std::unique_ptr<Match> match = game_.start(position, solver_.options);
  const auto now = [&] {
    return match->answer({.longest_position = UINT64_MAX, .extras = Extras::none}).position;
  };
  std::set<std::optional<std::string>> seen{now()};
  return std::any_of(moves.begin(), moves.end(), [&](const std::string& move) {
    match->play(move);
    return !seen.insert(now()).second;
  });
}

}  // namespace outplay::checks
