#pragma once

// A table of any game: every position up to a size, with its result.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "outplay/core/answer.hpp"

namespace outplay {

constexpr std::uint64_t most_listed_positions = 10'000'000'000;

struct ListOptions {
  /// Bounds on each integer, and on the numbers in lists.
  std::int64_t from = 0;
  std::int64_t to = 0;
  /// The longest list or text; by default 3.
  std::optional<std::uint64_t> max_size;
  /// How many heaps, in a game of any number of them; by default one, or up to `max_size`.
  std::optional<std::uint64_t> heaps;
  bool losing_only = false;
  bool counts_only = false;  ///< Leave out all the rows.
  /// An expression in the rule language, to add up over the losing positions.
  std::string sum;
  /// In a board game the table is of the rectangles up to `to`, or with this of the strips.
  bool strips = false;
  /// Or else it is of all the ways to fill this board.
  std::string board;
  /// Fields of the answer, such as "temperature". In a partizan game, by default the value and the
  /// outcome class.
  std::vector<std::string> show;
  /// Only the positions that pass a test, such as "temperature >= 2 and outcome_class == N".
  std::string where;
  /// One row for each different value, or each choice of the fields shown, with its smallest
  /// position.
  bool distinct = false;

  /// Has each position a row? Only then can one be left out without changing what the table says.
  bool has_every_row() const { return !losing_only && !counts_only && where.empty() && !distinct; }
};

struct Listing {
  struct Row {
    std::vector<std::string> values;  ///< By variable, as JSON.
    Result result;
    std::vector<std::optional<std::string>> fields;  ///< As `Listing::fields` has them.
    std::uint64_t count = 1;  ///< With `distinct`: how many positions have those.
  };

  std::string game;
  std::vector<std::string> variables;
  ListOptions asked;
  std::vector<Row> rows;  ///< The last variable runs fastest, and short lists come first.
  std::uint64_t positions = 0;
  std::uint64_t losing = 0;
  std::optional<Integer> sum;
  std::optional<Side> player;  ///< Who starts, in a partizan game.
  std::vector<std::string> fields;
  bool is_of_boards = false;   ///< Its one variable is a board's text, which needs no quotes.
  std::uint64_t examined = 0;  ///< With those that fail `where`, which `positions` leaves out.
};

/// Which of a game's tables is the fastest that says it all.
enum class TableKind : std::uint8_t { heaps, grid, listing };

}  // namespace outplay
