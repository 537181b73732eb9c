#include <boost/container/static_vector.hpp>

#include "outplay/games/class/images.hpp"
#include "outplay/games/class/parameters.hpp"
#include "outplay/games/class/stones.hpp"

namespace outplay {
namespace {

/// Take turns to put a stone on any empty cell. The first to have k in a row wins.
struct Mnk final : StoneGame {
  Mnk(int m, int n, int its_k) : StoneGame(m, n), k(its_k) {
    for (int cell = 0; cell < m * n; ++cell) {
      for (const auto& [down, right] : {std::pair(0, 1), {1, 0}, {1, 1}, {1, -1}}) {
        const int last_column = (cell % n) + ((k - 1) * right);
        if ((cell / n) + ((k - 1) * down) >= m || last_column < 0 || last_column >= n) continue;
        CellSet& line = lines.emplace_back();
        for (int i = 0; i < k; ++i) line |= only_cell(cell + (i * ((down * n) + right)));
      }
    }
  }

  bool have_won(const Position& /*board*/, CellSet stones, bool /*are_xs*/) const override {
    return std::any_of(lines.begin(), lines.end(),
                       [&](CellSet line) { return (line & ~stones) == 0; });
  }

  int k;
  std::vector<CellSet> lines;
};

class MnkSpace {
 public:
  struct Position : Stones {
    bool is_lost = false;
  };
  static constexpr std::size_t key_words = 2;
  static constexpr std::size_t kinds = 0;
  static constexpr bool counts_time = true;

  MnkSpace(const Mnk& game, const StoneBoard& /*first*/, Budget& /*budget*/)
      : game_(game),
        all_(first_cells(game.rows * game.columns)),
        images_(game.rows, game.columns,
                [&](int row, int column) { return (row * game.columns) + column; }) {}

  std::string subject() const {
    return fmt::format("mnk:{},{},{}, by minimax, 1", game_.rows, game_.columns, game_.k);
  }
  Position enter(const StoneBoard& board) const { return {board, game_.is_lost(board)}; }

  PackedKey<key_words> key(const Position& it) const {
    constexpr int most_stones_turned = 10;
    std::array least{it.mine, it.theirs};
    const std::size_t ways =
        std::popcount(it.mine | it.theirs) <= most_stones_turned ? images_.count() : 0;
    for (std::size_t way = 0; way < ways; ++way)
      least = std::min(least, {images_.of(it.mine, way), images_.of(it.theirs, way)});
    return {least};
  }

  Bounds bounds(const Position& it) const {
    const int empty = std::popcount(all_ & ~(it.mine | it.theirs));
    if (it.is_lost) return Bounds::exactly(-worth_of_win(empty + 1));
    return {-worth_of_win(std::max(empty - 1, 0)), worth_of_win(empty)};
  }

  Bounds list(const Position& it, int goal, auto&& add) const {
    const int empty = std::popcount(all_ & ~(it.mine | it.theirs));
    const Prospects own = prospects_of(it.mine, it.theirs);
    if (own.fewest == 1) return Bounds::exactly(worth_of_win(empty));
    const Prospects other = prospects_of(it.theirs, it.mine);
    if (std::popcount(other.threats) > 1) return Bounds::exactly(-worth_of_win(empty - 1));
    // Erdős and Selfridge: a blocker who always takes the heaviest cell keeps the potential from
    // rising.
    const auto soonest = [&](int moves_before) {
      return worth_of_win(std::max(empty - moves_before, 0));
    };
    const Bounds known{other.potential < whole ? 0 : -soonest((2 * std::max(other.fewest, 2)) - 1),
                       2 * own.potential < whole ? 0 : soonest((2 * own.fewest) - 2)};
    if (known.low >= goal || known.high < goal) return known;
    if (other.threats != 0) {
      add(Ply<Position>{{it.with(other.threats)}});
    } else {
      list_useful_cells(it, own, other, add);
    }
    return known;
  }

 private:
  /// A line that lacks n stones weighs 2^-n of this, and no less than 1.
  static constexpr int whole = 1 << 16;
  static int weight_of(CellSet lacking) { return whole >> std::min(std::popcount(lacking), 16); }

  /// Of one player's lines in which the other has no stone.
  struct Prospects {
    boost::container::static_vector<CellSet, 4 * most_stone_cells> lacking;
    CellSet threats = 0;
    int fewest = most_stone_cells;
    int potential = 0;
  };

  Prospects prospects_of(CellSet stones, CellSet others) const {
    Prospects all;
    for (const CellSet line : game_.lines) {
      if ((line & others) != 0) continue;
      const CellSet lacking = all.lacking.emplace_back(line & ~stones);
      if (std::has_single_bit(lacking)) all.threats |= lacking;
      all.fewest = std::min(all.fewest, std::popcount(lacking));
      all.potential += weight_of(lacking);
    }
    return all;
  }

  /// A cell is no better than another that lies on every open line through it.
  static void list_useful_cells(const Position& it, const Prospects& own, const Prospects& other,
                                auto&& add) {
    std::array<int, most_stone_cells> weights{};
    std::array<CellSet, most_stone_cells> as_good;
    as_good.fill(~CellSet{0});
    CellSet useful = 0;
    for (const Prospects* side : {&own, &other}) {
      for (const CellSet lacking : side->lacking) {
        useful |= lacking;
        for (CellSet rest = lacking; rest != 0; rest &= rest - 1) {
          weights[std::countr_zero(rest)] += weight_of(lacking);
          as_good[std::countr_zero(rest)] &= lacking;
        }
      }
    }
    for (CellSet rest = useful; rest != 0; rest &= rest - 1) {
      const int cell = std::countr_zero(rest);
      if ((as_good[cell] & useful) != only_cell(cell)) {
        useful ^= only_cell(cell);
      } else {
        add(Ply<Position>{{it.with(only_cell(cell))}, weights[cell]});
      }
    }
  }

  const Mnk& game_;
  CellSet all_;
  Images images_;
};

std::unique_ptr<AnyGame> mnk_game(std::string name, int m, int n, int k) {
  if (m * n > most_stone_cells)
    fail_input("A board may have {} cells. Use a smaller one, such as mnk:5,5,4.",
               most_stone_cells);
  return minimax_game<MnkSpace>(
      {.name = std::move(name),
       .rules = fmt::format("Take turns to mark a cell of a {} by {} board, x first; the first "
                            "with {} in a row, across, down or diagonally, wins.",
                            m, n, k),
       .example = "start",
       .shape = Shape::grid},
      Mnk(m, n, k));
}

}  // namespace

std::unique_ptr<AnyGame> make_tic_tac_toe(std::string_view /*parameters*/) {
  return mnk_game("tic-tac-toe", 3, 3, 3);
}

std::unique_ptr<AnyGame> make_mnk(std::string_view parameters) {
  const std::vector<int> n = parameters_of(parameters, "mnk:4,4,3", most_stone_cells);
  return mnk_game(fmt::format("mnk:{}", fmt::join(n, ",")), n[0], n[1], n[2]);
}

}  // namespace outplay
