// Builtins on a board's cells, which are numbered row by row from 0.

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "outplay/core/wording.hpp"
#include "outplay/language/front/builtins/arena.hpp"

namespace outplay::rules {
namespace {

using OnBoard = const Arguments&;
/// Rows down, and columns to the right.
using Direction = std::array<Word, 2>;

constexpr Word set_bits = 63;

Word cells_with(OnBoard x) {
  if (length_of(x.b) != 1) return 0;
  const Word letter = x.arena.data(x.b)[0];
  const std::span<const Word> rows = x.arena.read(x.a);
  std::uint64_t bits = 0;
  std::vector<Word> beyond;
  for (std::size_t r = 0; r < rows.size(); ++r) {
    std::uint64_t cell = std::uint64_t{r} * length_of(rows[0]);
    for (const Word found : x.arena.read(rows[r])) {
      if (cell < set_bits) bits |= std::uint64_t{found == letter ? 1U : 0U} << cell;
      if (cell >= set_bits && found == letter) beyond.push_back(static_cast<Word>(cell));
      ++cell;
    }
  }
  if (beyond.empty()) return static_cast<Word>(bits);
  for (const Word cell : x.arena.members(static_cast<Word>(bits))) beyond.push_back(cell);
  return x.arena.set_of(beyond);
}

Word in_a_row(OnBoard x) {
  const Word width = x.b;
  const Word k = x.c;
  if (width < 1 || k < 1)
    throw Fault{"in_a_row needs a width and a length of at least 1",
                "Give the number of columns, and then of cells in the line"};
  constexpr std::array<Direction, 4> directions{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};
  if (x.a >= 0 && width < set_bits && k < set_bits) {
    std::uint64_t leftmost = 1;
    for (Word shift = width; shift < set_bits; shift *= 2) leftmost |= leftmost << shift;
    return std::any_of(directions.begin(), directions.end(),
                       [&](Direction step) {
                         const auto [down, right] = step;
                         const std::uint64_t may_go_on =
                             x.a & ~(right == 0  ? 0
                                     : right < 0 ? leftmost
                                                 : leftmost << (width - 1));
                         std::uint64_t starts = x.a;
                         for (Word i = 1; i < k && starts != 0; ++i)
                           starts = may_go_on & (starts >> ((down * width) + right));
                         return starts != 0;
                       })
               ? 1
               : 0;
  }
  const std::vector<Word> stones = x.arena.members(x.a);
  for (const Word stone : stones) {
    for (const auto& direction : directions) {
      const auto holds = [&](Int128 i) {
        const auto [down, right] = direction;
        x.arena.budget().spend(4);
        const Int128 column = (((stone % width) + Int128{width}) % width) + (i * right);
        return column >= 0 && column < width &&
               std::binary_search(stones.begin(), stones.end(),
                                  stone + (i * ((down * Int128{width}) + right)));
      };
      Word length = 1;
      while (length < k && holds(length)) ++length;
      if (length == k) return 1;
    }
  }
  return 0;
}

/// Each cell's edges come in the order of the directions.
Word edges_of(OnBoard x, std::initializer_list<Direction> directions) {
  const Word rows = std::max<Word>(x.a, 0);
  const Word columns = std::max<Word>(x.b, 0);
  const Word edges = x.arena.allocate(Int128{rows} * columns * std::ssize(directions));
  std::uint32_t count = 0;
  for (Word cell = 0; cell < rows * columns; ++cell) {
    for (const auto& [down, right] : directions) {
      const Word column = (cell % columns) + right;
      if ((cell / columns) + down >= rows || column < 0 || column >= columns) continue;
      const Word edge = x.arena.store(std::array{cell, cell + (down * columns) + right});
      x.arena.writable(edges)[count++] = edge;
    }
  }
  return handle(offset_of(edges), count);
}

/// As it is, mirrored, upside down, and both; and for a square, those four transposed.
Word symmetries(OnBoard x) {
  const Word rows = std::max<Word>(x.a, 0);
  const Word columns = std::max<Word>(x.b, 0);
  constexpr int mirrored = 1;
  constexpr int upside_down = 2;
  constexpr int transposed = 4;
  const Word maps = x.arena.allocate(x.a == x.b ? 2 * transposed : transposed);
  for (std::uint32_t way = 0; way < length_of(maps); ++way) {
    const Word map = x.arena.allocate(Int128{rows} * columns);
    x.arena.writable(maps)[way] = map;
    for (Word cell = 0; cell < rows * columns; ++cell) {
      const Word r = (way & upside_down) != 0 ? rows - 1 - (cell / columns) : cell / columns;
      const Word c = (way & mirrored) != 0 ? columns - 1 - (cell % columns) : cell % columns;
      x.arena.writable(map)[cell] = (way & transposed) != 0 ? (c * columns) + r : (r * columns) + c;
    }
  }
  return maps;
}

Word image_of(Arena& arena, Word set, Word map) {
  const Word* const targets = arena.data(map);
  if (set >= 0 && std::cmp_less_equal(std::bit_width<std::uint64_t>(set), length_of(map))) {
    std::uint64_t image = 0;
    Word all_targets = 0;
    for (auto rest = static_cast<std::uint64_t>(set); rest != 0; rest &= rest - 1) {
      const Word target = targets[std::countr_zero(rest)];
      all_targets |= target;
      image |= std::uint64_t{1} << (target & set_bits);
    }
    if ((all_targets & ~set_bits) == 0 && static_cast<Word>(image) >= 0)
      return static_cast<Word>(image);
  }
  std::vector<Word> members = arena.members(set);
  for (Word& member : members) {
    if (static_cast<std::uint64_t>(member) >= length_of(map)) bad_index(member, map);
    member = targets[member];
  }
  return arena.set_of(members);
}

/// As the lists of their members would compare. Requires that they differ.
bool is_earlier_set(Arena& arena, Word a, Word b) {
  if ((a | b) < 0) return arena.members(a) < arena.members(b);
  const Word first_difference = (a ^ b) & -(a ^ b);
  return (a & first_difference) != 0 ? b > first_difference : a < first_difference;
}

Word least_image(OnBoard x) {
  if (length_of(x.b) == 0) bad_index(0, x.b);
  const std::size_t count = length_of(x.a);
  Word least = x.arena.allocate(count);
  Word image = x.arena.allocate(count);
  const std::span<const Word> sets = x.arena.read(x.a);
  bool is_first = true;
  for (const Word map : x.arena.read(x.b)) {
    x.arena.budget().spend(2 * count);
    const std::span<Word> mine = x.arena.writable(image);
    const Word* const best = x.arena.data(least);
    for (std::size_t i = 0; i < count; ++i) mine[i] = image_of(x.arena, sets[i], map);
    const auto [a, b] = std::mismatch(mine.begin(), mine.end(), best);
    if (std::exchange(is_first, false) || (a != mine.end() && is_earlier_set(x.arena, *a, *b)))
      std::swap(least, image);
  }
  return least;
}

constexpr auto board_table = std::to_array<Builtin>({
    {.name = "cells",
     .signature = "Tt:s",
     .run = cells_with,
     .definition =
         "{r * len(a[0]) + i for r in range(len(a)) for i in range(len(a[r])) if a[r][i] == b}"},
    {.name = "in_a_row",
     .signature = "sii:b",
     .run = in_a_row,
     .definition = "any(all(0 <= cell % b + i * right < b and cell + i * (down * b + right) in a "
                   "for i in range(c))"
                   " for cell in a for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)])"},
    {.name = "grid_edges",
     .signature = "ii:L",
     .run = [](OnBoard x) { return edges_of(x, {{0, 1}, {1, 0}}); },
     .definition = "[(r * b + i, (r + down) * b + i + right) for r in range(a) for i in range(b)"
                   " for down, right in [(0, 1), (1, 0)] if r + down < a and i + right < b]"},
    {.name = "hex_edges",
     .signature = "ii:L",
     .run = [](OnBoard x) { return edges_of(x, {{0, 1}, {1, 0}, {1, -1}}); },
     .definition =
         "[(r * b + i, (r + down) * b + i + right) for r in range(a) for i in range(b)"
         " for down, right in [(0, 1), (1, 0), (1, -1)] if r + down < a and 0 <= i + right < b]"},
    {.name = "symmetries",
     .signature = "ii:L",
     .run = symmetries,
     .definition =
         "[[y * b + x if way < 4 else x * b + y for r in range(a) for i in range(b)"
         " let y = (a - 1 - r if way % 4 > 1 else r) let x = (b - 1 - i if way % 2 == 1 else i)]"
         " for way in range(8 if a == b else 4)]"},
    {.name = "least_image",
     .signature = "SL:S",
     .run = least_image,
     .definition = "[set(part) for part in sorted([[list({map[x] for x in stones}) for stones in "
                   "a] for map in b])[0]]"},
});

}  // namespace

std::span<const Builtin> board_builtins() { return board_table; }

}  // namespace outplay::rules
