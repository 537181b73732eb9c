#pragma once

// What games on a grid or a graph share. Their rules are templates, which serve diagrams of every
// size.

#include "outplay/engine/board_family.hpp"
#include "outplay/engine/contract.hpp"
#include "outplay/theory/boards/graph_text.hpp"

namespace outplay {

/// A move's cells. Each game says what they mean.
struct Stroke {
  std::size_t from = 0;
  std::size_t to = 0;
  std::size_t last = 0;
};

/// What turning a board by a quarter does to its value.
enum class Turning : std::uint8_t { keeps, negates };

/// What a pruned search needs to know of a game. Sizes count the free cells, or else the stones.
struct Pruning {
  std::size_t small;  ///< A region up to this size is replaced by its value, if that is simple.
  std::size_t looked_ahead = 0;  ///< So many moves are looked up before any is searched.
  bool has_stones = false;
  bool counts_stones = false;
  Turning turning = Turning::keeps;
};

class BoardGame {
 public:
  using Position = WholeDiagram;
  using Move = Stroke;
  using PartTypes = std::tuple<Diagram<1>, WholeDiagram>;

  // These make its `BoardFamily`. A game that differs declares its own.
  /// Where there are stones, a blocked cell is no part of play.
  static constexpr std::string_view table_letters = ".xo";
  static constexpr bool is_strip = false;

  /// With `is_chequered`, a size alone is full of stones.
  BoardGame(Letters its_letters, bool is_chequered = false)
      : letters(its_letters), is_chequered_(is_chequered) {}

  Position read(const Reading& reading) const {
    return read_diagram(reading, letters, is_chequered_);
  }
  static std::string write(const Position& board);
  static std::string label(const Position& part) { return write(part); }
  static std::vector<std::string> draw(const Position& board);
  static bool is_graph() { return false; }
  std::string sample(std::uint64_t size, Random& random) const;
  std::vector<InputSpec> inputs() const;
  template <class G>
  static BoardFamily board_family(const G& game) {
    BoardFamily family{std::string(G::table_letters), G::is_strip};
    family.any_image = [game](const Position& board, const auto& test) {
      const auto passes = [&](const Position& image, bool is_negated) {
        return (!is_negated || G::kind == GameKind::impartial) && test(image);
      };
      if constexpr (requires { game.any_image(board, passes); })
        return game.any_image(board, passes);
      return false;
    };
    return family;
  }

  Letters letters;

 protected:
  /// "2.3" for row 2 and column 3; on one row, the column alone.
  static std::string name(const Position& board, std::size_t cell);
  /// "row 2 column 3", "cell 3"
  static std::string place(const Position& board, std::size_t cell);

  /// Visits each set of `cells` that `grow` joins, if `matters` says that it may have a move.
  template <class B>
  static void for_each_region(const B& board, typename B::Set cells, auto&& grow, auto&& matters,
                              auto&& visit) {
    while (cells) {
      const typename B::Set region = flood(B::Set::only(cells.lowest()), cells, grow);
      cells -= region;
      if (matters(region)) board.with_region(region, visit);
    }
  }

  /// Calls `found(image, is_negated)` on other boards of the same value, until it returns true.
  static bool any_image(const auto& board, Turning turning, auto&& found) {
    const auto in_either_colour = [&](const auto& image, bool is_negated) {
      return found(image, is_negated) ||
             ((board.x || board.o) && found(image.swapped(), !is_negated));
    };
    const auto any_reflection = [&](const auto& image, bool is_negated) {
      const auto mirrored = image.mirrored();
      return in_either_colour(mirrored, is_negated) || in_either_colour(image, is_negated) ||
             (image.rows > 1 && (in_either_colour(image.flipped(), is_negated) ||
                                 in_either_colour(mirrored.flipped(), is_negated)));
    };
    return any_reflection(board, false) ||
           any_reflection(board.transposed(), turning == Turning::negates);
  }

 private:
  /// The cells that play can leave.
  std::string played_cells() const;

  bool is_chequered_;
};

/// A game in which only who is next to whom matters, so that a graph may stand for the grid.
class GraphGame : public BoardGame {
 public:
  using BoardGame::BoardGame;

  Position read(const Reading& reading);
  bool is_graph() const { return graph_.has_value(); }
  std::uint64_t edition() const { return edition_; }
  /// Requires a graph.
  std::string whole_graph() const {
    const auto size = static_cast<std::uint32_t>(graph_->names.size());
    return write({.free = Position::Set::first(size), .rows = 1, .columns = size});
  }
  std::string write(const Position& board) const {
    return graph_ ? write_graph(*graph_, board) : BoardGame::write(board);
  }
  std::string label(const Position& part) const { return write(part); }
  std::vector<std::string> draw(const Position& board) const {
    return graph_ ? std::vector{write(board)} : BoardGame::draw(board);
  }
  std::string text(const Position& board, Side /*side*/, Stroke move) const {
    return name(board, move.to);
  }
  bool any_image(const auto& board, auto&& found) const {
    return !graph_ && BoardGame::any_image(board, Turning::keeps, found);
  }

 protected:
  std::string name(const Position& board, std::size_t cell) const {
    return graph_ ? graph_->names[cell] : BoardGame::name(board, cell);
  }
  std::string place(const Position& board, std::size_t cell) const {
    return graph_ ? "vertex " + name(board, cell) : BoardGame::place(board, cell);
  }
  auto near(const auto& board, const auto& cells) const {
    return graph_ ? graph_->near(cells) : board.near(cells);
  }

  template <class B>
  void for_each_region(const B& board, typename B::Set cells, auto&& grow, auto&& visit) const {
    while (cells) {
      const typename B::Set region = flood(B::Set::only(cells.lowest()), cells, grow);
      cells -= region;
      graph_ ? board.within(region).narrowed(visit) : board.with_region(region, visit);
    }
  }

 private:
  std::optional<Graph> graph_;
  std::uint64_t edition_ = 0;
};

}  // namespace outplay
