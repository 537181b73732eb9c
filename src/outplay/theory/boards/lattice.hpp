#pragma once

// Sets of cells in one machine word, in rows of one fixed length. Unlike a `Diagram`, a region is
// never packed again, so the searches that meet millions use these.

#include "outplay/theory/boards/diagram.hpp"

namespace outplay {

/// With `is_square`, it is 8 by 8, where a row is a byte.
template <class Word, bool is_square = false>
class Lattice {
 public:
  static constexpr int capacity = 8 * sizeof(Word);

  /// Requires a stride below the capacity.
  explicit Lattice(int stride) : stride_(stride) {
    for (int cell = 0; cell < capacity; ++cell) {
      rows_[cell] = static_cast<std::uint8_t>(cell / stride);
      if (cell % stride == 0) first_column_ |= Word{1} << cell;
    }
  }

  int stride() const { return is_square ? 8 : stride_; }
  int row_of(int cell) const { return is_square ? cell >> 3 : rows_[cell]; }
  /// Where that cell is in a lattice of another stride, with rows and columns exchanged.
  int turned(int cell, int other) const {
    return ((cell - (row_of(cell) * stride())) * other) + row_of(cell);
  }
  Word turned_cells(Word cells, int other) const {
    Word all = 0;
    for (; cells != 0; cells &= cells - 1) all |= Word{1} << turned(lowest_bit(cells), other);
    return all;
  }
  Word free_cells(const auto& board) const {
    Word all = 0;
    board.free.all([&](std::size_t cell) {
      all |= Word{1} << ((cell / board.columns * stride()) + (cell % board.columns));
      return true;
    });
    return all;
  }

  Word east(Word cells) const { return (cells << 1) & ~first_column(); }
  Word west(Word cells) const { return (cells & ~first_column()) >> 1; }
  Word south(Word cells) const { return cells << stride(); }
  Word north(Word cells) const { return cells >> stride(); }
  Word above_or_below(Word cells) const { return south(cells) | north(cells); }
  Word near(Word cells) const { return east(cells) | west(cells) | above_or_below(cells); }

  /// The region of the lowest cell.
  Word first_region(Word cells) const {
    for (Word region = cells & -cells;;) {
      Word larger = (region | near(region)) & cells;
      larger = (larger | near(larger)) & cells;
      if (larger == region) return region;
      region = larger;
    }
  }

  /// Some cells, moved to the top left corner.
  struct Box {
    Word cells;
    int rows;
    int columns;
  };
  Box boxed(Word cells) const {
    cells >>= row_of(lowest_bit(cells)) * stride();
    Word shadow = cells;
    for (int by = stride(); by < capacity; by *= 2) shadow |= shadow >> by;
    const Word row = shadow & ((Word{1} << stride()) - 1);
    return {cells >> lowest_bit(row), row_of(highest_bit(cells)) + 1,
            highest_bit(row) + 1 - lowest_bit(row)};
  }
  /// Requires a box of at most 64 cells.
  Diagram<1> diagram(const Box& box) const {
    std::uint64_t packed = 0;
    for (int row = 0; row < box.rows; ++row) {
      const Word cells = (box.cells >> (row * stride())) & ((Word{1} << box.columns) - 1);
      packed |= static_cast<std::uint64_t>(cells) << (row * box.columns);
    }
    return {.free = {{packed}},
            .rows = static_cast<std::uint32_t>(box.rows),
            .columns = static_cast<std::uint32_t>(box.columns)};
  }
  Word half_turn(const Box& box) const {
    return reversed_bits(box.cells) >> (capacity - ((box.rows - 1) * stride()) - box.columns);
  }

  Word least_reflection(const Box& box) const {
    if constexpr (is_square) {
      const Word mirrored = reversed_within_bytes(box.cells) >> (8 - box.columns);
      const Word flipped = std::min(__builtin_bswap64(box.cells), __builtin_bswap64(mirrored));
      return std::min(std::min(box.cells, mirrored), flipped >> (64 - (8 * box.rows)));
    }
    Box mirrored{0, box.rows, box.columns};
    for (int column = 0; column < box.columns; ++column)
      mirrored.cells |= ((box.cells >> column) & first_column()) << (box.columns - 1 - column);
    return std::min(std::min(box.cells, mirrored.cells),
                    std::min(half_turn(box), half_turn(mirrored)));
  }
  /// Quarter turns too.
  Word least_image(Word cells) const {
    const Box box = boxed(cells);
    // A branch that cannot be foreseen costs more than to turn a square.
    if (!is_square && box.columns < box.rows) return least_reflection(box);
    const Word turned = least_reflection({transposed(box.cells), box.columns, box.rows});
    return !is_square && box.columns > box.rows ? turned : std::min(turned, least_reflection(box));
  }

 private:
  Word first_column() const { return is_square ? 0x0101010101010101 : first_column_; }
  Word transposed(Word cells) const {
    if constexpr (!is_square) return turned_cells(cells, stride());
    const auto exchange = [&](int by, std::uint64_t mask) {
      const Word differ = (cells ^ (cells >> by)) & mask;
      cells ^= differ ^ (differ << by);
    };
    exchange(7, 0x00AA00AA00AA00AA);
    exchange(14, 0x0000CCCC0000CCCC);
    exchange(28, 0x00000000F0F0F0F0);
    return cells;
  }

  int stride_;
  Word first_column_ = 0;
  std::array<std::uint8_t, capacity> rows_{};
};

}  // namespace outplay
