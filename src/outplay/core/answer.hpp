#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outplay/core/integer.hpp"
#include "outplay/core/value.hpp"

namespace outplay {

/// `first` is the player to move.
enum class Winner : std::uint8_t { first, second, draw };

constexpr std::string_view to_string(Winner winner) {
  return std::array{"first", "second", "draw"}[static_cast<std::size_t>(winner)];
}

/// The same result, seen by the other player.
constexpr Winner opposite(Winner winner) {
  if (winner == Winner::draw) return winner;
  return winner == Winner::first ? Winner::second : Winner::first;
}

/// 1, -1 or 0, for first, second or draw.
constexpr int sign_of(Winner winner) {
  if (winner == Winner::draw) return 0;
  return winner == Winner::first ? 1 : -1;
}

constexpr Winner winner_by_sign(std::int64_t value) {
  if (value == 0) return Winner::draw;
  return value > 0 ? Winner::first : Winner::second;
}

/// What perfect play leads to.
struct Result {
  Winner winner = Winner::second;
  /// Where the game is impartial, in normal play, and the method finds the value.
  std::optional<Integer> nim_value;
  /// In a scoring game, the first player's total minus the second's.
  std::optional<Integer> score;
  /// In a game that ends with a value, that value as the rules state it. Methods leave it out.
  std::optional<Integer> end_value;

  /// How many moves the game lasts if the winner hurries and the loser stalls, where that was
  /// found.
  std::optional<std::uint64_t> length;

  static Result of_win(bool wins) {
    Result result;
    result.winner = wins ? Winner::first : Winner::second;
    return result;
  }
  static Result of_nim_value(const Integer& value) {
    Result result = of_win(value != 0);
    result.nim_value = value;
    return result;
  }
  static Result of_score(const Integer& score) {
    Result result = of_win(score > 0);
    if (score == 0) result.winner = Winner::draw;
    result.score = score;
    return result;
  }
};

struct Move {
  std::string text;               ///< The move's short name. It holds no comma.
  std::optional<std::string> to;  ///< The next position, unless it is too long.
  std::string description;        ///< "Flip cells 1 and 2"
};

/// A legal move. Its `winner` and `score` count the mover as first; its `nim_value` is that of the
/// position that it leads to.
struct RatedMove : Move, Result {
  bool best = false;  ///< Does it keep the position's result?
  std::optional<std::string>
      value;  ///< In a partizan game or a sum: that of the position that it leads to.
};

/// The moves of one whole game, packed so that ten million of them stay small.
class Line {
 public:
  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = std::string_view;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = std::string_view;

    explicit Iterator(const char* at) : at_(at) {}
    std::string_view operator*() const {
      std::size_t size = 0;
      while (at_[size] != ',') ++size;
      return {at_, size};
    }
    Iterator& operator++() {
      at_ += (**this).size() + 1;
      return *this;
    }
    bool operator==(const Iterator&) const = default;

   private:
    const char* at_;
  };

  void reserve(std::size_t characters) { texts_.reserve(characters); }
  void push_back(std::string_view text) {
    texts_.append(text).push_back(',');
    ++size_;
  }
  std::size_t size() const { return size_; }
  /// The moves with a comma between each two.
  std::string_view joined() const { return {texts_.data(), texts_.size() - (size_ > 0 ? 1 : 0)}; }
  Iterator begin() const { return Iterator(texts_.data()); }
  Iterator end() const { return Iterator(texts_.data() + texts_.size()); }

 private:
  std::string texts_;
  std::size_t size_ = 0;
};

/// The reasoning on one position, and what the method costs.
struct Explanation {
  struct Part {
    Integer size;
    Integer nim_value;
  };

  std::vector<std::string> steps;
  std::string time;
  std::string space;
  /// The independent parts whose nim values the steps combine, if there are at most 32.
  std::vector<Part> parts;
  /// From the method "table", for up to 24 cards: row i has the mover's lead on cards i to j, for
  /// each j from i on.
  std::vector<std::vector<Integer>> table;
};

struct Answer : Result {
  std::string game;
  std::optional<std::string> position;  ///< As it was read, unless it is too long.
  std::string preview;                  ///< The position for people, shortened if long.
  /// In a scoring game, what the first and the second player collect.
  std::optional<std::array<Integer, 2>> totals;
  /// A best move; none where there is no move, or every move loses a win/lose game.
  std::optional<Move> move;
  bool misere = false;
  bool over = false;  ///< True where there is no move.

  std::optional<std::vector<RatedMove>> moves;
  std::optional<Line> line;
  /// For a line of cards, each pick's index in the original row.
  std::optional<std::vector<std::uint32_t>> picks;
  std::optional<Explanation> explanation;

  std::string method;
  std::optional<std::uint64_t> visited;  ///< Positions visited, for the methods that search.
  std::vector<std::string> notes;        ///< What the reader had to assume about the input.
  /// The names of the first and the second player, where the rules give them.
  std::vector<std::string> players;
  /// The answer rests on a formula that is not proved.
  bool is_observed = false;
  /// The method follows play round cycles, so a draw may be endless play.
  bool may_repeat = false;
  /// A formula gave the result, and no best move was found. The position may well have one.
  bool is_move_unknown = false;
  /// The nim value, canonical form or totals would have taken much longer. `Needs` insists.
  bool is_value_left_out = false;
  /// For a partizan game or a sum, where the method finds the value.
  std::shared_ptr<const Appraisal> appraisal;
};

}  // namespace outplay
