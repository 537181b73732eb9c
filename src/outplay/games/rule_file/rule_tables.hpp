#pragma once

#include "outplay/games/rule_file/judge_output.hpp"
#include "outplay/games/rule_file/stated_game.hpp"

namespace outplay {

/// A rule file as a game, with its judge's input, and tables over the inputs that have no value
/// yet.
class RuleTables final : public StatedGame {
 public:
  RuleTables(GameInfo info, const RuleFileGame& game);

  std::shared_ptr<const rules::Program> program() const override { return game_.program; }
  void fix(const Input& givens, Budget& budget) override;
  TableKind table_kind(Budget& budget) const override;
  void judge(std::string_view text, const Options& options,
             const std::function<void(std::string_view)>& write) override;
  std::optional<std::string> judge_input(const NamedValues& required) const override;
  std::string single_heap(std::uint64_t size, Budget& budget) const override;
  std::shared_ptr<NimSequence> sequence(Budget& budget) const override;
  bool has_grid(Budget& budget) const override { return !sequence(budget); }
  Grid grid(std::uint64_t to, Budget& budget) override;
  bool solve_all(const ListOptions& what, const Options& asked, Budget& budget,
                 const ResultVisit& visit) override;
  Table table(std::uint64_t to, Budget& budget) override;
  LosingHeaps losing_heaps(std::uint64_t to, Budget& budget) override;
  PeriodAnswer period(Budget& budget) override;

  /// Seeks formulas for the output's quantities, which will run on that budget. It may be null.
  std::function<std::optional<GuessedQuantities>(const Options&, Budget&)> guess_quantities;

 private:
  class Judge;

  std::vector<std::string> players(const Erased& position) const override;
  /// Is entry n of the table a run of n cells?
  bool is_of_runs() const;
  std::vector<std::size_t> free() const;
  std::vector<std::size_t> checked_free() const;
  NamedValues values_at(std::span<const std::int64_t> numbers) const;

  RuleFileGame game_;
  mutable std::shared_ptr<NimSequence> kept_sequence_;
};

}  // namespace outplay
