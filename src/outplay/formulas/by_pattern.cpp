#include "outplay/formulas/formula_method.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/formulas/prove/reasons.hpp"
#include "outplay/formulas/range.hpp"
#include "outplay/text/encoding.hpp"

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
    NamedValues values = game_.instance->values(position);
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
        !parts.all([&](const NamedValues& it) { return is_above_floors(it, specs_); }))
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
  const RuleFileGame& game_;
  std::vector<Field> fields_;
  std::vector<Field> inputs_;
  std::vector<InputSpec> specs_;
  std::unique_ptr<rules::Probe> loses_;
  std::unique_ptr<rules::Probe> wins_;
  std::unique_ptr<rules::Probe> value_;
};

/// A move that keeps the result by the formula, if one shows soon.
Erased move_by(Pattern& pattern, const AnyRules& rules, const Erased& position,
               const Result& result, Budget& budget) {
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
  const auto try_all = [&] { rules.for_each_move(position, try_move); };
  // The rules may overflow on moves that the formula has no need of.
  is_accepted([&] { Allowance::suffices(budget, most_moves * work_of_a_move, try_all); });
  return found;
}

/// What the user would be trusting.
std::string offer_of(const Formula& formula) {
  const bool is_about_tests =
      formula.status == Formula::Status::observed && !formula.leaves_wins_open;
  return offer_to_trust(formula, is_about_tests ? claim_of(formula) : value_claim_of(formula));
}

class PatternMethod final : public FormulaMethod {
 public:
  using FormulaMethod::FormulaMethod;

  bool take_turn(const Erased& erased, const Options& options, RivalTurn turn) override {
    advice_.clear();
    if (!is_wanted(options)) return false;
    const auto& position = erased.as<Position>();
    // A search that has run so long without an end seldom ends soon.
    constexpr std::chrono::milliseconds long_search(1000);
    led_ += turn.led;
    const bool is_hopeless = promise(position) >= 1 || led_ >= effort_of(long_search);
    if (!turn.is_last && !options.trust_pattern) return false;
    // Without funds, it has only what earlier positions have paid for.
    Shelf::Funds funds;
    if (turn.is_last || (is_hopeless && led_ >= Shelf::head_start(budget.limits())))
      funds.most = formula_effort(budget.limits(), effort_for_an_answer, 0.4);
    const auto serves = [&](const Shelf::Entry& it) { return adopt(it, position, options); };
    const Shelf::Entry* entry =
        shelf->pattern_for(rules, position, gives_nim_value, serves, limits(), funds);
    if (entry == nullptr) return false;
    if (is_observed_ && !options.trust_pattern) advice_ = offer_of(entry->formula);
    return advice_.empty();
  }

  std::string advice() const override { return advice_; }
  bool is_observed() const override { return is_observed_; }

  Result result(const Erased& position) override {
    const std::optional<Result> found =
        pattern_ ? pattern_->at(position.as<Position>()) : std::nullopt;
    if (!found) fail_budget("No formula covers this position. Use a smaller one.");
    return *found;
  }

  Best solve(const Position& position) override {
    const Erased erased = Erased::of(position);
    Best best{result(erased)};
    const bool is_scoring = rules.kind == GameKind::scoring;
    if (!is_scoring && best.result.winner == Winner::second) return best;
    // Who wins after a move does not say what the move is worth, where there are gains.
    if (best.result.score || !is_scoring)
      best.move = move_of({{}, move_by(*pattern_, rules, erased, best.result, budget)});
    best.is_move_unknown = !best.move;
    return best;
  }

  Explanation explain(const Position& /*position*/, const Best& /*best*/) override {
    return {{claim_}, "that of the formula", "that of the formula"};
  }

 private:
  /// False if the formulas are not about this position, or lack something that the request needs.
  bool adopt(const Shelf::Entry& entry, const Position& position, const Options& options) {
    const Needs needs = needs_in(rules, options.needs);
    const std::optional<Reliance> reliance = reliance_on(
        entry.formula, needs.score || needs.nim_value || position.size() != game.instance->width());
    // A field that the game cannot have is the caller's mistake, which no pattern mends.
    if (!reliance || options.needs.nim_value != needs.nim_value ||
        options.needs.score != needs.score || options.needs.totals)
      return false;
    pattern_.emplace(entry, game, reliance->on_value);
    is_observed_ = reliance->is_observed;
    claim_ = claim_of(entry.formula);
    return pattern_->at(position) && (!needs.move || !solve(position).is_move_unknown);
  }

  std::optional<Pattern> pattern_;
  bool is_observed_ = false;
  std::string claim_;
  std::string advice_;
  Effort led_ = 0;
};

}  // namespace

std::string offer_to_trust(const Formula& formula, const std::string& claims) {
  const std::string& range = formula.holds_for;
  return fmt::format("Smaller positions show a pattern{}. {} To answer by that, add {}.",
                     range.empty() ? "" : ", for " + printable(range, 200), claims,
                     Setting::trust_pattern);
}

Offer::Maker by_pattern(const std::shared_ptr<Shelf>& shelf, bool gives_nim_value) {
  return maker_of<PatternMethod>(shelf, gives_nim_value);
}

}  // namespace outplay::formulas
