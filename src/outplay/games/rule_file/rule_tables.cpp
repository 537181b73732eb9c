#include "outplay/games/rule_file/rule_tables.hpp"

#include <algorithm>

#include "outplay/engine/adapter.hpp"
#include "outplay/engine/grid.hpp"
#include "outplay/language/front/builtins.hpp"
#include "outplay/text/encoding.hpp"
#include "outplay/theory/heaps/survey.hpp"

namespace outplay {
namespace {

/// Does the input give the text of a game of runs: as itself, or as `n` does in `"+" * n`?
bool gives_the_runs(const rules::Program& program, const std::string& input) {
  const std::optional<rules::RunForm> runs = rules::RunForm::of(program);
  if (!runs || program.is_state(input)) return runs.has_value();
  const auto find = [&](auto test) {
    return *std::find_if(program.variables.begin(), program.variables.end(), test);
  };
  const auto text = find([](const auto& it) { return it.kind == rules::Declaration::state; }).first;
  if (!text || !text->term->calls("list.repeat")) return false;
  const rules::Term& cell = (*text->term)[0];
  return cell.fn == rules::Fn::constant && rules::length_of(cell.value) == 1 &&
         program.literals[rules::offset_of(cell.value)] == runs->cell &&
         (*text->term)[1].is_variable(
             find([&](const auto& it) { return it.name == input; }).slot.reg);
}

}  // namespace

bool RuleTables::is_of_runs() const {
  const std::vector<std::size_t> open = free();
  if (open.size() > 1) return false;
  if (open.empty()) return rules::RunForm::of(*game_.program).has_value();
  const std::string& input = fields_[open[0]].name;
  const auto is_fixed_state = [&](const auto& it) { return game_.program->is_state(it.first); };
  const std::map<std::string, std::string> given = fixed();
  return gives_the_runs(*game_.program, input) &&
         std::none_of(given.begin(), given.end(), is_fixed_state);
}

RuleTables::RuleTables(GameInfo info, const RuleFileGame& game)
    : StatedGame(std::move(info), std::make_unique<ErasedRules<RuleFileGame>>(game),
                 fields_of(*game.program)),
      game_(game) {}

void RuleTables::fix(const Input& givens, Budget& budget) {
  StatedGame::fix(givens, budget);
  kept_sequence_.reset();
}

TableKind RuleTables::table_kind(Budget& budget) const {
  const rules::Program& program = *game_.program;
  const std::vector<std::size_t> open = free();
  const bool is_numbers =
      open.size() <= 2 && std::all_of(open.begin(), open.end(),
                                      [&](std::size_t i) { return fields_[i].type == Type{}; });
  if (program.endless_favours || (!is_numbers && !is_of_runs())) return TableKind::listing;
  // Only a listing can leave out the positions that are not valid.
  const auto is_of_state = [&](std::size_t i) { return program.is_state(fields_[i].name); };
  const auto uses_state = [](const rules::Assumption& it) { return it.uses_state; };
  if (!program.assumptions.empty()) {
    if (!is_numbers || !std::all_of(open.begin(), open.end(), is_of_state) ||
        std::any_of(program.assumptions.begin(), program.assumptions.end(), uses_state))
      return TableKind::listing;
    rules::Instance instance(game_.program, fixed_, budget);
    if (instance.broken_assumption({}) != nullptr) return TableKind::listing;
  }
  return has_grid(budget) ? TableKind::grid : TableKind::heaps;
}

std::vector<std::string> RuleTables::players(const Erased& position) const {
  std::vector<std::string> names = game_.program->players;
  if (game_.program->has_player && position.as<rules::States>().back() == 1)
    std::reverse(names.begin(), names.end());
  return names;
}

std::vector<std::size_t> RuleTables::free() const {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < fields_.size(); ++i) {
    if (fields_[i].is_required && !fixed_[i]) open.push_back(i);
  }
  return open;
}

