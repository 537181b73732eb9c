#include "outplay/coach/coach.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/engine/cases/cases.hpp"
#include "outplay/engine/grid.hpp"
#include "outplay/language/run/probe.hpp"
#include "outplay/theory/heaps/sequence.hpp"
#include "outplay/theory/misere/quotient_search.hpp"

namespace outplay::coach {
namespace {

/// Wins and losses repeat at least as soon and as often as the heaps' elements do.
std::optional<PeriodAnswer> period_by_quotient(const HeapRules& rules, Budget& budget) {
  misere::QuotientSearch search(rules, budget);
  search.grow_and_keep(budget.limits().max_heap.value_or(UINT64_MAX),
                       misere::QuotientSearch::usual_effort / 2);
  if (!search.proof()) return std::nullopt;
  const Period elements = search.proof()->period;
  Grid grid{.to = 4 * (elements.start + elements.length + 1),
            .variables = {"n"},
            .kind = Grid::Kind::winner};
  for (std::uint64_t heap = 0; heap <= grid.to; ++heap)
    grid.values.push_back(
        search.monoid().loses[search.monoid().with_heap(0, search.like(heap))] != 0 ? -1 : 1);
  PeriodAnswer answer = period_of(grid);
  answer.status = PeriodAnswer::Status::proved;
  answer.checked_to = search.checked_to();
  answer.proof = {PeriodProof::Argument::quotient, elements};
  answer.losing = losing_for_ever(grid, answer.period.value());
  return answer;
}

}  // namespace

Listing list(AnyGame& game, const ListOptions& what, Options options) {
  if (what.from > what.to) fail_input("{} is above {}. Lower it.", Setting::from, Setting::to);
  const CheckOptions bounds{.max_size = what.max_size.value_or(3),
                            .heaps = what.heaps,
                            .ranges = {{"", {what.from, what.to}}}};
  const Cases cases(
      game, bounds,
      {.leaves_fixed = true, .any_heaps = what.max_size && !what.heaps, .is_exhaustive = true});
  options.limits = sharing_one_timeout(options.limits);
  options.winner_only = what.losing_only || what.counts_only;
  options.extras = Extras::all;
  options.longest_position = 0;
  Budget budget(options.limits);
  const std::vector<Field> variables = cases.variables();
  std::optional<rules::Probe> term;
  if (!what.sum.empty())
    term.emplace(rules::Source{as_option({Setting::sum}), what.sum}, variables, budget);
  if (term && term->term().type != Type{})
    fail_input("{} needs an integer, but this is {}. Change it.", Setting::sum,
               term->term().type.name());
  Listing found{.game = game.info().name, .asked = what};
  if (game.info().is_partizan) found.player = options.player;
  for (const Field& variable : variables) found.variables.push_back(variable.name);
  if (term) found.sum = 0;
  CaseSolver solver(options);
  std::uint64_t seen = 0;
  cases.for_all([&](const Case& choices, std::uint64_t total) {
    budget.progress() = {"position", seen++, total};
    budget.spend(256);
    const std::optional<NamedValues> values = cases.values(choices);
    Result result;
    if (!values ||
        !solver.attempt_valid([&] { result = game.solve(cases.position(*values), options); }))
      return;
    const bool loses = result.winner == Winner::second;
    const NamedValues by_variable = cases.by_variable(*values);
    ++found.positions;
    found.losing += loses ? 1 : 0;
    if (loses && term) *found.sum += term->value(by_variable);
    if (what.counts_only || (what.losing_only && !loses)) return;
    Listing::Row& row = found.rows.emplace_back(Listing::Row{{}, result});
    for (const Field& variable : variables)
      row.values.push_back(as_json(*by_variable[row.values.size()], variable.type));
    budget.take((3 * sizeof row) + footprint(row.values));
  });
  solver.require_some(found.positions);
  return found;
}

PeriodAnswer period_of_outcomes(AnyGame& game, Options options) {
  options.limits = sharing_one_timeout(options.limits);
  options.winner_only = true;
  options.longest_position = 0;
  Budget budget(options.limits);
  const CheckOptions none;
  const Cases cases(game, none, {.leaves_fixed = true});
  const std::vector<Field> variables = cases.variables();
  const bool is_run = game.info().shape == Shape::board;
  if (!is_run && (variables.size() != 1 || variables[0].type != Type{}))
    fail_input("A period needs a game with one integer. Ask for a table.");
  if (const auto sequence = options.misere && game.table_kind(budget) == TableKind::heaps
                                ? game.sequence(budget)
                                : nullptr;
      sequence && !game.largest_take()) {
    if (std::optional<PeriodAnswer> found = period_by_quotient(sequence->rules(), budget)) {
      found->game = game.info().name;
      return *found;
    }
  }
  Grid grid{.variables = {"n"}, .kind = Grid::Kind::winner};
  for (std::uint64_t n = 0; n <= searched_period_reach(budget); ++n) {
    budget.progress() = {"heap", n, 0};
    budget.spend(256);
    const std::string text = is_run ? game.single_heap(n, budget)
                                    : cases.position({Datum{{static_cast<std::int64_t>(n)}}});
    Input position(text);
    position.is_reached = true;
    try {
      grid.values.push_back(
          std::array{1, -1, 0}.at(static_cast<std::size_t>(game.solve(position, options).winner)));
    } catch (const Error& error) {
      // With no bound given, it looks as far as the search goes.
      if (error.kind() != Error::Kind::budget || n < 8 || options.limits.max_heap) throw;
      break;
    }
    grid.to = n;
  }
  PeriodAnswer answer = period_of(grid);
  answer.game = game.info().name;
  if (game.info().is_partizan) {
    answer.player = options.player;
    answer.losing = fmt::format("{} moves first. {}", to_string(options.player), answer.losing);
  }
  const std::optional<std::uint64_t> window = game.largest_take();
  if (answer.period && answer.period->saltus == 0 && window) {
    // Past the largest take every heap has all the moves, so its outcome follows from those before.
    const std::uint64_t first = std::max(answer.period->start, *window);
    if (first + *window + answer.period->length > grid.to) return answer;
    answer.status = PeriodAnswer::Status::proved;
    answer.proof = {PeriodProof::Argument::window, *answer.period, first, first + *window, *window};
    answer.losing = losing_for_ever(grid, *answer.period);
  }
  return answer;
}

}  // namespace outplay::coach
