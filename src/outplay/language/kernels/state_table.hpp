#pragma once

#include <array>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <vector>

#include "outplay/language/front/program.hpp"

namespace outplay::rules {

using State = std::array<Word, widest_state>;

/// The least and the greatest value of each word, in some states.
struct Hull {
  State low;
  State high;

  Hull() {
    low.fill(INT64_MAX);
    high.fill(INT64_MIN);
  }
  void add(const Word* state, std::size_t width) {
    for (std::size_t i = 0; i < width; ++i) {
      low[i] = std::min(low[i], state[i]);
      high[i] = std::max(high[i], state[i]);
    }
  }
};

/// A value for each state: in a plain array for those within a box, in cells as narrow as the
/// values allow, and in a hash map that compares whole states for the rest.
class StateTable {
 public:
  static constexpr Word unknown = INT64_MIN;
  static constexpr Word busy = INT64_MIN + 1;
  /// A cell holds 0 for `unknown`, 1 for `busy`, and else its value less `least()`, plus this.
  static constexpr unsigned first_value_code = 2;

  /// Is it a value that `widen` can make room for?
  static constexpr bool can_hold(Word value) { return value > busy && value != INT64_MAX; }

  struct Box {
    State low{};
    std::array<std::uint64_t, widest_state> size{};
    std::array<std::uint64_t, widest_state> stride{};
    std::uint64_t volume = 0;
  };
  /// The words, from the one that changes most slowly in the array.
  using Order = std::array<std::uint8_t, widest_state>;
  static constexpr Order as_declared{0, 1, 2, 3, 4, 5, 6, 7};

  /// It starts with room for the values from `least` to `most`.
  StateTable(std::size_t width, Word least, Word most, Budget& budget);

  Word find(const Word* state) const {
    const std::uint64_t cell = cell_of(state);
    return cell < box_.volume ? decode(read(cell)) : find_outside(state);
  }
  /// Requires `unknown`, `busy` or a value that `fits`.
  void store(const Word* state, Word value) {
    const std::uint64_t cell = cell_of(state);
    cell < box_.volume ? write(cell, encode(value)) : store_outside(state, value);
  }
  bool fits(Word value) const { return least_ <= value && value <= most_; }
  /// Requires `can_hold(value)`. Above 0, `most()` stays one less than a power of 2.
  void widen(Word value);

  /// Moves to a box around the hull and the present box, unless that is too large for `states`
  /// states. A side that has moved gets a margin, since it is likely to move on.
  bool cover(const Hull& hull, const Order& order, std::uint64_t states);

  const Box& box() const { return box_; }
  std::uint64_t outside() const { return outside_; }
  /// How many states may lie outside the box before it is worth moving again, if there are `states`
  /// in all.
  std::uint64_t outside_to_review(std::uint64_t states) const {
    return (2 * outside_) + 256 + (states / 16);
  }
  /// It changes when the array or its cells do.
  std::uint64_t edition() const { return edition_; }
  const void* cells() const { return cells_.get(); }
  unsigned cell_size() const { return cell_size_; }
  Word least() const { return least_; }
  Word most() const { return most_; }

 private:
  using Cells = std::unique_ptr<unsigned char, void (*)(void*)>;

  std::uint64_t cell_of(const Word* state) const {
    std::uint64_t cell = 0;
    for (std::size_t i = 0; i < width_; ++i) {
      const std::uint64_t offset = static_cast<std::uint64_t>(state[i]) - box_.low[i];
      if (offset >= box_.size[i]) return UINT64_MAX;
      cell += offset * box_.stride[i];
    }
    return cell;
  }
  std::uint64_t read(std::uint64_t cell) const { return read(cells_.get(), cell_size_, cell); }
  static std::uint64_t read(const unsigned char* cells, unsigned size, std::uint64_t cell) {
    std::uint64_t raw = 0;
    std::memcpy(&raw, cells + (cell * size), 8);
    return raw & (UINT64_MAX >> (64 - (8 * size)));
  }
  void write(std::uint64_t cell, std::uint64_t raw) {
    unsigned char* const at = cells_.get() + (cell * cell_size_);
    switch (cell_size_) {
      case 1: std::memcpy(at, &raw, 1); break;
      case 2: std::memcpy(at, &raw, 2); break;
      case 4: std::memcpy(at, &raw, 4); break;
      default: std::memcpy(at, &raw, 8);
    }
  }
  Word decode(std::uint64_t raw) const {
    return static_cast<Word>(raw < first_value_code ? raw + unknown
                                                    : raw - first_value_code + least_);
  }
  std::uint64_t encode(Word value) const {
    return static_cast<std::uint64_t>(value) -
           (value <= busy ? unknown : least_ - first_value_code);
  }

  std::size_t slot_of(const Word* state) const;
  Word find_outside(const Word* state) const;
  void store_outside(const Word* state, Word value);
  void rehash(std::size_t slots);
  void move_to(const Box& box, Word least, Word most);

  std::size_t width_;
  Budget& budget_;
  Claim cells_claim_;
  Claim slots_claim_;
  Box box_;
  Cells cells_{nullptr, std::free};
  unsigned cell_size_ = 1;
  Word least_;
  Word most_;
  /// For each slot: 0 if it is free, and else its value less `unknown`, plus 1; then its state.
  std::vector<Word> slots_;
  std::size_t slot_count_ = 0;
  std::uint64_t outside_ = 0;
  std::uint64_t edition_ = 0;
};

}  // namespace outplay::rules
