#pragma once

// The solvers, for a game type of your own. rules.hpp says what such a type needs.

#include "outplay/search/depth_first.hpp"
#include "outplay/search/memo.hpp"
#include "outplay/search/retrograde.hpp"
#include "outplay/search/valuation.hpp"
#include "outplay/search/value_search.hpp"

namespace outplay {

/// The result of a position: its score if the game has gains; its nim value if it is impartial and
/// declares no cycles; and otherwise who wins, and how soon. Throws `Error` past the limits, and
/// for a game with both gains and cycles.
template <Rules G>
Result search(const G& game, const typename G::Position& position, const Limits& limits = {}) {
  Budget budget(limits);
  if constexpr (ScoringRules<G>) {
    return DepthFirst<G, ScoreDifference<typename G::Score>, HashMemo>(game, budget)
        .result(position);
  } else if constexpr (may_cycle<G> || !Impartial<G>) {
    return Retrograde<G, HashMemo>(game, budget).result(position);
  } else {
    return DepthFirst<G, NimValues, HashMemo>(game, budget).result(position);
  }
}

/// A game with `for_each_split`, as the search for values takes it.
template <class G>
struct SplittingGame {
  using Part = typename G::Position;
  using PartTypes = std::tuple<Part>;

  const G& game;

  static void for_each_part(const auto& parts, auto&& visit) {
    for (const Part& part : parts) visit(part);
  }
  void for_each_option(const Part& part, Side /*side*/, auto&& visit) const {
    game.for_each_split(part, visit);
  }
  auto key(const Part& part) const { return key_of(game, part); }
};

/// The nim value of a position in an impartial game whose moves may leave independent parts. The
/// game has `for_each_split(position, visit)`, which calls `visit(parts)` with a list of positions
/// for each move.
template <class G>
Result search_parts(const G& game, const typename G::Position& position,
                    const Limits& limits = {}) {
  Budget budget(limits);
  const SplittingGame<G> parts{game};
  return Result::of_nim_value(
      ValueSearch(parts, NimSum<std::uint32_t>(), budget).of_part(position));
}

}  // namespace outplay
