#pragma once

#include "outplay/engine/adapter.hpp"
#include "outplay/games/rule_file/rule_file.hpp"
#include "outplay/language/kernels/part_solver.hpp"
#include "outplay/theory/heaps/sum_play.hpp"

namespace outplay {

/// What the methods for rule files share, in order to follow a game of very many parts.
class RuleMethod : public Shortcut<RuleFileGame> {
 public:
  using Shortcut::Shortcut;

  /// One bit for each way in which a move may change a part's nim value, and the bit that a change
  /// needs. Bit 0 is kept for "it has a move".
  virtual std::uint64_t change_keys(const Position& part) = 0;
  virtual std::uint64_t key_of_change(std::uint64_t change) const = 0;
  /// The first move that changes the part's nim value by XOR with `change`. If there is none, it
  /// may narrow `keys`.
  virtual std::optional<RuleMove> move_by(const Position& part, std::uint64_t change,
                                          std::uint64_t& keys) = 0;

  Result result_of(const Position& position) { return result(Erased::of(position)); }
  Result result_after(const Erased& position, const Result& before, const Erased& move) final;
  /// Where the parts have nim values, finding a move's part takes O(log n), however many there are.
  void play_out(const Erased& start, const Solution& first, Answer& answer) override;
};

/// By the heap engine. Requires `RuleFileGame::heaps`, and no heap below 0.
std::unique_ptr<Method> make_rule_heaps(AnyRules& rules, Budget& budget);
/// The heaps that a position of such rules comes to.
std::vector<Integer> heaps_of(const RuleFileGame& game, const rules::States& position);
/// The rules' own move for one on those heaps.
RuleMove move_on_heaps(const RuleFileGame& game, const rules::States& position,
                       const SumMove& turn);

Offer::Maker rule_search(rules::Search search);

}  // namespace outplay
