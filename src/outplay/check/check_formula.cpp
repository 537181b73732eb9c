#include "outplay/check/check.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/engine/cases/case_solver.hpp"
#include "outplay/engine/cases/cases.hpp"
#include "outplay/formulas/derivation.hpp"
#include "outplay/formulas/range.hpp"
#include "outplay/language/run/probe.hpp"

namespace outplay::checks {
namespace {

constexpr std::uint64_t usual_reach = 10'000;
constexpr std::uint64_t longest_proof = 100'000'000;

/// The formula is wrong about a position that has this winner.
void note_mistake(Winner winner, CheckResult& result) {
  const bool loses = winner == Winner::second;
  result.expected = loses ? "loses" : winner == Winner::draw ? "draws" : "wins";
  result.attempt.output = loses ? "wins" : "loses";
}

/// On the cases that a program would get, for any game.
CheckResult check_on_cases(AnyGame& game, const Cases& cases, const rules::Source& test,
                           const CheckOptions& what, Options options, Budget& budget) {
  rules::Probe formula(test, cases.variables(), budget);
  options.winner_only = true;
  CaseSolver solver(options);
  CheckResult result{.game = game.info().name};
  const auto fails = [&](const Case& choices) {
    const std::optional<NamedValues> values = cases.values(choices);
    Answer answer;
    if (!values || !solver.attempt([&] { answer = game.solve(cases.position(*values), options); }))
      return false;
    result.tried += result.counterexample ? 0 : 1;
    const bool loses = answer.winner == Winner::second;
    if (formula.holds(cases.by_variable(*values)) == loses) return false;
    result.counterexample = result.input = answer.position.value_or(cases.position(*values));
    note_mistake(answer.winner, result);
    return true;
  };
  options = solver.options;
  Case found;
  const bool are_all = cases.for_each_valid([&](const Case& choices) {
    solver.show_progress(result.tried, what.tries);
    const std::uint64_t tried = result.tried;
    const std::uint64_t skipped = solver.skipped();
    found = choices;
    if (fails(found) || solver.has_given_up()) return Cases::Use::last;
    if (solver.skipped() > skipped) return Cases::Use::too_large;
    return result.tried > tried ? Cases::Use::taken : Cases::Use::passed_over;
  });
  if (!result.counterexample) solver.require_enough(result.tried, are_all, what);
  result.skipped = solver.skipped();
  if (!result.counterexample) return result;
  while (cases.shrink(found, fails)) continue;
  options.explain = true;
  result.answer = game.solve(*result.counterexample, options);
  return result;
}

/// Is it a test of one heap or run, in a game whose table has nim values?
bool is_of_heaps(AnyGame& game, const Cases& cases, const rules::Source& test, Budget& budget) {
  const std::vector<Field> variables = cases.variables();
  if (variables.size() != 1 || game.rules().kind != GameKind::impartial ||
      game.table_kind(budget) == TableKind::listing)
    return false;
  if (variables[0].type == Type{})
    return !game.has_grid(budget) || game.grid(64, budget).kind == Grid::Kind::nim_value;
  return variables[0].type.base == Type::text &&
         !rules::Probe(test, {{"n"}, variables[0]}, budget).uses(1);
}

CheckResult check_by_solving(AnyGame& game, std::string_view losing_if, const CheckOptions& what,
                             const Options& options) {
  Budget budget(options.limits);
  const rules::Source test{as_option({Setting::losing_if}), std::string(losing_if)};
  CheckOptions small = what;
  small.min_size = 0;
  small.max_size.reset();
  const Cases cases(game, small, {.leaves_fixed = true});
  if (options.misere || !is_of_heaps(game, cases, test, budget))
    return check_on_cases(game, Cases(game, what, {.leaves_fixed = true}), test, what, options,
                          budget);
  Field one_heap{.name = "n", .aliases = {cases.variables()[0].name}};
  std::erase(one_heap.aliases, one_heap.name);
  rules::Probe formula(test, {one_heap}, budget);
  CheckResult result{.game = game.info().name};
  // Returns false at the first heap where the formula is wrong.
  const auto holds = [&](std::uint64_t first, std::uint64_t last) {
    const Table table = game.table(last, budget);
    for (std::uint64_t heap = first; heap <= last; ++heap) {
      budget.progress() = {"heap", heap, last};
      budget.spend(8);
      ++result.tried;
      const bool loses = table[heap] == 0;
      if (formula.holds({Datum{{static_cast<std::int64_t>(heap)}}}) == loses) continue;
      result.input = std::to_string(heap);
      result.counterexample = game.single_heap(heap, budget);
      note_mistake(loses ? Winner::second : Winner::first, result);
      Options explained = options;
      explained.explain = true;
      result.answer = game.solve(*result.counterexample, explained);
      return false;
    }
    result.holds_to = last;
    return true;
  };
  const std::uint64_t reach = what.max_size.value_or(what.min_size + usual_reach);
  if (!holds(what.min_size, reach)) return result;
  const std::optional<Period> period = game.table(reach, budget).period;
  if (!period) return result;
  // A stated bound is kept, unless what lies within it already decides.
  const std::uint64_t end = what.max_size ? reach + 1 : what.min_size + longest_proof;
  proofs::PeriodTheorem theorem(game.table(period->start + period->length, budget), one_heap, {},
                                {what.min_size, end}, budget);
  try {
    const proofs::Theorem::Decision decision =
        theorem.decide({proofs::Subject::losing, read_formula(test, {one_heap})});
    result.for_ever = decision.holds;
    if (decision.holds) result.holds_for = fmt::format("n >= {}", what.min_size);
    if (decision.holds) return result;
    const auto heap = static_cast<std::uint64_t>(decision.doubt[0]->numbers[0]);
    holds(heap, heap);
    result.holds_to.reset();
  } catch (const proofs::Unprovable&) {  // NOLINT(bugprone-empty-catch): it stays observed
  }
  return result;
}

}  // namespace

CheckResult check_formula(AnyGame& game, std::string_view losing_if, const CheckOptions& what,
                          const Options& options) {
  CheckResult result = check_by_solving(game, losing_if, what, options);
  if (result.counterexample || result.for_ever || !game.program()) return result;
  formulas::Derivation derivation(
      game, options, formulas::formula_effort(options.limits, std::chrono::seconds(4), 0.5));
  std::optional<std::string> wrong_at;
  if (derivation.decide(std::string(losing_if), wrong_at) ==
      formulas::Derivation::Verdict::proved) {
    result.for_ever = true;
    result.holds_for = formulas::range_of(game, derivation.specs());
    result.holds_to.reset();
  }
  // Stated bounds are kept.
  if (!wrong_at || what.max_size || what.min_size > 0 || !what.ranges.empty()) return result;
  result.counterexample = result.input = *wrong_at;
  result.holds_to.reset();
  result.answer = game.solve(*wrong_at, options);
  note_mistake(result.answer.winner, result);
  return result;
}

}  // namespace outplay::checks
