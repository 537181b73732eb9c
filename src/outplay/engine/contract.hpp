#pragma once

// All that a game must and may say. `adapt` checks it when the game is compiled.
//
// A game is a struct. It must have
//
//     static constexpr GameKind kind;
//     using Position, Move;
//     void for_each_move(position, visit);      // visit(move) returns false once it has enough
//     Position after(position, move);
//     string text(position, move);              // "1"; it holds no comma
//     string describe(position, move);          // "Flip cells 1 and 2"
//     static constexpr SearchCosts costs;
//
// and a notation for its positions, which it usually inherits from notations.hpp:
//
//     Position read(const Reading&);            // may keep what positions refer to
//     string preview(position);
//     vector<string> draw(position);
//     string sample(size, random);
//     vector<InputSpec> inputs();
//
// A position is written as its preview. A notation whose previews may be cut short also has
//
//     optional<string> write(position, most);   // nothing if longer than `most` bytes
//     uint64_t shortest_text(position);         // no position after one move is written shorter
//
// A game names what else it has in `static constexpr Hooks hooks`.

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "outplay/search/rules.hpp"
#include "outplay/text/input_spec.hpp"

namespace outplay {

/// The generator behind sample positions. Its output is the same on every platform.
using Random = std::mt19937_64;

enum class GameKind : std::uint8_t {
  impartial,  ///< Both have the same moves, in turn, and whoever has none loses: it has nim values.
  win_lose,   ///< Any other game that is won, lost or drawn.
  scoring,    ///< The higher total wins. It has `gain(position, move)`, or the hook `points`.
  partizan,  ///< Left and Right have moves of their own, and whoever has none loses. A position has
             ///< a `side`.
};

/// A hook that is named here must exist, and one that exists must be named.
struct Hooks {
  bool key = false;      ///< `key(position)`: equal for positions that are the same game.
  bool parse = false;    ///< `parse(position, text)`: the move, where listing all would be slow.
  bool outcome = false;  ///< `outcome(position)`: who wins where there is no move.
  bool again = false;    ///< `again(position, move)`: does the same player move next?
  bool points = false;   ///< `points(position, move)`: what the mover and the opponent get.
  bool total = false;    ///< `total(position)`: all the points that are left to win.
  bool pick = false;     ///< `pick(position, move)`: the card's index in the original row.
  bool edition = false;  ///< `edition()`: it changes when `read` has changed the rules.
  /// `end_points(position)`: as `points`, where there is no move. With it comes `aim(position)`: 1
  /// or -1 as the mover wants the game's stated value high or low, and 0 if it has none.
  bool end_points = false;
};

/// A cost in time and space, as an explanation states it.
struct Cost {
  std::string_view time;
  std::string_view space;
};

struct SearchCosts {
  Cost memo{"one step for each move of each position that can arise",
            "one entry for each such position"};
  Cost brute{"one step for each way that the game can go", "one position for each move"};
};

template <class G>
concept HasNotation = requires(G& game, const typename G::Position& position,
                               const Reading& reading, Random& random, std::uint64_t size) {
  { game.read(reading) } -> std::same_as<typename G::Position>;
  { game.preview(position) } -> std::same_as<std::string>;
  { game.draw(position) } -> std::same_as<std::vector<std::string>>;
  { game.sample(size, random) } -> std::same_as<std::string>;
  { game.inputs() } -> std::same_as<std::vector<InputSpec>>;
};

template <class G>
concept WritesPositions =
    requires(G& game, const typename G::Position& position, std::uint64_t most) {
      { game.write(position, most) } -> std::same_as<std::optional<std::string>>;
    };

template <class G>
concept NamesMoves = requires(const G& game, typename G::Position& p, typename G::Move& move) {
  { game.text(p, move) } -> std::same_as<std::string>;
  { game.describe(p, move) } -> std::same_as<std::string>;
};

template <class G>
constexpr bool keeps_contract() {
  using P = const typename G::Position&;
  using M = const typename G::Move&;
  static_assert(Rules<G>, "A game needs Position, Move, for_each_move and after.");
  static_assert(HasNotation<G>, "A game needs a notation: inherit one from notations.hpp.");
  static_assert(
      WritesPositions<G> == requires(G g, P p) { g.shortest_text(p); },
      "A game has both write and shortest_text, or neither.");
  static_assert(NamesMoves<G>, "A game needs text and describe for its moves.");
  static_assert(requires(G g) { GameKind{g.kind}; }, "A game declares its kind.");
  static_assert(G::hooks.key == requires(G g, P p) { g.key(p); });
  static_assert(G::hooks.parse == requires(G g, P p) { g.parse(p, ""); });
  static_assert(G::hooks.outcome == requires(G g, P p) { g.outcome(p); });
  static_assert(G::hooks.again == requires(G g, P p, M m) { g.again(p, m); });
  static_assert(G::hooks.points == requires(G g, P p, M m) { g.points(p, m); });
  static_assert(G::hooks.total == requires(G g, P p) { g.total(p); });
  static_assert(G::hooks.pick == requires(G g, P p, M m) { g.pick(p, m); });
  static_assert(G::hooks.edition == requires(G g) { g.edition(); });
  static_assert(G::hooks.end_points == requires(G g, P p) { g.end_points(p); });
  // A game that is made at run time may hold its kind in a field.
  if constexpr (!std::is_member_pointer_v<decltype(&G::kind)>) {
    static_assert((G::kind == GameKind::scoring) == (ScoringRules<G> || G::hooks.points),
                  "A scoring game, and no other, has Score and gain, or points.");
    static_assert(G::kind != GameKind::impartial || Impartial<G>,
                  "A game with outcomes or extra turns has no nim values. Declare it win_lose.");
  }
  return true;
}

}  // namespace outplay
