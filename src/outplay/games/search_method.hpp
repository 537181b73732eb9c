#pragma once

// The methods that work for any game, from its plain rules alone.

#include "outplay/core/wording.hpp"
#include "outplay/games/method.hpp"
#include "outplay/search/search.hpp"

namespace outplay {

/// A cost in time and space, as `--explain` states it.
struct Cost {
  std::string_view time;
  std::string_view space;
};

/// The principle of a search, and what it found for the first few moves.
template <Rules G>
Explanation explain_by_moves(Method<G>& method, const G& game, const typename G::Position& position,
                             const Result& result, Cost cost) {
  std::vector<std::string> steps{
      result.score ? "A move is worth what it gains, minus what the rest is worth to the opponent."
      : result.nim_value
          ? "A position's nim value is the least number that no move leads to; 0 loses."
          : "A position wins if some move leaves the opponent a loss, and loses if every "
            "move leaves a win; otherwise it is a draw."};
  std::size_t shown = 0;
  game.for_each_move(position, [&](const typename G::Move& move) {
    if (++shown == 13) steps.emplace_back("  … (--moves lists them all)");
    if (shown >= 13) return false;
    const Result next = method.result_after(position, result, move);
    const Result mine = for_mover(game, position, move, next);
    std::string outcome =
        std::array{"wins", "loses", "draws"}[static_cast<std::size_t>(mine.winner)];
    if (next.nim_value) outcome = "leads to nim value " + next.nim_value->brief();
    if (next.score) {
      outcome = fmt::format("the rest is worth {} to whoever moves next, so this scores {}",
                            next.score->brief(), mine.score->brief());
    }
    steps.push_back(fmt::format("  {}: {}.", game.describe(position, move), outcome));
    // A search for the winner alone has not looked past the first win.
    if (!next.score && !next.nim_value && mine.winner == Winner::first) shown = 13;
    return true;
  });
  return {steps, std::string(cost.time), std::string(cost.space)};
}

/// The textbook methods: `brute` has no memo, and `memo` has one.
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
    return search_.result(this->game.after(position, move));
  }
  std::optional<std::uint64_t> visited() const override { return search_.visited(); }

  Explanation explain(const Position& position, const Solution<G>& solution) override {
    constexpr bool remembers = Memo<G, int>::remembers;
    Explanation explanation = explain_by_moves(*this, this->game, position, solution.result,
                                               this->game.search_cost(remembers));
    explanation.steps.emplace_back(remembers
                                       ? "Each position is worked out once, and then remembered."
                                       : "Nothing is remembered: a position is worked out again "
                                         "each time that play reaches it.");
    return explanation;
  }

 private:
  DepthFirst<G, Valuation, Memo> search_;
};

/// Works back from the ends of the game, and so finds draws by repetition, and the game's length.
template <Rules G>
class RetrogradeMethod final : public Method<G> {
 public:
  using Position = typename G::Position;

  RetrogradeMethod(const G& rules, Budget& meter)
      : Method<G>(rules, meter), search_(rules, meter) {}

  Solution<G> solve(const Position& position) override {
    return this->with_best_move(position, search_.result(position));
  }
  Result result_after(const Position& position, const Result& /*before*/,
                      const typename G::Move& move) override {
    return search_.result(this->game.after(position, move));
  }
  std::optional<std::uint64_t> visited() const override { return search_.visited(); }

  Explanation explain(const Position& position, const Solution<G>& solution) override {
    return explain_by_moves(
        *this, this->game, position, solution.result,
        {this->game.search_cost(true).time, "eight bytes for each of those moves"});
  }

 private:
  Retrograde<G, HashMemo> search_;
};

}  // namespace outplay
