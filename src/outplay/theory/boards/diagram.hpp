#pragma once

#include <vector>

#include "outplay/core/value.hpp"
#include "outplay/theory/boards/cells.hpp"

namespace outplay {

constexpr std::size_t widest_cells = 16;

/// What is on a rectangle of cells, numbered row by row. A cell in none of the sets is blocked.
template <std::size_t words>
struct Diagram {
  using Set = Cells<words>;

  Set x;  ///< Left's.
  Set o;
  Set free;
  std::uint32_t rows = 0;
  std::uint32_t columns = 0;

  bool operator==(const Diagram&) const = default;
  bool operator<(const Diagram& other) const {
    if (rows != other.rows || columns != other.columns)
      return std::pair(rows, columns) < std::pair(other.rows, other.columns);
    for (std::size_t i = 0; i < words; ++i) {
      if (free.bits[i] != other.free.bits[i]) return free.bits[i] < other.free.bits[i];
      if (x.bits[i] != other.x.bits[i]) return x.bits[i] < other.x.bits[i];
      if (o.bits[i] != other.o.bits[i]) return o.bits[i] < other.o.bits[i];
    }
    return false;
  }
  friend std::size_t hash_value(const Diagram& it) {
    std::uint64_t hash = it.columns;
    for (std::size_t i = 0; i < words; ++i) {
      hash += (it.x.bits[i] * 0xD6E8FEB86659FD93) + (it.o.bits[i] * 0xA0761D6478BD642F);
      hash = (hash ^ (hash >> 32) ^ it.free.bits[i]) * 0x9E3779B97F4A7C15;
    }
    return static_cast<std::size_t>(hash ^ (hash >> 29));
  }

  std::size_t size() const { return std::size_t{rows} * columns; }
  Set open() const { return x | o | free; }
  Set& of(Side side) { return side == Side::left ? x : o; }
  const Set& of(Side side) const { return side == Side::left ? x : o; }

  // The cells one step from these. Some may lie below the last row.
  Set east(const Set& cells) const { return (cells << 1) - first_column(); }
  Set west(const Set& cells) const { return (cells - first_column()) >> 1; }
  Set south(const Set& cells) const { return cells << columns; }
  Set north(const Set& cells) const { return cells >> columns; }
  Set beside(const Set& cells) const { return east(cells) | west(cells); }
  Set near(const Set& cells) const { return beside(cells) | south(cells) | north(cells); }
  /// Corners too.
  Set around(const Set& cells) const {
    const Set wide = cells | beside(cells);
    return wide | south(wide) | north(wide);
  }

  Diagram within(const Set& region) const {
    return {x & region, o & region, free & region, rows, columns};
  }

  /// Calls `visit` with a region by itself, in its least rectangle and the least type for that.
  void with_region(const Set& region, auto&& visit) const {
    const auto top = static_cast<std::uint32_t>(region.lowest()) / columns;
    const auto height = (static_cast<std::uint32_t>(region.highest()) / columns) + 1 - top;
    Set shadow;
    for (std::uint32_t row = top; row < top + height; ++row)
      shadow |= region >> (std::size_t{row} * columns);
    shadow = shadow & Set::first(columns);
    const auto left = static_cast<std::uint32_t>(shadow.lowest());
    const auto width = static_cast<std::uint32_t>(shadow.highest()) + 1 - left;
    const auto cut = [&](const Set& cells) {
      const Set moved = (cells & region) >> ((std::size_t{top} * columns) + left);
      if (width == columns || !moved) return moved;
      Set packed;
      for (std::size_t row = 0; row < height; ++row)
        packed |= ((moved >> (row * columns)) & Set::first(width)) << (row * width);
      return packed;
    };
    Diagram{cut(x), cut(o), cut(free), height, width}.narrowed(visit);
  }

  /// Calls `visit` with the same, in one word if that holds it.
  void narrowed(auto&& visit) const {
    if constexpr (words > 1) {
      if (size() <= 64) return visit(resized<1>());
    }
    visit(*this);
  }
  template <std::size_t other>
  Diagram<other> resized() const {
    return {x.template resized<other>(), o.template resized<other>(),
            free.template resized<other>(), rows, columns};
  }

  Diagram swapped() const { return {o, x, free, rows, columns}; }
  Diagram rotated() const {
    return each([&](const Set& cells) { return cells.reversed(size()); });
  }
  Diagram mirrored() const { return flipped().rotated(); }
  Diagram transposed() const {
    Diagram image = each([&](const Set& cells) {
      Set moved;
      for (std::size_t row = 0; row < rows; ++row) {
        ((cells >> (row * columns)) & Set::first(columns)).all([&](std::size_t column) {
          moved |= Set::only((column * rows) + row);
          return true;
        });
      }
      return moved;
    });
    std::swap(image.rows, image.columns);
    return image;
  }
  Diagram flipped() const {
    return each([&](const Set& cells) {
      Set moved;
      for (std::size_t row = 0; row < rows; ++row)
        moved |= ((cells >> (row * columns)) & Set::first(columns)) << ((rows - 1 - row) * columns);
      return moved;
    });
  }

 private:
  static constexpr std::array<Set, Set::capacity + 1> first_columns = [] {
    std::array<Set, Set::capacity + 1> by_width{};
    for (std::size_t width = 1; width < by_width.size(); ++width) {
      for (std::size_t cell = 0; cell < Set::capacity; cell += width)
        by_width[width].bits[cell / 64] |= std::uint64_t{1} << (cell % 64);
    }
    return by_width;
  }();
  const Set& first_column() const { return first_columns[columns]; }

  Diagram each(auto move) const {
    return {x ? move(x) : x, o ? move(o) : o, free ? move(free) : free, rows, columns};
  }
};

using WholeDiagram = Diagram<widest_cells>;

}  // namespace outplay
