#pragma once

// Rows that have no brackets around them all: where each ends, and which numbers are their sizes.

#include "outplay/text/named_values.hpp"
#include "outplay/text/row_list.hpp"
#include "outplay/text/tree.hpp"

namespace outplay::pasted {

/// Rows that have counts need nothing to join them.
inline Dialect of_rows(const Reading& reading) {
  return {
      .has_numbers = true, .has_rows = true, .has_slashes = reading.input.count != Count::present};
}

/// What each list holds. Throws on a node that is no list.
std::vector<Nodes> contents_of(const Tree& tree, Nodes lists);

/// A row is a line or a list. If there is just one, a separator may join rows of numbers in it, as
/// in `1 2; 3 4` or `1,2/3,4`.
std::vector<Nodes> rows_in(const Tree& tree);

/// The rows, if the numbers are their count and then each one's length and numbers.
std::optional<RowList> counted_rows(const std::vector<std::int64_t>& all, Budget& budget);

bool is_rectangle(std::span<const Datum> rows);
void note_size_line(const Reading& reading);
[[noreturn]] void fail_sizes(const Tree& tree);

/// A judge puts the number of rows above them, and their length beside it or before each.
void drop_sizes(const Tree& tree, std::vector<Datum>& rows);

}  // namespace outplay::pasted
