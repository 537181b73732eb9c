#include "outplay/coach/coach.hpp"
#include "outplay/core/wording.hpp"
#include "outplay/engine/cases/cases.hpp"
#include "outplay/engine/grid.hpp"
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
      grid.values.push_back(sign_of(game.solve(position, options).winner));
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
