#pragma once

// Ways to read, write, draw and sample positions. A game inherits one.

#include <functional>
#include <numeric>

#include "outplay/engine/contract.hpp"
#include "outplay/text/board.hpp"
#include "outplay/text/integer_list.hpp"
#include "outplay/theory/rows/row.hpp"

namespace outplay {

/// Cells `first` below `end` under their indices, wrapped; of a long row, only both ends.
std::vector<std::string> draw_row(std::uint64_t first, std::uint64_t end,
                                  const std::function<std::string(std::uint64_t)>& cell);

/// A row of two kinds of cell, such as `++-+`.
template <char set, char clear>
struct CellRow {
  using Position = Board;
  static constexpr Alphabet alphabet{set, clear};

  static Board read(const Reading& reading) { return read_board(reading, alphabet); }
  static auto write(const Board& row, std::uint64_t most) {
    return write_board(row, alphabet, most);
  }
  static std::uint64_t shortest_text(const Board& row) { return row.size(); }
  static std::string preview(const Board& row) { return preview_board(row, alphabet); }
  static auto draw(const Board& row) {
    return draw_row(0, row.size(),
                    [&](std::uint64_t i) { return std::string(1, row[i] ? set : clear); });
  }
  static std::vector<InputSpec> inputs() {
    return {{.name = "board", .type = {Type::text}, .alphabet = {clear, set}}};
  }
  static std::string sample(std::uint64_t size, Random& random) {
    const std::uint64_t one_clear_in = 2 + (random() % (size + 1));
    std::string row(static_cast<std::size_t>(size), set);
    for (char& cell : row) cell = random() % one_clear_in == 0 ? clear : set;
    return row;
  }
};

/// The lengths of a board's runs that are at least `shortest`, sorted; seven bits to a byte.
std::string sorted_runs(const Board& board, std::uint64_t shortest);

/// Heaps of any size, such as `3 4 10^100`.
struct HeapList {
  using Position = std::vector<Integer>;
  static constexpr SearchCosts costs{
      {"one step for each move of each set of heaps that can arise", "one entry for each such set"},
      {"exponential in the number of stones", "one position for each move"}};

  static Position read(const Reading& reading) { return read_natural_list(reading, "heap"); }
  static auto write(const Position& heaps, std::uint64_t most) { return write_list(heaps, most); }
  static std::uint64_t shortest_text(const Position& heaps) { return (2 * heaps.size()) - 1; }
  static std::string preview(const Position& heaps) { return preview_list(heaps, "heap"); }
  /// One heap a line, with its index and, if they are few, its stones.
  static std::vector<std::string> draw(const Position& heaps);
  static std::vector<InputSpec> inputs() {
    return {{.name = "heaps", .type = {Type::integer, 1}, .count = 1}};
  }
  static std::string sample(std::uint64_t size, Random& random) {
    return sample_of(1 + (random() % 3), size, random);
  }
  /// `count` heaps that sum to `size`.
  static std::string sample_of(std::size_t count, std::uint64_t size, Random& random);
};

/// What is left of a row of cards, such as `1 5 233 7`.
struct CardRow {
  struct Position {
    std::uint32_t begin;
    std::uint32_t end;
  };

  std::vector<Card> cards;

  Row row(Position p) const { return Row(cards).subspan(p.begin, p.end - p.begin); }

  Position read(const Reading& reading) {
    cards = read_int64_list(reading, "card");
    return {0, static_cast<std::uint32_t>(cards.size())};
  }
  auto write(Position p, std::uint64_t most) const { return write_list(row(p), most); }
  static std::uint64_t shortest_text(Position p) { return p.end - p.begin; }
  std::string preview(Position p) const { return preview_list(row(p), "card"); }
  auto draw(Position p) const {
    return draw_row(p.begin, p.end, [&](std::uint64_t i) { return std::to_string(cards[i]); });
  }
  static std::vector<InputSpec> inputs() {
    return {{"cards", {Type::integer, 1}, -1'000'000'000, 1'000'000'000}};
  }
  static std::string sample(std::uint64_t size, Random& random);
};

inline Integer sum_of(Row row) {
  return Integer::from_wide(std::accumulate(row.begin(), row.end(), Int128{0}));
}

}  // namespace outplay
