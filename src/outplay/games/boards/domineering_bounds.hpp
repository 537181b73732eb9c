#pragma once

// How many moves a player of Domineering surely gets, and how many the other gets at most. The
// kinds of area, and what each is worth, are from Nathan Bullock's solver Obsequi.

#include <utility>

#include "outplay/theory/boards/lattice.hpp"

namespace outplay {

/// A board as one player has it: that player's dominoes lie along the rows.
template <class Word>
struct Lanes : Lattice<Word> {
  using Lattice<Word>::Lattice;

  /// The first cell of each move.
  Word moves(Word cells) const { return cells & this->west(cells); }
  /// Of as many moves as fit together: every second of each run, which a carry finds.
  Word most_moves(Word cells) const {
    constexpr Word even = ~Word{0} / 3;
    const Word all = moves(cells);
    const Word from_even = ((all + (all & ~(all << 1) & even)) ^ all) & all;
    return (from_even & even) | (all & ~from_even & ~even);
  }
  static Word covered(Word firsts) { return firsts | (firsts << 1); }
  /// The cells that the other player can never cover.
  Word sheltered(Word cells) const { return cells & ~this->above_or_below(cells); }
  int prospects(Word cells) const {
    return count_bits(most_moves(cells)) + count_bits(most_moves(sheltered(cells)));
  }
};

/// Areas for one player's dominoes, none of which overlap.
class DominoAreas {
 public:
  /// `others` is how many dominoes of the other player's fit.
  template <class Word>
  DominoAreas(const Lanes<Word>& lanes, Word free, int others)
      : cells_(count_bits(free)), others_(others) {
    const Word sheltered = lanes.sheltered(free);
    const Word safe = lanes.most_moves(sheltered);
    const Word open_pairs = free | lanes.west(free);
    const Word walled = ~lanes.south(open_pairs) | ~lanes.north(lanes.north(open_pairs));
    Word squares = 0;
    for (Word firsts = lanes.moves(free) & lanes.north(lanes.moves(free)) & walled; firsts != 0;) {
      const Word first = firsts & -firsts;
      const Word square = lanes.covered(first | lanes.south(first));
      const Word near = square | lanes.above_or_below(square);
      const Word barred = near | lanes.west(near);
      firsts &= ~(barred | lanes.north(barred));
      squares |= square;
      ++squares_;
    }
    const Word rest = free & ~lanes.covered(safe) & ~squares;
    const Word firsts = lanes.most_moves(rest);
    const Word places = lanes.covered(firsts);
    const Word exposed = lanes.above_or_below(places | squares);
    const Word touching = firsts & (exposed | (exposed >> 1));
    const Word half_safe = firsts & (sheltered | (sheltered >> 1));
    safe_ = count_bits(safe);
    paired_ = {count_bits(touching), count_bits(touching & half_safe)};
    lone_ = {count_bits(firsts ^ touching), count_bits(half_safe & ~touching)};
    denied_ = count_bits(rest & ~places & sheltered);
    add_options(lanes, free, safe, rest & ~places & ~sheltered & ~exposed);
  }

  /// How many more moves the player gets than the other, at least.
  int lead(bool starts) {
    if (starts) take_best_area();
    // The player answers each spoilt area in another of its kind. An odd square serves as two
    // places that touch.
    paired_.all += 2 * (squares_ % 2);
    squares_ -= squares_ % 2;
    const bool has_spare_pair = paired_.all % 3 != 0;
    const bool has_spare_lone = lone_.all % 2 != 0;
    const int spare = has_spare_pair && has_spare_lone ? 1 : 0;
    const int moves = safe_ + squares_ + (paired_.all / 3) + (lone_.all / 2) + spare;
    const int denied = denied_ - spare + paired_.unplayed(3) + lone_.unplayed(2) +
                       denied_by_options(has_spare_pair != has_spare_lone);
    return moves - std::min(others_ - squares_, (cells_ - (2 * moves) - denied) / 2);
  }

 private:
  /// Places for one domino.
  struct Places {
    int all = 0;
    int half_safe = 0;  ///< Those with a sheltered cell, which nobody uses if the place is spoilt.

    /// If the player gets one place in `share`, and these last.
    int unplayed(int share) const {
      return half_safe - ((all / share) - ((all - half_safe) / share));
    }
  };

  /// A safe place may be shifted onto a spare cell next to it, which the other player then loses,
  /// with any cell above or below that has no other use to that player.
  template <class Word>
  void add_options(const Lanes<Word>& lanes, Word free, Word safe, Word spare) {
    const Word before = spare & lanes.west(safe);
    Word options = before | (spare & lanes.east((safe & ~(before << 1)) << 1));
    options &= ~lanes.south(options);
    const Word above = lanes.south(free & ~lanes.south(free));
    const Word below = lanes.north(free & ~lanes.north(free));
    options_[2] = count_bits(options & above & below);
    options_[1] = count_bits(options & (above ^ below));
    options_[0] = count_bits(options & ~(above | below));
  }

  /// They pair off, the best first. An odd one counts only if the player has a move to spare.
  int denied_by_options(bool has_spare_move) {
    int denied = 0;
    for (int kind = 2; kind >= 0; --kind) {
      denied += options_[kind] / 2 * (kind + 1);
      if (options_[kind] % 2 == 0) continue;
      if (std::exchange(has_spare_move, false)) {
        denied += kind + 1;
      } else if (kind > 0) {
        ++options_[kind - 1];
      }
    }
    return denied;
  }

  void take_best_area() {
    const auto take = [&](Places& places) {
      places.half_safe = std::min(places.half_safe, --places.all);
      ++safe_;
    };
    const auto take_square = [&] {
      --squares_;
      safe_ += 2;
      others_ -= 2;
    };
    if (squares_ % 2 != 0) return take_square();
    if (paired_.all % 3 != 0) return take(paired_);
    if (lone_.all % 2 != 0) return take(lone_);
    for (int kind = 2; kind >= 0; --kind) {
      if (options_[kind] % 2 == 0) continue;
      --options_[kind];
      denied_ += kind + 1;
      return;
    }
    if (paired_.all > 0) return take(paired_);
    if (lone_.all > 0) return take(lone_);
    if (squares_ > 0) take_square();
  }

  int safe_ = 0;
  /// Of two by two against a wall: a domino in one makes a safe place. None touches another.
  int squares_ = 0;
  Places lone_;                   ///< One move of the other's spoils one of these,
  Places paired_;                 ///< or two of these.
  std::array<int, 3> options_{};  ///< By how many more cells than one they deny.
  int denied_ = 0;                ///< Cells that nobody will use.
  int cells_;
  int others_;
};

}  // namespace outplay
