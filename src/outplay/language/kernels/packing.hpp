#pragma once

#include "outplay/language/run/instance.hpp"

namespace outplay::rules {

/// The word that stands for one list or text of the state. If it is short and its elements are
/// like the first position's, that is its elements as digits, the first lowest, under a bit 1.
/// A grid, or a list of lists, is read row by row, and its rows must be as long as the first
/// position's. A long list that moves only cut shorter is a view of the first position's. Any other
/// is interned, and is below 0 if the column packs at all. Equal words mean equal lists.
class Packing {
 public:
  /// Of all the digits together. The bit 1 and the sign lie above them.
  static constexpr unsigned most_bits = 62;

  /// Does not pack.
  Packing(Instance& instance, int levels) : interner_(&instance.interner), levels_(levels) {}
  /// Packs what looks like `example`, an interned value, if that is short enough. If it `is_roomy`,
  /// numbers get all the bits that the word has to spare.
  Packing(Instance& instance, Type type, Word example, bool is_roomy = false);

  /// For each word of the state, which is interned.
  static std::vector<Packing> of_state(Instance& instance, const Word* first,
                                       bool is_roomy = false);

  bool packs() const { return bits_ > 0 || whole_ != 0; }
  bool is_list() const { return levels_ > 0; }
  Word pack(Arena& arena, Word list) const;
  Word unpack(Arena& arena, Word word) const;
  /// From the number that the interner has for a list, and back.
  Word from_interned(Arena& arena, Word number) const;
  Word interned(Arena& arena, Word word) const;

  /// For a list or a text: where the pattern, which is not empty, starts in it. Requires a word
  /// from 0 on.
  Word places(Arena& arena, Word word, Word pattern) const;
  /// The word with the elements from `index` on replaced; below 0 if it cannot be had that way.
  Word replace(Word word, Word index, std::span<const Word> elements) const;

  bool packs_a_row() const { return bits_ > 0 && levels_ == 1; }
  bool is_view() const { return whole_ != 0; }
  unsigned bits() const { return bits_; }
  /// Below 0 if there is none.
  Word digit_of(Word element) const {
    return static_cast<std::uint64_t>(element) < digits_.size() ? digits_[element] : -1;
  }

 private:
  Word pack_rows(Arena& arena, Word rows) const;

  Interner* interner_;
  int levels_;
  Word whole_ = 0;  ///< The constant list that views are of.
  unsigned bits_ = 0;
  std::uint32_t columns_ = 0;         ///< Of a grid.
  Word lowest_bits_ = 0;              ///< Of every digit.
  std::vector<Word> elements_;        ///< By digit.
  std::vector<std::int16_t> digits_;  ///< By element.
};

}  // namespace outplay::rules
