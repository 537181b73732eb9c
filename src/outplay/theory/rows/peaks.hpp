#pragma once

// The linear method for cards in a row, after Tomasz Idziaszek.

#include <cstdint>
#include <memory>

#include "outplay/core/budget.hpp"
#include "outplay/core/machine.hpp"
#include "outplay/theory/rows/row.hpp"

namespace outplay {

/// A row with every peak a ≤ b ≥ c merged into one card a − b + c: whoever takes a loses nothing if
/// b and c follow at once. What remains falls and then rises. `Sum` must hold any sum of the cards.
/// O(n) time; memory is touched for the merged row only.
template <class Sum>
class MergedRow {
 public:
  MergedRow(Row row, bool with_lengths, Budget& budget)
      : MergedRow(row.size(), with_lengths, budget) {
    append(row);
  }
  /// Empty, with room for this many cards.
  MergedRow(std::size_t capacity, bool with_lengths, Budget& budget)
      : values_(allocate<Sum>(capacity)),
        lengths_(with_lengths ? allocate<std::uint32_t>(capacity) : nullptr),
        budget_(budget),
        claim_(budget) {}

  /// Adds a row, which is not merged with those before it.
  void append(Row row) {
    constexpr std::size_t block = 1 << 14;
    const std::size_t floor = size_;
    for (std::size_t at = 0; at < row.size(); at += block) {
      const Row part = row.subspan(at, std::min(block, row.size() - at));
      claim_.resize((size_ + part.size()) * (sizeof(Sum) + (lengths_ ? 4 : 0)));
      budget_.spend(part.size());
      lengths_ ? push<true>(part, floor) : push<false>(part, floor);
    }
  }

  std::size_t size() const { return size_; }
  Sum value(std::size_t i) const { return values_[i]; }
  /// How many cards, always an odd number, card `i` stands for. Requires `with_lengths`.
  std::uint32_t length(std::size_t i) const { return lengths_[i]; }

 private:
  template <class T>
  using Block = std::unique_ptr<T[]>;  // NOLINT(*-avoid-c-arrays): a vector would touch it all

  template <class T>
  static Block<T> allocate(std::size_t size) {
    Block<T> block(new T[size]);
    prefer_huge_pages(block.get(), size * sizeof(T));
    return block;
  }

  template <bool with_lengths>
  void push(Row cards, std::size_t floor) {
    Sum* const stack = values_.get();
    std::size_t size = size_;
    for (const Card card : cards) {
      Sum value = card;
      std::uint32_t length = 1;
      for (; size >= floor + 2 && std::max(stack[size - 2], value) <= stack[size - 1]; size -= 2) {
        value += stack[size - 2] - stack[size - 1];
        if constexpr (with_lengths) length += lengths_[size - 2] + lengths_[size - 1];
      }
      if constexpr (with_lengths) lengths_[size] = length;
      stack[size++] = value;
    }
    size_ = size;
  }

  Block<Sum> values_;
  Block<std::uint32_t> lengths_;
  std::size_t size_ = 0;
  Budget& budget_;
  Claim claim_;
};

/// Merges the peaks, then always takes the larger end (on a tie the right one). A merged card
/// stands for its original cards, taken in turn from that same end. The last card counts as the
/// left end.
RowPlay play_by_merging(Row row, bool with_picks, Budget& budget);

}  // namespace outplay
