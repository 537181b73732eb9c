#include "outplay/formulas/formula.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/engine/grid.hpp"
#include "outplay/formulas/derivation.hpp"
#include "outplay/formulas/prove/certificate.hpp"

namespace outplay::formulas {

namespace {

void add_certificate(const Derivation& derivation, Formula& found) {
  try {
    if (found.status != Formula::Status::proved) throw proofs::Unprovable{"there is no proof"};
    if (!derivation.proof())
      throw proofs::Unprovable{"the proof is not by one induction over integers"};
    found.certificate = proofs::certificate(*derivation.proof(), derivation.proved_claims());
  } catch (const proofs::Unprovable& failure) {
    found.notes.push_back(fmt::format("There is no certificate, since {}.", failure.why));
  }
}

}  // namespace

Found derived(AnyGame& game, Options options, Aim aim) {
  options.limits = sharing_one_timeout(options.limits);
  game.require_misere_suits(options);
  constexpr std::chrono::milliseconds for_a_formula(8500);
  constexpr std::chrono::milliseconds for_a_proof(3000);
  // A timeout may allow more work than is usual, too.
  const std::chrono::milliseconds usual =
      options.limits.timeout.value_or(aim.only_proof ? for_a_proof : for_a_formula);
  Derivation derivation(game, options, formula_effort(options.limits, usual, 0.8));
  Formula found = derivation.find(aim);
  rules::FormulaTerms terms = derivation.terms();
  if (aim.certificate) add_certificate(derivation, found);
  if (aim.certificate && !found.certificate && derivation.proof()) {
    Derivation plainer(game, options, formula_effort(options.limits, std::chrono::seconds(3), 0.2));
    Formula other =
        plainer.find({.only_proof = true, .nim_value = aim.nim_value, .avoids_bits = true});
    add_certificate(plainer, other);
    if (other.certificate) {
      other.quantities = found.quantities;
      found = std::move(other);
      terms = {plainer.terms().losing_if, plainer.terms().winning_if, plainer.terms().nim_value,
               plainer.terms().score, terms.quantities};
    }
  }
  if (Budget budget(options.limits); found.losing_if && !game.program() &&
                                     found.inputs == std::vector<std::string>{"n"} &&
                                     game.sequence(budget)) {
    found.notes.push_back(fmt::format(
        "Here n is one heap. {}", options.misere
                                      ? "In misère play, that does not settle several."
                                      : "Several lose exactly when their nim values XOR to 0."));
  }
  return {std::move(found), terms, derivation.specs()};
}

Formula formula(AnyGame& game, const FormulaOptions& what, const Options& options) {
  if (what.as_judge)
    fail_input("A program for the judge needs its language. Add {}.",
               marked({Setting::lang, "python"}));
  return derived(game, options, {.certificate = what.certificate, .quantities = true}).formula;
}

void try_to_prove(AnyGame& game, const Options& options, PeriodAnswer& answer) {
  if (!game.program() || answer.status != PeriodAnswer::Status::observed) return;
  Derivation derivation(game, options,
                        formula_effort(options.limits, std::chrono::seconds(4), 0.4));
  const std::optional<Grid> values = derivation.prove_period(answer);
  if (!values) return;
  answer.status = PeriodAnswer::Status::proved;
  answer.proof = {PeriodProof::Argument::induction, *answer.period};
  answer.losing = losing_for_ever(*values, *answer.period);
  answer.largest_value.reset();
}

}  // namespace outplay::formulas
