#pragma once

// The solvers, for a game type of your own. rules.hpp says what such a type needs.

#include "outplay/search/depth_first.hpp"
#include "outplay/search/memo.hpp"
#include "outplay/search/retrograde.hpp"
#include "outplay/search/sum_search.hpp"
#include "outplay/search/valuation.hpp"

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

/// The nim value of a position in a game with `for_each_split`; see sum_search.hpp.
template <class G>
Result search_parts(const G& game, const typename G::Position& position,
                    const Limits& limits = {}) {
  Budget budget(limits);
  return SumSearch<G, HashMemo>(game, budget).result(position);
}

}  // namespace outplay
