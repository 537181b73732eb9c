// Which of the prover's questions settles a guess, and what its counterexamples teach.

#include <algorithm>

#include "outplay/formulas/derivation.hpp"
#include "outplay/formulas/positions.hpp"
#include "outplay/formulas/range.hpp"

namespace outplay::formulas {

using proofs::Statement;

constexpr std::string_view strays = "no formula was found for all the positions that play reaches";

bool Derivation::with_prover(const std::function<void()>& work) {
  try {
    if (Allowance::suffices(budget_, effort_ / 4, work)) return true;
    obstacle_ = "the proof outgrew its share of the budget";
  } catch (const proofs::Unprovable& failure) {
    obstacle_ = failure.why;
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) throw;
    obstacle_ = "the formula is not one of integers alone";
  }
  return false;
}

void Derivation::make_prover() {
  theorem_ = nullptr;  // It may be the prover that is about to go.
  obstacle_ = game_.program() ? "" : "the prover reads only rule files";
  if (game_.program()) with_prover([&] { prover_ = new_prover(false); });
}

std::unique_ptr<proofs::Prover> Derivation::new_prover(bool has_fibonacci_digits) {
  const std::shared_ptr<const rules::Program> program = game_.program();
  proofs::Proof outline{
      .program = program,
      .fixed = read_values(sampler_.position({}, {}), rules::fields_of(*program), budget_),
      .misere = options_.misere,
      .has_fibonacci_digits = has_fibonacci_digits,
      .bounds = floors_of(specs())};
  const std::optional<proofs::Parts> parts = proofs::parts_of(*program);
  for (const InputSpec& spec : specs()) {
    if (parts && spec.name == parts->list->text)
      outline.bounds.push_back(
          compared(rules::variable(parts->field), Relation::at_least, numeral(spec.low)));
  }
  return std::make_unique<proofs::Prover>(std::move(outline), budget_);
}

proofs::Prover* Derivation::prover(const Limits& limits) {
  limits_ = limits;
  budget_.renew(limits_);
  return prover_ && prover_->has_values() ? &*prover_ : nullptr;
}

bool Derivation::has_only_inputs() const {
  const rules::Program& program = *game_.program();
  const std::map<std::string, std::string> fixed = game_.fixed();
  return !program.has_player && !proofs::is_sum_of_elements(program) &&
         std::none_of(
             program.variables.begin(), program.variables.end(), [&](const rules::Variable& it) {
               return it.kind == rules::Declaration::state && (it.first || fixed.contains(it.name));
             });
}

// The formula does not follow from the moves at some position. So it is wrong there or after one of
// those moves, unless that is no valid start, or the prover's position is not a true one.
Derivation::Verdict Derivation::induct(const Statement& formula, const std::vector<Field>& fields,
                                       const Contradicts& contradicts) {
  proofs::Theorem::Decision step;
  play_strays_ = false;
  const bool needs_other = proofs::uses_golden_ratio(*formula.term) && !prover_->has_values();
  const auto take_step = [&] {
    if (needs_other && !golden_prover_) golden_prover_ = new_prover(true);
    step = (needs_other ? golden_prover_ : prover_)->induct(formula);
  };
  if (!with_prover(take_step)) return Verdict::open;
  if (step.holds && needs_other) prover_.swap(golden_prover_);
  if (step.holds) {
    if (!proof_) proof_ = prover_->proof();
    theorem_ = &*prover_;
    return Verdict::proved;
  }
  const std::vector<Field>& all = prover_->fields();
  play_strays_ = step.is_surely_wrong;
  obstacle_ = play_strays_ ? strays : "its modulus is a variable";
  if (contradicts(picked(step.doubt, all, fields))) return Verdict::refuted;
  const Verdict unexplained = step.is_surely_wrong ? Verdict::refuted : Verdict::open;
  if (proofs::is_sum_of_elements(*game_.program())) return unexplained;
  const auto successors = sampler_.successors(sampler_.position(all, step.doubt));
  if (!successors) return unexplained;
  for (std::size_t i = 0; i < successors->size() && budget_.spent() < effort_; ++i) {
    const bool stands =
        PartValues(read_values((*successors)[i], all, budget_), all)
            .all([&](const NamedValues& part) {
              const NamedValues own = picked(part, all, fields);
              return std::count(own.begin(), own.end(), std::nullopt) > 0 || !contradicts(own);
            });
    if (!stands) return Verdict::refuted;
  }
  return Verdict::open;
}

Derivation::Verdict Derivation::conclude(const Statement& claim, const std::vector<Field>& fields,
                                         const Contradicts& contradicts) {
  if (std::find(proved_.begin(), proved_.end(), claim) != proved_.end()) return Verdict::proved;
  proofs::Theorem::Decision decision;
  if (!can_conclude(claim.subject) || !with_prover([&] { decision = theorem_->decide(claim); }))
    return Verdict::open;
  if (decision.holds) {
    proved_.push_back(claim);
    return Verdict::proved;
  }
  obstacle_ = "the prover follows neither a variable modulus nor every assumption exactly";
  const NamedValues doubt = picked(decision.doubt, theorem_->fields(), fields);
  const bool is_shown = doubt.size() == fields.size() && contradicts(doubt);
  return is_shown || decision.is_surely_wrong ? Verdict::refuted : Verdict::open;
}