std::vector<std::size_t> RuleTables::checked_free() const {
  std::vector<std::size_t> open = free();
  if (open.empty())
    fail_input("A table runs over an input that has no value, and there is none. Leave one out.");
  for (const std::size_t i : open) {
    if (fields_[i].type == Type{} && open.size() <= 2) continue;
    if (fields_[i].type == Type{} &&
        std::any_of(open.begin(), open.end(), [&](auto j) { return fields_[j].type != Type{}; }))
      continue;
    fail_input(
        "A table runs over one or two integers. Give the other inputs after the game, "
        "as in '{} = ...'.",
        fields_[i].name);
  }
  return open;
}

NamedValues RuleTables::values_at(std::span<const std::int64_t> numbers) const {
  NamedValues values = fixed_;
  const std::vector<std::size_t> open = free();
  for (std::size_t i = 0; i < open.size(); ++i) values[open[i]] = Datum{{numbers[i]}, {}, false};
  return values;
}

std::shared_ptr<NimSequence> RuleTables::sequence(Budget& budget) const {
  if (kept_sequence_) return kept_sequence_;
  if (is_of_runs())
    return kept_sequence_ =
               std::make_shared<NimSequence>(rules::RunForm::of(*game_.program)->rules);
  const std::vector<std::size_t> open = checked_free();
  if (open.size() != 1 || !game_.program->is_state(fields_[open[0]].name)) return nullptr;
  RuleFileGame game = game_;
  game.start_at(values_at(std::array<std::int64_t, 1>{}), budget);
  return kept_sequence_ = game.heaps ? game.heaps->sequence : nullptr;
}

std::string RuleTables::single_heap(std::uint64_t size, Budget& budget) const {
  if (is_of_runs() && (free().empty() || fields_[free()[0]].type != Type{})) {
    const char32_t cell = rules::RunForm::of(*game_.program)->cell;
    std::string run;
    for (std::uint64_t i = 0; i < size; ++i) append_quoted(run, cell);
    return '"' + run + '"';
  }
  RuleFileGame game = game_;
  const rules::States start =
      game.start_at(values_at(std::array{static_cast<std::int64_t>(size)}), budget);
  return game.write(start, UINT64_MAX).value();
}

Grid RuleTables::grid(std::uint64_t to, Budget& budget) {
  std::vector<std::string> variables;
  for (const std::size_t i : checked_free()) variables.push_back(fields_[i].name);
  const Grid::Kind kind = game_.kind == GameKind::impartial ? Grid::Kind::nim_value
                          : game_.kind == GameKind::scoring ? Grid::Kind::score
                                                            : Grid::Kind::winner;
  Session search = session(budget);
  RuleFileGame& game = rules_as<RuleFileGame>(search.rules());
  NamedValues values = values_at(std::array<std::int64_t, 2>{});
  const std::vector<std::size_t> open = free();
  const Options options{.needs = {.nim_value = true}, .extras = Extras::none};
  return fill_grid(variables, to, kind, budget, [&](std::span<const std::int64_t> numbers) {
    for (std::size_t i = 0; i < open.size(); ++i) values[open[i]]->numbers[0] = numbers[i];
    const Erased position = Erased::of(game.start_at(values, budget));
    return search.ask(position, options, [&](Method& method) { return method.result(position); });
  });
}

LosingHeaps RuleTables::losing_heaps(std::uint64_t to, Budget& budget) {
  return losing_heaps_of(table(to, budget));
}

Table RuleTables::table(std::uint64_t to, Budget& budget) {
  if (const auto values = sequence(budget)) return tabulate(values, to, budget);
  const auto refuse = [] {
    fail_input(
        "This needs a nim value for each number, which takes an impartial game with one input and "
        "no cycles. Ask for a plain table.");
  };
  if (free().size() != 1 || !game_.program->is_impartial) refuse();
  Grid cells = grid(to, budget);
  if (cells.kind != Grid::Kind::nim_value) refuse();
  return table_of(std::move(cells));
}

PeriodAnswer RuleTables::period(Budget& budget) {
  if (const auto values = sequence(budget)) return find_period(*values, budget);
  if (free().size() != 1 || game_.program->has_scores)
    fail_input("A period needs a win/lose game with one free input. Ask for a table.");
  return period_of(grid(searched_period_reach(budget), budget));
}

}  // namespace outplay
