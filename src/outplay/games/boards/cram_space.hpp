#pragma once

// Cram as the pruned search sees it: a region is one word.

#include "outplay/engine/boards/board_space.hpp"
#include "outplay/theory/boards/lattice.hpp"

namespace outplay {

template <class G, std::size_t words, bool is_square = false>
class CramSpace {
 public:
  using Word = std::conditional_t<words == 1, std::uint64_t, WideWord>;
  using Part = Word;
  static constexpr std::size_t capacity = 64 * words;
  static constexpr std::size_t key_words = words;
  static constexpr std::size_t small = 10;
  static constexpr std::size_t shared_from = 26;
  static constexpr std::size_t looks_further_from = 28;

  /// The frame is the stride. Each region stands on its short side.
  static std::optional<int> frame_for(const Regions& regions, int last) {
    int across = 1;
    int along = 1;
    for (const auto& region : regions) {
      across = std::max<int>(across, std::min(region.rows, region.columns));
      along = std::max<int>(along, std::max(region.rows, region.columns));
    }
    if (is_square) return along <= 8 ? std::optional(8) : std::nullopt;
    for (const int stride : {last, across}) {
      if (stride >= across && stride * std::max(along, 2) <= Lattice<Word>::capacity) return stride;
    }
    return std::nullopt;
  }
  CramSpace(const G& /*game*/, Budget& /*budget*/, int frame) : lattice_(frame) {}
  std::vector<Word> boards(const Regions& regions) const {
    std::vector<Word> all(regions.size());
    std::transform(regions.begin(), regions.end(), all.begin(), [&](const auto& region) {
      return lattice_.free_cells(region.columns > region.rows ? region.transposed() : region);
    });
    return all;
  }
  static int promise(const G& game, const WholeDiagram& board, Side side, Stroke move) {
    int hardest = 0;
    for (const WholeDiagram& part : parts_of(game, game.after(board, side, move))) {
      const Regions alone{part.resized<2>()};
      if (part.size() > 128 || !frame_for(alone, 0)) continue;
      const CramSpace space(*frame_for(alone, 0));
      hardest = std::max(hardest, space.difficulty(space.boards(alone)[0]));
    }
    return -hardest;
  }

  static std::size_t size(Word part) { return count_bits(part); }
  static void pack(Word part, PackedKey<words>& key) {
    for (std::size_t i = 0; i < words; ++i)
      key.put(static_cast<std::uint64_t>(part >> (64 * i)), 64);
  }

  void split(Word cells, auto&& visit) const {
    while (cells != 0) {
      const Word region = lattice_.first_region(cells);
      cells ^= region;
      // Three cells are as good as two.
      visit(count_bits(region) <= 3 ? (Word{1} << lattice_.stride()) | 1
                                    : lattice_.least_image(region));
    }
  }

  bool any_option(Word part, auto&& visit) const {
    for (const int step : {1, lattice_.stride()}) {
      for (Word firsts =
               part & (step == lattice_.stride() ? lattice_.north(part) : lattice_.west(part));
           firsts != 0; firsts &= firsts - 1) {
        const Word domino = (firsts & -firsts) | ((firsts & -firsts) << step);
        const Word rest = without_spare_cells(part ^ domino);
        // Most often the domino's neighbours are joined within a few steps, and so is the rest.
        const Word border = lattice_.near(domino) & rest;
        Word joined = border & -border;
        for (int i = 0; i < 4; ++i) joined |= lattice_.near(joined) & rest;
        const bool is_whole = border != 0 && (border & ~joined) == 0;
        if (visit([&](auto&& take) {
              is_whole ? take(lattice_.least_image(rest)) : split(rest, take);
            }))
          return true;
      }
    }
    return false;
  }

  /// The weights were tuned on boards of about 30 cells.
  int difficulty(Word part) const {
    const auto [west, east, north, south] = neighbours(part);
    const auto box = lattice_.boxed(part);
    const bool is_symmetric = lattice_.half_turn(box) == box.cells;
    if (is_symmetric && is_mirrored(part)) return 0;
    return (14 * count_bits(part)) + (4 * (count_bits(west) + count_bits(north))) +
           (6 * count_bits(west & east & north & south)) - (is_symmetric ? 100 : 0);
  }

  /// A domino can overlap its own image only at the very centre.
  bool is_mirrored(Word part) const {
    const auto box = lattice_.boxed(part);
    const int centre = ((box.rows - 1) / 2 * lattice_.stride()) + ((box.columns - 1) / 2);
    return lattice_.half_turn(box) == box.cells &&
           ((box.rows | box.columns) % 2 == 0 || ((box.cells >> centre) & 1) == 0);
  }

 private:
  explicit CramSpace(int frame) : lattice_(frame) {}

  /// The cells that have a neighbour to the west, the east, the north and the south.
  std::array<Word, 4> neighbours(Word cells) const {
    return {cells & lattice_.east(cells), cells & lattice_.west(cells),
            cells & lattice_.south(cells), cells & lattice_.north(cells)};
  }

  /// A cell with no neighbour is never covered, and of those whose only neighbour is the same, one
  /// does for all.
  Word without_spare_cells(Word cells) const {
    const auto [west, east, north, south] = neighbours(cells);
    const Word used = west | east | north | south;
    const Word ends = used & ~((west & east) | (north & south) | ((west | east) & (north | south)));
    const Word end_to_south = lattice_.north(ends & north);
    const Word end_to_north = lattice_.south(ends & south);
    const Word end_to_west = (ends & east) << 1;
    const Word end_to_east = (ends & west) >> 1;
    return used & ~(((end_to_east & (end_to_west | end_to_south | end_to_north)) << 1) |
                    ((end_to_west & (end_to_south | end_to_north)) >> 1) |
                    lattice_.south(end_to_south & end_to_north));
  }

  Lattice<Word, is_square> lattice_;
};

}  // namespace outplay
