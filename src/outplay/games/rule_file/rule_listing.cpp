// A table over the integers of a rule file's state, with no text and no request for each position.

#include <algorithm>

#include "outplay/engine/adapter.hpp"
#include "outplay/games/rule_file/rule_tables.hpp"
#include "outplay/language/run/machine.hpp"

namespace outplay {
namespace {

using rules::Word;

/// Goes through the valid states, in which the given columns run from `from` to `to`. An
/// assumption is tested as soon as the last column that it uses has its value.
class ValidStates {
 public:
  ValidStates(rules::Instance& instance, rules::States state, std::vector<std::size_t> columns)
      : machine_(instance),
        budget_(instance.budget),
        state_(std::move(state)),
        columns_(std::move(columns)),
        tests_(columns_.size()) {
    const rules::Program& program = *instance.program;
    for (const rules::Assumption& it : program.assumptions) {
      const bool calls =
          contains(*it.term, [](const rules::Term& term) { return term.fn == rules::Fn::apply; });
      std::size_t last = columns_.size() - 1;
      while (!calls && last > latest_ && !uses(*it.term, program.state[columns_[last]].reg)) --last;
      // An earlier one may be what keeps it from failing.
      tests_[latest_ = last].push_back(&it);
    }
  }

  void for_each(Word from, Word to, const auto& visit, std::size_t place = 0) {
    if (place == columns_.size()) return visit(state_);
    for (Int128 number = from; number <= to; ++number) {
      budget_.spend(4);
      state_[columns_[place]] = static_cast<Word>(number);
      if (passes(tests_[place])) for_each(from, to, visit, place + 1);
    }
  }

 private:
  bool passes(const std::vector<const rules::Assumption*>& tests) {
    machine_.start(state_.data());
    const auto holds = [&](const rules::Assumption* it) { return machine_.evaluate(*it) != 0; };
    bool all_hold = false;
    return is_accepted([&] { all_hold = std::all_of(tests.begin(), tests.end(), holds); }) &&
           all_hold;
  }

  rules::Machine machine_;
  Budget& budget_;
  rules::States state_;
  std::vector<std::size_t> columns_;
  std::vector<std::vector<const rules::Assumption*>> tests_;  ///< By column.
  std::size_t latest_ = 0;
};

/// Those of the inputs in the state. Nothing unless all are integers there, on which no first value
/// depends.
std::optional<std::vector<std::size_t>> columns_of(const rules::Program& program,
                                                   const std::vector<std::string>& inputs) {
  std::vector<std::size_t> columns;
  std::size_t column = 0;
  for (const rules::Variable& it : program.variables) {
    if (it.uses_state) return std::nullopt;
    if (it.kind != rules::Declaration::state) continue;
    if (it.slot.type != Type{}) return std::nullopt;
    if (std::count(inputs.begin(), inputs.end(), it.name) > 0) columns.push_back(column);
    ++column;
  }
  return !inputs.empty() && columns.size() == inputs.size() ? std::optional(columns) : std::nullopt;
}

}  // namespace

bool RuleTables::solve_all(const ListOptions& what, const Options& asked, Budget& budget,
                           const ResultVisit& visit) {
  const Options options = corrected(asked).value_or(asked);
  std::vector<std::string> names;
  for (const std::size_t i : free()) names.push_back(fields_[i].name);
  const auto columns = columns_of(*game_.program, names);
  const Integer count =
      (Integer(what.to) - what.from + 1).pow(static_cast<std::uint32_t>(names.size()));
  if (!columns || count > most_listed_positions) return false;
  Session search = session(budget, options.misere);
  RuleFileGame& game = rules_as<RuleFileGame>(search.rules());
  const rules::States first =
      game.start_at(values_at(std::vector<std::int64_t>(names.size(), what.from)), budget);
  if (first.size() != game.instance->width()) return false;
  NamedValues inputs(names.size(), Datum{{0}});
  std::uint64_t solved = 0;
  ValidStates states(*game.instance, first, *columns);
  states.for_each(what.from, what.to, [&](const rules::States& state) {
    const Erased position = Erased::of(state);
    Result result;
    try {
      search.run(position, options, [&](Method& method) {
        result = options.winner_only ? method.winner(position) : method.result(position);
      });
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::input || !what.has_every_row()) throw;
      return;
    }
    budget.progress() = {"position", ++solved, 0};
    for (std::size_t i = 0; i < inputs.size(); ++i) inputs[i]->numbers[0] = state[(*columns)[i]];
    visit(inputs, result);
  });
  return true;
}

}  // namespace outplay
