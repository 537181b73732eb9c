#include <algorithm>
#include <map>

#include "outplay/coach/coach.hpp"
#include "outplay/coach/row_test.hpp"
#include "outplay/coach/table_solver.hpp"
#include "outplay/core/wording.hpp"

namespace outplay::coach {
namespace {

std::vector<std::string> fields_to_show(const AnyGame& game, const ListOptions& what,
                                        const Options& options) {
  std::vector<std::string> named;
  for (const std::string& name : what.show) {
    if (!name.empty() && std::count(named.begin(), named.end(), name) == 0) named.push_back(name);
  }
  if (!named.empty()) return named;
  const GameKind kind = game.rules().kind;
  const bool has_rows = what.distinct || !(what.losing_only || what.counts_only);
  if (kind == GameKind::partizan && !options.misere && has_rows) return {"value", "outcome_class"};
  const bool lists_boards = has_rows && game.boards && !what.max_size;
  if (!what.distinct && !lists_boards) return {};
  return {kind == GameKind::scoring                        ? "score"
          : kind == GameKind::impartial && !options.misere ? "nim_value"
                                                           : "winner"};
}

/// Makes a listing of the positions as they come.
class Tally {
 public:
  Tally(const TablePositions& positions, Listing& listing, Budget& budget)
      : positions_(positions), listing_(listing), what_(listing.asked), budget_(budget) {
    if (!what_.where.empty()) test_.emplace(what_.where, positions.variables, budget);
    if (what_.sum.empty()) return;
    term_.emplace(rules::Source{as_option({Setting::sum}), what_.sum}, positions.variables, budget);
    if (term_->term().type != Type{})
      fail_input("{} needs an integer, but this is {}. Change it.", Setting::sum,
                 term_->term().type.name());
    listing.sum = 0;
  }

  std::vector<std::string> fields_needed() const {
    std::vector<std::string> all = listing_.fields;
    if (test_) all.insert(all.end(), test_->fields().begin(), test_->fields().end());
    return all;
  }

  void add(const NamedValues& inputs, const Finding& finding) {
    ++listing_.examined;
    if (test_ && !test_->passes(finding, inputs)) return;
    const bool loses = finding.result.winner == Winner::second;
    ++listing_.positions;
    listing_.losing += loses ? 1 : 0;
    if (loses && term_) *listing_.sum += term_->value(inputs);
    if (what_.counts_only || (what_.losing_only && !loses)) return;
    Listing::Row row{.result = finding.result};
    for (const std::string& field : listing_.fields)
      row.fields.push_back(field_text(finding, field));
    for (const Field& variable : positions_.variables)
      row.values.push_back(as_json(*inputs[row.values.size()], variable.type));
    if (what_.distinct && merges(row, positions_.size_of(inputs))) return;
    budget_.take((3 * sizeof row) + footprint(row.values));
    for (const auto& text : row.fields) budget_.take(2 * (sizeof text + (text ? text->size() : 0)));
    listing_.rows.push_back(std::move(row));
  }

 private:
  struct Kept {
    std::size_t row;
    Int128 size;
  };

  /// With an earlier row that has the same fields, if there is one.
  bool merges(Listing::Row& row, Int128 size) {
    const auto [entry, is_new] = kept_.try_emplace(row.fields, Kept{listing_.rows.size(), size});
    if (is_new) return false;
    Listing::Row& earlier = listing_.rows[entry->second.row];
    row.count = ++earlier.count;
    if (size < entry->second.size) earlier = std::move(row);
    entry->second.size = std::min(entry->second.size, size);
    return true;
  }

  const TablePositions& positions_;
  Listing& listing_;
  const ListOptions& what_;
  Budget& budget_;
  std::optional<RowTest> test_;
  std::optional<rules::Probe> term_;
  std::map<std::vector<std::optional<std::string>>, Kept> kept_;
};

}  // namespace

Listing list(AnyGame& game, const ListOptions& what, Options options) {
  if (what.from > what.to && what.board.empty())
    fail_input("{} is above {}. Lower it.", Setting::from, Setting::to);
  if (what.distinct && what.counts_only)
    fail_input("{} lists rows, and {} leaves them out. Drop one.", Setting::distinct,
               Setting::count);
  options.limits = sharing_one_timeout(options.limits);
  Budget budget(options.limits);
  const std::unique_ptr<TablePositions> positions = TablePositions::of(game, what, budget);
  Listing found{
      .game = game.info().name, .asked = what, .fields = fields_to_show(game, what, options)};
  std::erase(found.asked.show, "");
  found.is_of_boards =
      game.boards && positions->variables[0].type == Type{Type::text} && !what.max_size;
  if (game.info().is_partizan) found.player = options.player;
  for (const Field& variable : positions->variables) found.variables.push_back(variable.name);
  Tally tally(*positions, found, budget);

  options.winner_only = what.losing_only || what.counts_only;
  for (const std::string& field : tally.fields_needed())
    ask_for_field(field, game.rules().kind, options);
  options.extras = Extras::all;
  options.for_people = false;
  const bool has_forms = options.needs.value && game.info().is_partizan;
  options.longest_position = !has_forms      ? 0
                             : what.distinct ? UINT64_MAX
                                             : Options().longest_position;

  const auto add_numbers = [&](const NamedValues& inputs, const Result& result) {
    tally.add(inputs, {result});
  };
  if (!what.heaps && game.solve_all(what, options, budget, add_numbers) && found.examined > 0)
    return found;
  TableSolver solver(game, what, options, budget,
                     [&](const NamedValues& inputs, const Finding& it) { tally.add(inputs, it); });
  positions->for_each([&](TablePositions::Entry entry) { solver.add(std::move(entry)); });
  solver.finish();
  if (found.examined == 0) fail_input("No position is within these bounds. Widen them.");
  return found;
}

}  // namespace outplay::coach
