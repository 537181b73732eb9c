#pragma once

// Domineering as the pruned search sees it. Its bounds count over the whole board, so all the
// regions are one part, from which only small ones with simple values are taken.

#include "outplay/engine/boards/board_space.hpp"
#include "outplay/games/boards/domineering_bounds.hpp"

namespace outplay {

/// The regions side by side or one above another, a line apart. Nothing if neither fits.
inline std::optional<Diagram<2>> laid_out(const Regions& regions, std::size_t capacity) {
  for (const bool is_turned : {false, true}) {
    Diagram<2> all{.columns = 1};
    for (const auto& it : regions)
      all.columns = std::max(all.columns, is_turned ? it.rows : it.columns);
    for (const auto& it : regions) {
      const Diagram<2> region = is_turned ? it.transposed() : it;
      const std::size_t top = all.rows == 0 ? 0 : all.rows + 1;
      all.rows = static_cast<std::uint32_t>(top + region.rows);
      if (all.size() > capacity) break;
      region.free.all([&](std::size_t cell) {
        all.free |= Cells<2>::only(((top + (cell / region.columns)) * all.columns) +
                                   (cell % region.columns));
        return true;
      });
    }
    all.rows = std::max(all.rows, 1U);
    if (all.size() <= capacity && std::max(all.rows, all.columns) < capacity)
      return is_turned ? all.transposed() : all;
  }
  return std::nullopt;
}

/// One rectangle, as each player has it.
template <class Word>
class DomineeringBoard {
 public:
  using Views = std::array<Word, 2>;  ///< By side.

  DomineeringBoard(int rows, int columns) : lanes{Lanes<Word>(rows), Lanes<Word>(columns)} {
    // Among equal moves, each player keeps to the same few places, so positions come again: every
    // second lane, from the corners inwards.
    for (const std::size_t side : {0, 1}) {
      const int length = lanes[side].stride();
      for (int cell = 0; cell < rows * columns; ++cell) {
        const int lane = std::min(cell / length, lanes[1 - side].stride() - 1 - (cell / length));
        const int along = std::min(cell % length, length - 2 - (cell % length));
        habits_[side][cell] = (lane % 2 != 0 ? 40 : 0) + (along % 2 == 0 ? 20 : 0) -
                              (lane == 0 ? 20 : 4 * lane) - along;
      }
    }
  }

  Views views(Word rights) const {
    return {lanes[1].turned_cells(rights, lanes[0].stride()), rights};
  }
  Views after(Views views, std::size_t side, int cell) const {
    const int across = lanes[1 - side].stride();
    views[side] ^= Word{3} << cell;
    views[1 - side] ^= ((Word{1} << across) | 1) << lanes[side].turned(cell, across);
    return views;
  }
  int merit(const Views& before, const Views& next, std::size_t side, int cell) const {
    const bool wastes_shelter = ((lanes[side].sheltered(before[side]) >> cell) & 3) != 0;
    return (128 * (lanes[side].prospects(next[side]) - lanes[1 - side].prospects(next[1 - side]))) +
           habits_[side][cell] - (wastes_shelter ? 640 : 0);
  }

  std::array<Lanes<Word>, 2> lanes;

 private:
  std::array<std::array<int, Lattice<Word>::capacity>, 2> habits_{};
};

template <class G, std::size_t words>
class DomineeringSpace {
 public:
  using Word = std::conditional_t<words == 1, std::uint64_t, WideWord>;
  using Part = std::array<Word, 2>;
  using Board = Part;
  static constexpr std::size_t capacity = 64 * words;
  static constexpr std::size_t key_words = words + 1;
  static constexpr std::size_t shared_from = 40;
  static constexpr std::size_t looked_ahead = 0;

  static std::optional<int> frame_for(const Regions& regions, int /*last*/) {
    return laid_out(regions, 64 * words) ? std::optional(0) : std::nullopt;
  }
  DomineeringSpace(const G& game, Budget& budget, int /*frame*/) : small_(game, budget) {}
  std::array<Board, 1> boards(const Regions& regions) {
    const Diagram<2> all = *laid_out(regions, 64 * words);
    board_ = {static_cast<int>(all.rows), static_cast<int>(all.columns)};
    return {board_.views(board_.lanes[1].free_cells(all))};
  }
  static int promise(const G& /*game*/, const WholeDiagram& whole, Side side, Stroke move) {
    if (whole.size() > 64 * words || std::max(whole.rows, whole.columns) >= capacity) return 0;
    const DomineeringBoard<Word> board(static_cast<int>(whole.rows),
                                       static_cast<int>(whole.columns));
    const Board views = board.views(board.lanes[1].free_cells(whole));
    const auto own = static_cast<std::size_t>(side);
    auto cell = static_cast<int>(move.from);
    if (side == Side::left) cell = board.lanes[1].turned(cell, board.lanes[0].stride());
    return board.merit(views, board.after(views, own, cell), own, cell);
  }

  static std::size_t size(const Part& part) { return count_bits(part[0]); }
  static bool cancel(const Part& /*a*/, const Part& /*b*/) { return false; }
  void pack(const Part& part, PackedKey<key_words>& key) const {
    const Lanes<Word>& lanes = board_.lanes[1];
    const Word least = lanes.least_reflection(lanes.boxed(part[1] & lanes.near(part[1])));
    key.put(lanes.stride(), 7);
    for (std::size_t i = 0; i < words; ++i)
      key.put(static_cast<std::uint64_t>(least >> (64 * i)), 64);
  }

  void split(Board views, Residue& residue, auto&& visit) {
    const Lanes<Word>& lanes = board_.lanes[1];
    for (Word rest = views[1] & lanes.near(views[1]); rest != 0;) {
      const Word region = lanes.first_region(rest);
      rest ^= region;
      if (size({region}) > G::pruning.small) continue;
      const std::optional<Residue> simple = small_.of(lanes.diagram(lanes.boxed(region)));
      if (!simple || !residue.absorb(*simple)) continue;
      views[1] ^= region;
      views[0] ^= lanes.turned_cells(region, board_.lanes[0].stride());
    }
    if ((views[1] & lanes.near(views[1])) != 0) visit(views);
  }

  // A move at the end of a run costs its player at most one move, and a safe move at least one.
  void for_each_option(const Part& part, Side mover, auto&& visit) const {
    const auto side = static_cast<std::size_t>(mover);
    const Lanes<Word>& lanes = board_.lanes[side];
    const Word all = lanes.moves(part[side]);
    Word moves = all & ~lanes.moves(lanes.sheltered(part[side]));
    if ((moves & ~((all << 1) & (all >> 1))) == 0) moves |= all & -all;
    for (; moves != 0; moves &= moves - 1) {
      const Board next = board_.after(part, side, lowest_bit(moves));
      visit(next, board_.merit(part, next, side, lowest_bit(moves)));
    }
  }

  std::optional<bool> decide(const Board& views, std::array<int, 2> leads, Side mover) const {
    const auto own = static_cast<std::size_t>(mover);
    const auto lead = [&](std::size_t side) {
      const int others = count_bits(board_.lanes[1 - side].most_moves(views[1 - side]));
      return leads[side] + DominoAreas(board_.lanes[side], views[side], others).lead(side == own);
    };
    if (lead(1 - own) >= 0) return false;
    return lead(own) > 0 ? std::optional(true) : std::nullopt;
  }

 private:
  DomineeringBoard<Word> board_{1, 1};
  SmallValues<G> small_;
};

}  // namespace outplay
