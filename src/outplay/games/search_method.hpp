#pragma once

#include "outplay/core/wording.hpp"
#include "outplay/games/method.hpp"
#include "outplay/search/depth_first.hpp"
#include "outplay/search/memo.hpp"
#include "outplay/search/valuation.hpp"

namespace outplay {

/// A cost in time and space, as `--explain` states it.
struct Cost {
  std::string_view time;
  std::string_view space;
};

/// The textbook methods, for any game: `brute` has no memo, and `memo` has one.
template <Rules G, class Valuation, template <class, class> class Memo>
class SearchMethod final : public Method<G> {
 public:
  using Position = typename G::Position;
  using Move = typename G::Move;

  SearchMethod(const G& rules, Budget& meter) : Method<G>(rules, meter), search_(rules, meter) {}

  Solution<G> solve(const Position& position) override {
    auto [value, move] = search_.solve(position);
    return {Valuation::result(value), std::move(move)};
  }

  Result result_after(const Position& position, const Result& /*before*/,
                      const Move& move) override {
    return Valuation::result(search_.value(this->game.after(position, move)));
  }

  std::optional<std::uint64_t> visited() const override { return search_.visited(); }

  Explanation explain(const Position& position, const Solution<G>& solution) override {
    constexpr bool remembers = Memo<G, int>::remembers;
    Explanation explanation;
    auto& steps = explanation.steps;
    steps.emplace_back(principle());
    steps.emplace_back(remembers ? "Each position is worked out once, and then remembered."
                                 : "Nothing is remembered: a position is worked out again each "
                                   "time that play reaches it.");
    std::size_t shown = 0;
    this->game.for_each_move(position, [&](const Move& move) {
      if (++shown == 13) steps.emplace_back("  … (--moves lists them all)");
      if (shown >= 13) return false;
      const Result next = result_after(position, solution.result, move);
      steps.push_back(fmt::format("  {}: {}.", this->game.describe(position, move),
                                  outcome(position, move, next)));
      if (!next.score && !next.nim_value && next.winner == Winner::second) shown = 13;
      return true;
    });
    const Cost cost = this->game.search_cost(remembers);
    explanation.time = cost.time;
    explanation.space = cost.space;
    return explanation;
  }

 private:
  static std::string_view principle() {
    if (ScoringRules<G>) {
      return "A move is worth what it gains, minus what the rest is worth to the opponent.";
    }
    if (std::is_same_v<Valuation, NimValues>) {
      return "A position's nim value is the least number that no move leads to; 0 loses.";
    }
    return "A position wins if some move leaves the opponent a position that loses.";
  }

  std::string outcome(const Position& position, const Move& move, const Result& next) const {
    if constexpr (ScoringRules<G>) {
      const Integer gain = Integer::from_wide(this->game.gain(position, move));
      const Integer rest = next.score.value_or(0);
      return fmt::format("the rest is worth {} to the opponent, so this scores {}", rest.brief(),
                         (gain - rest).brief());
    }
    if (next.nim_value) return "leads to nim value " + next.nim_value->brief();
    return next.winner == Winner::first ? "the opponent then wins" : "the opponent then loses";
  }

  DepthFirst<G, Valuation, Memo> search_;
};

}  // namespace outplay
