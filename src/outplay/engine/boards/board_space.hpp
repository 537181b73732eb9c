#pragma once

// A board game as the pruned searches see it. The game adds `static constexpr Pruning pruning`, and
// may add `standing(board, side)` to order its moves.
//
// Besides what the searches ask, a board's space has
//
//     capacity                           in cells
//     frame_for(regions, last)           a number for how it would hold those, if it can
//     Space(game, budget, frame)
//     boards(regions)                    what the searches split
//     promise(game, board, side, move)   the likeliest first move to win has the most

#include "outplay/engine/asides.hpp"
#include "outplay/engine/boards/board_game.hpp"
#include "outplay/engine/value_method.hpp"
#include "outplay/search/shared_table.hpp"

namespace outplay {

using Regions = std::vector<Diagram<2>>;

/// Values in a store that nothing else uses.
template <class G>
struct OwnValues {
  /// No part and its form take more bytes than this, by far.
  static constexpr std::uint64_t room_for_a_part = 4096;

  OwnValues(const G& game, Budget& budget)
      : forms(budget), values(search_for_values(game, forms)) {}

  Forms forms;
  RegionValues<G> values;
};

/// The simple values of small regions. When they take too much of the memory, they start afresh.
template <class G>
class SmallValues {
 public:
  SmallValues(const G& game, Budget& budget)
      : game_(game),
        budget_(budget),
        most_kept_(budget.memory_limit() / OwnValues<G>::room_for_a_part / budget.threads()),
        kept_(std::in_place, game, budget) {}

  template <std::size_t words>
  std::optional<Residue> of(const Diagram<words>& part) {
    return part.size() <= 64 ? of(part.template resized<1>()) : std::nullopt;
  }

  std::optional<Residue> of(const Diagram<1>& part) {
    if (kept_->values.stored() > most_kept_) kept_.emplace(game_, budget_);
    const Form form = kept_->values.of_part(part);
    const auto [known, is_new] = kept_->residues.try_emplace(form);
    if (is_new) known->second = residue_of(kept_->forms, form);
    return known->second;
  }

 private:
  struct Kept : OwnValues<G> {
    using OwnValues<G>::OwnValues;

    boost::unordered_flat_map<Form, std::optional<Residue>> residues;
  };

  const G& game_;
  Budget& budget_;
  std::uint64_t most_kept_;
  std::optional<Kept> kept_;
};

template <class G>
std::size_t region_size(const auto& part) {
  return (G::pruning.counts_stones ? part.x | part.o : part.free).count();
}

template <class G, std::size_t words>
class BoardSpace {
 public:
  using Part = Diagram<words>;
  using Board = Part;
  static constexpr Pruning pruning = G::pruning;
  static constexpr std::size_t capacity = 64 * words;
  static constexpr std::size_t key_words = 3;
  static constexpr std::size_t small = pruning.small;
  static constexpr std::size_t shared_from = small + 8;
  static constexpr std::size_t looks_further_from = SIZE_MAX;
  static constexpr std::size_t looked_ahead = pruning.looked_ahead;

  static std::optional<int> frame_for(const Regions& regions, int /*last*/) {
    const auto fits = [](const auto& region) { return region.size() <= 64 * words; };
    return std::all_of(regions.begin(), regions.end(), fits) ? std::optional(0) : std::nullopt;
  }
  BoardSpace(const G& game, Budget& budget, int /*frame*/)
      : game_(game), budget_(budget), small_(game, budget) {}
  static std::vector<Part> boards(const Regions& regions) {
    std::vector<Part> all(regions.size());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = regions[i].template resized<words>();
    return all;
  }
  static int promise(const G& game, const WholeDiagram& board, Side side, Stroke move) {
    return standing(game, game.after(board, side, move), side);
  }

  static std::size_t size(const auto& part) { return region_size<G>(part); }

  void pack(const Part& part, PackedKey<key_words>& key) const {
    const auto put = [&](const typename Part::Set& cells) {
      for (std::size_t i = 0; i < words && 64 * i < part.size(); ++i)
        key.put(cells.bits[i], std::min<std::size_t>(64, part.size() - (64 * i)));
    };
    key.put(1 | ((part.rows - 1) << 1) | ((part.columns - 1) << 8), 15);
    if (!pruning.counts_stones) put(part.free);
    if (!pruning.has_stones) return;
    put(part.x);
    put(part.o);
  }

  // For a partizan game.

  void split(const Board& board, Residue& residue, auto&& visit) {
    game_.for_each_part(board, [&](const auto& part) {
      if (size(part) <= small) {
        const std::optional<Residue> simple = small_.of(part);
        if (simple && residue.absorb(*simple)) return;
      }
      visit(least_image(part.template resized<words>()));
    });
  }
  void for_each_option(const Part& part, Side side, auto&& visit) const {
    const int before = standing(game_, part, side);
    std::uint64_t count = 0;
    game_.for_each_move(part, side, [&](const auto& move) {
      // A standing counts moves, so the work grows with their square.
      budget_.spend(++count);
      const Part next = game_.after(part, side, move);
      visit(next, standing(game_, next, side) - before);
      return true;
    });
  }
  bool cancel(const Part& a, const Part& b) const {
    return a.size() == b.size() && size(a) == size(b) && !game_.is_graph() &&
           least_image(a.swapped()) == b;
  }

  // For an impartial game.

  void split(const Board& board, auto&& visit) const {
    game_.for_each_part(
        board, [&](const auto& part) { visit(least_image(part.template resized<words>())); });
  }
  bool any_option(const Part& part, auto&& visit) const {
    return !game_.for_each_move(part, Side::left, [&](const auto& move) {
      return !visit([&](auto&& take) { split(game_.after(part, Side::left, move), take); });
    });
  }
  static int difficulty(const Part& part) { return 22 * static_cast<int>(size(part)); }
  static bool is_mirrored(const Part& /*part*/) { return false; }

 private:
  /// By default, how many more moves that side has than the other.
  static int standing(const G& game, const auto& board, Side side) {
    if constexpr (requires { game.standing(board, side); }) {
      return game.standing(board, side);
    } else {
      const auto moves = [&](Side of) {
        int count = 0;
        game.for_each_move(board, of, [&](const auto&) { return ++count > 0; });
        return count;
      };
      return G::kind == GameKind::impartial ? -moves(side) : moves(side) - moves(opposite(side));
    }
  }

  Part least_image(Part part) const {
    if (game_.is_graph()) return part;
    const auto least_reflection = [](const Part& it) {
      const Part flipped = it.rows > 1 ? it.flipped() : it;
      return std::min({it, flipped, it.rotated(), flipped.rotated()});
    };
    if (part.rows == part.columns)
      return std::min(least_reflection(part), least_reflection(part.transposed()));
    return least_reflection(part.rows < part.columns ? part : part.transposed());
  }

  const G& game_;
  Budget& budget_;
  SmallValues<G> small_;
};

}  // namespace outplay
