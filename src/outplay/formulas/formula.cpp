#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/engine/grid.hpp"
#include "outplay/formulas/derivation.hpp"
#include "outplay/formulas/formula.hpp"
#include "outplay/formulas/prove/certificate.hpp"
#include "outplay/games/rule_file/rule_game.hpp"
#include "outplay/language/emit/codegen.hpp"

namespace outplay::formulas {

namespace {

/// The integer of the state for which the judge gives a list of heaps.
std::optional<std::string> several_heaps(const rules::Program& program) {
  const rules::Layout& layout = *program.input;
  std::optional<std::string> heaps;
  for (const Field& field : rules::fields_of(program)) {
    const auto lists_it = [&](const rules::Layout::Item& it) {
      return it.name == field.name && !it.sizes.empty();
    };
    const bool is_listed = std::any_of(layout.header.begin(), layout.header.end(), lists_it) ||
                           std::any_of(layout.body.begin(), layout.body.end(), lists_it);
    if (field.type != Type{} || !is_listed ||
        (program.output && program.output->each && program.output->each->text == field.name))
      continue;
    if (std::exchange(heaps, field.name))
      fail_input(
          "No program is written for parts that come in several lists. Drop {}, for the formula of "
          "one part.",
          Setting::judge);
  }
  return heaps;
}

/// The inputs that have a first value, and to which the judge gives others.
std::vector<std::string> varied_by_the_judge(const AnyGame& game) {
  const rules::Program& program = *game.program();
  const std::map<std::string, std::string> fixed = game.fixed();
  std::vector<std::string> names;
  for (const Field& field : rules::fields_of(program)) {
    const auto reads_it = [&](const rules::Layout::Item& it) { return it.name == field.name; };
    const bool is_read =
        std::any_of(program.input->header.begin(), program.input->header.end(), reads_it) ||
        std::any_of(program.input->body.begin(), program.input->body.end(), reads_it);
    const bool is_run_over =
        program.output && program.output->each && program.output->each->text == field.name;
    if (is_run_over && fixed.contains(field.name))
      fail_input("The rules' output runs over {}. Leave it out of the position.", field.name);
    if (is_read && field.name == "player" && program.has_player)
      fail_input("No program is written for a judge that says who starts. Drop {}.",
                 Setting::judge);
    if ((is_read || is_run_over) && !field.is_required && !fixed.contains(field.name))
      names.push_back(field.name);
  }
  return names;
}

/// The same game, in which these are inputs like any other.
std::unique_ptr<AnyGame> requiring(const AnyGame& game, const std::vector<std::string>& names,
                                   const Limits& limits) {
  const rules::Source& source = game.program()->source;
  std::unique_ptr<AnyGame> wider = make_rule_game(source.text, source.name, names);
  std::vector<std::string> fixed;
  for (const auto& [name, value] : game.fixed())
    fixed.push_back(fmt::format("{} = {}", name, value));
  Budget budget(limits);
  if (!fixed.empty()) wider->fix(fmt::format("{}", fmt::join(fixed, ", ")), budget);
  return wider;
}

void add_certificate(const Derivation& derivation, Formula& found) {
  try {
    if (found.status != Formula::Status::proved) throw proofs::Unprovable{"there is no proof"};
    if (!derivation.proof()) throw proofs::Unprovable{"the proof is by a period"};
    found.certificate = proofs::certificate(*derivation.proof(), derivation.proved_claims());
  } catch (const proofs::Unprovable& failure) {
    found.notes.push_back(fmt::format("There is no certificate, since {}.", failure.why));
  }
}

/// Turns the formula for one heap into that for a list of them. It needs the heap's nim value.
void extend_to_sums(const std::string& heaps, codegen::Solution& it) {
  for (InputSpec& input : it.inputs) {
    if (input.name == heaps) input.type = input.type.list();
  }
  it.terms.nim_value = xor_over(it.terms.nim_value, heaps, rules::variable(heaps, rules::integers));
  it.terms.losing_if = membership(it.terms.nim_value, {0});
  it.formula.status = it.formula.value_status;
}

}  // namespace

Formula formula(AnyGame& game, const FormulaOptions& what, Options options) {
  options.limits = sharing_one_timeout(options.limits);
  if (options.misere && game.rules().kind == GameKind::scoring)
    fail_input("{} is for win/lose games, and this one has a score. Drop it.", Setting::misere);
  if (what.as_judge && what.lang.empty())
    fail_input("A program for the judge needs its language. Add {}.",
               marked({Setting::lang, "python"}));
  if (what.as_judge && !(game.program() && game.program()->input))
    fail_input(
        "{} does not lay out a judge's input. Drop {}, or use a rule file with an 'input' "
        "statement.",
        game.info().name, Setting::judge);
  if (const auto varied = what.as_judge ? varied_by_the_judge(game) : std::vector<std::string>();
      !varied.empty())
    return formula(*requiring(game, varied, options.limits), what, options);
  const auto language =
      what.lang.empty() ? std::nullopt : std::optional(codegen::Language(what.lang));
  const std::optional<std::string> heaps =
      what.as_judge ? several_heaps(*game.program()) : std::nullopt;

  // A timeout may allow more work than is usual, too.
  const std::chrono::milliseconds usual =
      options.limits.timeout.value_or(std::chrono::milliseconds(8500));
  Derivation derivation(game, options, formula_effort(options.limits, usual, 0.8));
  Formula found = derivation.find({.nim_value = heaps.has_value()});
  rules::FormulaTerms terms = derivation.terms();
  if (what.certificate) add_certificate(derivation, found);
  if (what.certificate && !found.certificate && derivation.proof()) {
    Derivation plainer(game, options, formula_effort(options.limits, std::chrono::seconds(3), 0.2));
    Formula other =
        plainer.find({.only_proof = true, .nim_value = heaps.has_value(), .avoids_bits = true});
    add_certificate(plainer, other);
    if (other.certificate) {
      found = std::move(other);
      terms = plainer.terms();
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
  if (!language || !found.losing_if) return found;
  const bool lacks_nim_value = heaps && !found.nim_value;
  if (lacks_nim_value || found.leaves_wins_open) {
    found.notes.push_back(
        fmt::format("There is no code, since no formula was found {}.",
                    lacks_nim_value ? "for a heap's nim value" : "that tells wins from draws"));
    return found;
  }
  codegen::Solution solution{found, terms, derivation.specs()};
  if (heaps) extend_to_sums(*heaps, solution);
  found.code =
      codegen::source_of(solution, what.as_judge ? game.program().get() : nullptr, *language);
  return found;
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
