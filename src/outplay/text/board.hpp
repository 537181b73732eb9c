#pragma once

// The shape "a row of two kinds of cell": holding it, reading it, and writing it back.

#include <bit>
#include <cstdint>
#include <optional>
#include <string>

#include <boost/container/small_vector.hpp>

#include "outplay/text/scanner.hpp"

namespace outplay {

/// One bit a cell. Bits past the last cell are 0.
class Board {
 public:
  std::uint64_t size() const { return size_; }
  bool operator[](std::uint64_t cell) const {
    return ((words_[cell / 64] >> (cell % 64)) & 1) != 0;
  }
  void turn(std::uint64_t cell) { words_[cell / 64] ^= std::uint64_t{1} << (cell % 64); }

  std::uint64_t footprint() const { return 16 + (8 * words_.capacity()); }
  bool operator==(const Board&) const = default;

  void reserve(std::uint64_t cells) { words_.reserve(static_cast<std::size_t>((cells / 64) + 1)); }
  /// Adds `count` cells, 1 to 64, from the low bits of `cells`. Its other bits must be 0.
  void append(std::uint64_t cells, unsigned count) {
    const unsigned used = size_ % 64;
    if (used == 0) {
      words_.push_back(cells);
    } else {
      words_.back() |= cells << used;
      if (used + count > 64) words_.push_back(cells >> (64 - used));
    }
    size_ += count;
  }

  /// Calls `visit(start, length)` for each run of set cells from the left, while it returns true.
  template <class Visit>
  void for_each_run(Visit visit) const {
    std::uint64_t start = 0;
    std::uint64_t open = 0;  // 1 while a run goes on from the word before
    std::uint64_t base = 0;
    for (const std::uint64_t word : words_) {
      const std::uint64_t before = (word << 1) | open;
      std::uint64_t starts = word & ~before;
      std::uint64_t ends = ~word & before;
      if (open != 0 && ends != 0) {
        if (!visit(start, base + std::countr_zero(ends) - start)) return;
        ends &= ends - 1;
      }
      for (; ends != 0; ends &= ends - 1, starts &= starts - 1) {
        const std::uint64_t first = std::countr_zero(starts);
        if (!visit(base + first, std::countr_zero(ends) - first)) return;
      }
      if (starts != 0) start = base + std::countr_zero(starts);
      open = word >> 63;
      base += 64;
    }
    if (open != 0) visit(start, base - start);
  }

 private:
  boost::container::small_vector<std::uint64_t, 2> words_;
  std::uint64_t size_ = 0;
};

/// How a set and a clear cell are written.
struct Alphabet {
  char set;
  char clear;
};

Board read_board(const Reading& reading, Alphabet alphabet);

/// Nothing if the board has more than `most` cells.
std::optional<std::string> write_board(const Board& board, Alphabet alphabet, std::uint64_t most);

/// For people: "++-+…-++ (1,000 cells)".
std::string preview_board(const Board& board, Alphabet alphabet);

}  // namespace outplay
