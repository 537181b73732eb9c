#pragma once

// What the solvers need to know about a game.

#include <concepts>

namespace outplay {

/// A game is its plain rules. Players move in turn, and whoever cannot move loses.
///
///     using Position = ...;
///     using Move = ...;
///     void for_each_move(const Position&, auto&& visit) const;   // calls visit(move)
///     Position after(const Position&, const Move&) const;
///
/// `visit` returns false once it has seen enough. A game with very many moves should then stop.
///
/// A game may add `key(position)`, equal for positions that are the same game; the memo then keeps
/// that in place of the position. Either needs `==` and a `hash_value` that Boost can find.
template <class G>
concept Rules = requires(const G& game, const typename G::Position& position,
                         const typename G::Move& move, bool (*visit)(const typename G::Move&)) {
  game.for_each_move(position, visit);
  { game.after(position, move) } -> std::convertible_to<typename G::Position>;
};

/// A game in which each move gains points for its player, and the higher total wins. `Score` must
/// hold any total.
template <class G>
concept ScoringRules = Rules<G> && requires(const G& game, const typename G::Position& position,
                                            const typename G::Move& move) {
  { game.gain(position, move) } -> std::convertible_to<typename G::Score>;
};

template <Rules G>
decltype(auto) key_of(const G& game, const typename G::Position& position) {
  if constexpr (requires { game.key(position); }) {
    return game.key(position);
  } else {
    return (position);
  }
}

}  // namespace outplay