Formula::Status Derivation::settle(Subject subject, TermPtr& formula) {
  if (!formula) return Formula::Status::none;
  const Verdict verdict = conclude({subject, formula});
  if (verdict == Verdict::refuted) formula.reset();
  return verdict == Verdict::proved ? Formula::Status::proved
         : formula                  ? Formula::Status::observed
                                    : Formula::Status::none;
}

std::vector<Statement> Derivation::proved_claims() const {
  std::vector<Statement> claims{{Subject::losing, terms_.losing_if},
                                {Subject::winning, terms_.winning_if},
                                {Subject::nim_value, terms_.nim_value},
                                {Subject::score, terms_.score}};
  std::erase_if(claims, [&](const Statement& it) {
    return std::count(proved_.begin(), proved_.end(), it) == 0 ||
           (!is_test(it.subject) && it.subject != proof_.value().values.subject);
  });
  return claims;
}

Derivation::Verdict Derivation::prove(const Statement& claim, const std::vector<Field>& fields,
                                      const Contradicts& contradicts) {
  if (!can_conclude(claim.subject) && has_only_inputs()) {
    const Verdict verdict = induct(claim, fields, contradicts);
    if (verdict == Verdict::refuted || (verdict == Verdict::open && !play_strays_)) return verdict;
  }
  if (!can_conclude(claim.subject)) prove_values();
  return conclude(claim, fields, contradicts);
}

void Derivation::prove_values() {
  if (std::exchange(has_sought_values_, true)) return;
  const rules::Program& program = *game_.program();
  const std::vector<Field> all = prover_->fields();
  std::vector<Axis> axes;
  std::vector<std::size_t> places;
  // What the moves do not use gets any value.
  NamedValues blank = prover_->proof().fixed;
  const bool has_axes = with_prover([&] {
    for (std::size_t i = 0; i < all.size(); ++i) {
      const std::optional<std::int64_t> low = prover_->lowest(i);
      if (!low && !blank[i] && all[i].is_required) blank[i].emplace();
      if (!low) continue;
      blank[i] = Datum{{*low}};
      if (!prover_->matters(i)) continue;
      axes.push_back(
          {all[i].name, *low, program.has_player && i + 1 == all.size() ? 1 : INT64_MAX});
      places.push_back(i);
    }
  });
  if (!has_axes) return;
  const Subject subject = program.has_scores  ? Subject::score
                          : program.has_parts ? Subject::nim_value
                                              : Subject::losing;
  Question question = sampler_.about_numbers(
      subject, axes, [&](const NamedValues& numbers) -> std::optional<std::string> {
        NamedValues position = blank;
        for (std::size_t i = 0; i < places.size(); ++i) position[places[i]] = numbers[i];
        return prover_->is_open(position) ? std::optional(sampler_.position(all, position))
                                          : std::nullopt;
      });
  question.prove = [&, fields = question.inputs](const TermPtr& formula,
                                                 const Contradicts& contradicts) {
    return induct({subject, formula}, fields, contradicts);
  };
  question.wants_only_proof = true;
  question.wants_shortest = false;
  question.deepest_level = 5;
  if (!search(question, 0.4).is_proved) obstacle_ = strays;
}

Derivation::Verdict Derivation::decide(const std::string& losing_if,
                                       std::optional<std::string>& wrong_at) {
  make_prover();
  const rules::Source source{"the formula", losing_if};
  const Statement claim{Subject::losing, read_formula(source, inputs())};
  if (!prover_) return prove_flips(claim.term);
  if (proofs::is_sum_of_elements(*game_.program())) {
    aim_.only_proof = true;
    find_by_elements();
    return conclude(claim);
  }
  const Question question = sampler_.about_inputs(Subject::losing);
  rules::Probe formula(claim.term, inputs(), budget_, &source);
  NamedValues doubted;
  const Contradicts contradicts = [&](const NamedValues& position) {
    doubted = position;
    std::optional<std::int64_t> loses;
    Allowance::suffices(budget_, effort_ / 8, [&] { loses = question.solve(position); });
    bool is_wrong = false;
    is_accepted([&] { is_wrong = loses && formula.holds(position) != (*loses == 1); });
    if (is_wrong) wrong_at = sampler_.position(inputs(), position);
    return is_wrong;
  };
  const Verdict verdict = prove(claim, inputs(), contradicts);
  if (verdict == Verdict::proved || wrong_at) return verdict;
  if (!can_conclude(claim.subject)) prove_values();
  doubted.clear();
  const Verdict last = conclude(claim, inputs(), contradicts);
  // Where search cannot follow, the proved values speak.
  if (last == Verdict::refuted && !doubted.empty()) wrong_at = sampler_.position(inputs(), doubted);
  return last;
}

}  // namespace outplay::formulas
