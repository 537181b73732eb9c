#include "outplay/formulas/by_pattern.hpp"

#include <algorithm>

#include "outplay/engine/adapter.hpp"
#include "outplay/formulas/prove/reasons.hpp"

namespace outplay::formulas {
namespace {

/// Which of a game's formulas answers.
struct Reliance {
  bool on_value;  ///< Otherwise on the tests of who wins.
  bool is_observed;
};

/// What is proved comes first, and then what says more.
std::optional<Reliance> reliance_on(const Formula& formula, bool needs_value) {
  const bool has_value = formula.score || formula.nim_value;
  const bool has_tests = !needs_value && formula.losing_if && !formula.leaves_wins_open;
  if (formula.value_status == Formula::Status::proved) return {{true, false}};
  if (has_tests && formula.status == Formula::Status::proved) return {{false, false}};
  if (has_value || has_tests) return {{has_value, true}};
  return std::nullopt;
}

/// What the formulas say of the positions that are valid starts.
class Pattern {
 public:
  Pattern(const Shelf::Entry& entry, const RuleFileGame& game, bool by_value)
      : game_(game),
        fields_(rules::fields_of(*game.program)),
        inputs_(entry.derivation->inputs()),
        specs_(entry.derivation->specs()) {
    const rules::FormulaTerms& formula = entry.derivation->terms();
    const auto compile = [&](std::unique_ptr<rules::Probe>& probe, const TermPtr& term) {
      if (term) probe = rules::Probe::of_formula(term, inputs_, game.instance->budget);
    };
    compile(loses_, formula.losing_if);
    compile(wins_, formula.winning_if);
    if (by_value) compile(value_, formula.score ? formula.score : formula.nim_value);
  }

  std::optional<Result> at(const rules::States& position) {
    NamedValues values = Shelf::values_of(game_, position);
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      if (!fields_[i].is_required &&
          (i >= game_.instance->givens.size() || !game_.instance->givens[i]))
        values[i].reset();
    }
    if (game_.instance->start(values) != position ||
        game_.instance->broken_assumption(position) != nullptr)
      return std::nullopt;
    PartValues parts(picked(values, fields_, inputs_), inputs_);
    if (position.size() != parts.size() * game_.instance->width() ||
        !parts.all([&](const NamedValues& it) { return is_in_range(it); }))
      return std::nullopt;
    if (!value_) {
      if (parts.size() != 1) return std::nullopt;
      return Result{loses_->holds(parts[0])            ? Winner::second
                    : !wins_ || wins_->holds(parts[0]) ? Winner::first
                                                       : Winner::draw};
    }
    std::int64_t value = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) value ^= value_->value(parts[i]);
    return game_.program->has_scores ? Result::of_score(value) : Result::of_nim_value(value);
  }

 private:
  bool is_in_range(const NamedValues& values) const {
    for (std::size_t i = 0; i < values.size(); ++i) {
      const std::vector<std::int64_t>& numbers = values[i]->numbers;
      if (inputs_[i].type.base != Type::text &&
          std::any_of(numbers.begin(), numbers.end(),
                      [&](std::int64_t n) { return n < specs_[i].low; }))
        return false;
    }
    return true;
  }

  const RuleFileGame& game_;
  std::vector<Field> fields_;
  std::vector<Field> inputs_;
  std::vector<InputSpec> specs_;
  std::unique_ptr<rules::Probe> loses_;
  std::unique_ptr<rules::Probe> wins_;
  std::unique_ptr<rules::Probe> value_;
};

/// A move that keeps the result by the formula, if one shows soon.
Erased move_by(Pattern& pattern, AnyRules& rules, const Erased& position, const Result& result,
               Budget& budget) {
  constexpr Effort work_of_a_move = 1024;
  constexpr std::uint64_t most_moves = 100'000;
  Erased found;
  const auto try_move = [&](const Erased& move) {
    budget.spend(work_of_a_move + (16 * position.footprint()));
    const std::optional<Result> after = pattern.at(rules.after(position, move).as<rules::States>());
    if (!after) return true;
    const Result own = rules.for_mover(position, move, *after);
    if (own.winner == result.winner && own.score == result.score) found = move;
    return !found;
  };
  try {
    Allowance::suffices(budget, most_moves * work_of_a_move,
                        [&] { rules.for_each_move(position, try_move); });
  } catch (const Error& error) {
    // The rules may overflow on moves that the formula has no need of.
    if (error.kind() != Error::Kind::input) throw;
  }
  return found;
}

}  // namespace

bool answer_by_pattern(const Shelf::Entry& pattern, const AnyRules& searched, const Erased& start,
                       const Options& options, Answer& answer) {
  // A search may be half way through a change to its instance of the rules, so this makes its own.
  Budget budget(options.limits);
  const std::unique_ptr<AnyRules> own = searched.copy();
  AnyRules& rules = *own;
  rules.misere = searched.misere;
  auto& game = rules_as<RuleFileGame>(rules);
  game.instance.reset();
  const Erased position = Erased::of(
      game.start_at(Shelf::values_of(rule_file_of(searched), start.as<rules::States>()), budget));
  const auto& states = position.as<rules::States>();
  const Needs needs = needs_in(rules, options.needs);
  const std::optional<Reliance> reliance = reliance_on(
      pattern.formula, needs.score || needs.nim_value || states.size() != game.instance->width());
  if (!reliance || options.moves || options.line) return false;
  // A field that the game cannot have is the caller's mistake, which no pattern mends.
  if (options.needs.nim_value != needs.nim_value || options.needs.score != needs.score ||
      options.needs.totals)
    return false;
  Pattern formula(pattern, game, reliance->on_value);
  const std::optional<Result> result = formula.at(states);
  if (!result) return false;
  const bool is_scoring = rules.kind == GameKind::scoring;
  const bool wants_move = !options.winner_only && (is_scoring || result->winner != Winner::second);
  // Who wins after a move does not say what the move is worth, where there are gains.
  const Erased move = wants_move && (result->score || !is_scoring)
                          ? move_by(formula, rules, position, *result, budget)
                          : Erased();
  if (wants_move && !move && needs.move) return false;
  static_cast<Result&>(answer) = *result;
  answer.misere = rules.misere;
  answer.method = "formula";
  answer.is_observed = reliance->is_observed;
  answer.is_move_unknown = wants_move && !move;
  if (move)
    answer.move = {rules.text(position, move),
                   rules.write(rules.after(position, move), options.longest_position),
                   rules.describe(position, move)};
  if (options.longest_position > 0) {
    answer.position = rules.write(position, options.longest_position);
    answer.preview = rules.preview(position);
  }
  if (options.explain)
    answer.explanation = {
        {claim_of(pattern.formula)}, "that of the formula", "that of the formula"};
  return true;
}

}  // namespace outplay::formulas
