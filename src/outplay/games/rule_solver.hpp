#pragma once

#include <memory>
#include <optional>

#include "outplay/games/rule_file.hpp"
#include "outplay/heaps/sequence.hpp"
#include "outplay/rules/heap_form.hpp"
#include "outplay/rules/part_solver.hpp"

namespace outplay {

/// Solves a rule file's positions the fastest sound way: by the heap engine if the rules are
/// provably its kind; else by a search part by part, which turns retrograde if it meets a cycle.
class RuleSolver {
 public:
  using Position = RuleFileGame::Position;

  RuleSolver(const RuleFileGame& game, rules::Search search);

  Result result(const Position& position);
  Result result_after(const Position& position, const Result& before, const RuleMove& move);

  /// The heap engine's sequence, if it is in use.
  const std::shared_ptr<NimSequence>& sequence() const { return sequence_; }
  bool has_runs() const { return runs_.has_value(); }
  /// The heaps that a position comes to. Requires the heap engine.
  std::vector<Integer> heaps(const Position& position);
  /// A move to nim value 0, from a position of value `total`. Requires the heap engine.
  RuleMove winning_move(const Position& position, const Integer& total);

  bool is_retrograde() const { return search_ == rules::Search::retrograde; }
  std::optional<std::uint64_t> visited() const;

 private:
  struct Run {
    std::size_t part;
    std::size_t start;
    std::size_t length;
  };

  RuleMove as_listed(const Position& position, RuleMove move) const;
  std::vector<Run> runs_of(const Position& position);
  Result part_result(const rules::Word* state, bool alone);

  const RuleFileGame& game_;
  rules::Instance& instance_;
  rules::Search search_;
  rules::Arena arena_;
  std::optional<rules::HeapForm> heap_;
  std::optional<rules::RunForm> runs_;
  std::shared_ptr<NimSequence> sequence_;
  std::unique_ptr<rules::PartSolver> parts_;
};

}  // namespace outplay
