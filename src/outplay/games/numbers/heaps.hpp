#pragma once

#include "outplay/engine/any_game.hpp"
#include "outplay/engine/heaps/heap_moves.hpp"
#include "outplay/engine/notations.hpp"

namespace outplay {

/// The Nim Game and its family: take stones from one heap, and perhaps split the rest, as some
/// `HeapRules` allow. Whoever cannot move loses. heap_catalogue.cpp names the members.
struct Heaps : HeapList {
  static constexpr GameKind kind = GameKind::impartial;
  static constexpr Hooks hooks{.key = true, .parse = true};
  using Move = SumMove;

  std::shared_ptr<const HeapRules> rules;

  void for_each_move(const Position& heaps, auto&& visit) const {
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      const auto on_heap = [&](const HeapMove& move) { return visit(Move{i, move}); };
      if (!rules->for_each_move(heaps[i], on_heap)) return;
    }
  }
  /// An emptied heap keeps its place, and a split pushes the later heaps along.
  static Position after(Position heaps, const Move& turn) {
    heaps[turn.heap] = turn.move.left[0];
    if (turn.move.count > 1) {
      heaps.insert(heaps.begin() + static_cast<std::ptrdiff_t>(turn.heap) + 1,
                   turn.move.parts().begin() + 1, turn.move.parts().end());
    }
    return heaps;
  }
  static Position key(Position heaps) {
    std::erase(heaps, 0);
    std::sort(heaps.begin(), heaps.end());
    return heaps;
  }

  static std::string text(const Position& heaps, const Move& turn) {
    return heap_prefix(turn.heap, heaps.size()) + heap_move_text(turn.move);
  }
  static std::string describe(const Position& heaps, const Move& turn) {
    return describe_heap_move(turn, heaps.size());
  }
  Move parse(const Position& heaps, std::string_view text) const {
    return parse_heap_move(*rules, heaps, text);
  }
};

std::unique_ptr<AnyGame> make_heap_game(GameInfo info, const HeapRules& rules);

}  // namespace outplay
