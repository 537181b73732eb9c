#include "outplay/language/kernels/packing.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace outplay::rules {
namespace {

/// In the interner's bytes. A larger example is not even unpacked to see whether it fits.
constexpr std::size_t largest_example = 130;
/// It bounds the table of digits, which has an entry for each number up to the largest.
constexpr Word largest_packed_element = 4095;

bool is_piece_of(const Term& term, Register list) {
  if (term.fn == Fn::choose) return is_piece_of(term[1], list) && is_piece_of(term[2], list);
  return term.fn == Fn::let || term.calls("list.slice") ? is_piece_of(term[0], list)
                                                        : term.is_variable(list);
}

bool is_only_cut(const Program& program, std::size_t column) {
  const std::size_t width = program.state.size() - (program.has_player ? 1 : 0);
  for (const Rule& rule : program.rules) {
    for (std::size_t at = column; at < rule.targets.size(); at += width) {
      if (!is_piece_of(*rule.targets[at].term, program.state[column].reg)) return false;
    }
  }
  return program.key.empty();
}

}  // namespace

std::vector<Packing> Packing::of_state(Instance& instance, const Word* first, bool is_roomy) {
  std::vector<Packing> all;
  all.reserve(instance.width());
  for (std::size_t i = 0; i < instance.width(); ++i) {
    Packing& it = all.emplace_back(instance, instance.program->state[i].type, first[i], is_roomy);
    if (it.packs() || it.levels_ != 1 || !is_only_cut(*instance.program, i)) continue;
    Arena arena(instance.constants, instance.budget);
    const Word list = instance.interner.restore(arena, first[i], 1);
    const std::span<const Word> items = arena.read(list);
    // Equal pieces have different views, and a list of one number has very many.
    if (std::adjacent_find(items.begin(), items.end(), std::not_equal_to()) == items.end())
      continue;
    arena.freeze();
    it.whole_ = list;
  }
  return all;
}

Packing::Packing(Instance& instance, Type type, Word example, bool is_roomy)
    : Packing(instance, type.levels()) {
  if (levels_ < 1 || levels_ > 2 || interner_->size_of(example) > largest_example) return;
  Arena arena(instance.constants, instance.budget);
  const Word whole = interner_->restore(arena, example, levels_);
  for (const Word row : levels_ == 1 ? std::span(&whole, 1) : arena.read(whole)) {
    if (columns_ != 0 && columns_ != length_of(row)) return;
    columns_ = length_of(row);
    elements_.insert(elements_.end(), arena.data(row), arena.data(row) + columns_);
  }
  const std::size_t count = elements_.size();
  if (levels_ == 2 && (count == 0 || count != std::size_t{columns_} * length_of(whole))) return;
  const std::vector<Word>& literals = instance.program->literals;
  if (type.base == Type::text) elements_.insert(elements_.end(), literals.begin(), literals.end());
  std::sort(elements_.begin(), elements_.end());
  elements_.erase(std::unique(elements_.begin(), elements_.end()), elements_.end());
  if (elements_.empty() || elements_[0] < 0 || elements_.back() > largest_packed_element) return;
  if (type.base != Type::text) {
    // Numbers that are taken from mostly stay below where they start.
    const std::size_t spare =
        is_roomy ? std::size_t{1} << std::min<std::size_t>(most_bits / count, 8) : 0;
    elements_.resize(
        std::max(spare, std::bit_ceil(static_cast<std::size_t>(elements_.back()) + 1)));
    for (std::size_t i = 0; i < elements_.size(); ++i) elements_[i] = static_cast<Word>(i);
  }
  const auto bits = static_cast<unsigned>(
      std::max(1, 64 - std::countl_zero<std::uint64_t>(elements_.size() - 1)));
  if (bits * count > most_bits) return;
  bits_ = bits;
  for (unsigned bit = 0; bit < most_bits; bit += bits) lowest_bits_ |= Word{1} << bit;
  digits_.assign(static_cast<std::size_t>(elements_.back()) + 1, -1);
  for (std::size_t i = 0; i < elements_.size(); ++i)
    digits_[elements_[i]] = static_cast<std::int16_t>(i);
}

Word Packing::pack_rows(Arena& arena, Word rows) const {
  const std::uint64_t size = std::uint64_t{bits_} * columns_ * length_of(rows);
  Word word = size > most_bits ? -1 : Word{1} << size;
  for (std::uint32_t i = 0; i < length_of(rows) && word >= 0; ++i) {
    const Word row = arena.data(rows)[i];
    word = length_of(row) == columns_
               ? replace(word, Word{i} * columns_, {arena.data(row), columns_})
               : -1;
  }
  return word;
}

Word Packing::pack(Arena& arena, Word list) const {
  if (!packs()) return interner_->intern(arena, list, levels_);
  if (is_view()) return arena.is_constant(list) ? list : ~interner_->intern(arena, list, 1);
  const std::uint64_t size = std::uint64_t{bits_} * length_of(list);
  Word word = -1;
  if (levels_ == 2) {
    word = pack_rows(arena, list);
  } else if (size <= most_bits) {
    word = replace(Word{1} << size, 0, {arena.data(list), length_of(list)});
  }
  return word >= 0 ? word : ~interner_->intern(arena, list, levels_);
}

Word Packing::unpack(Arena& arena, Word word) const {
  if (!packs() || word < 0) return interner_->restore(arena, packs() ? ~word : word, levels_);
  if (is_view()) return word;
  const Word list = arena.allocate((63 - std::countl_zero<std::uint64_t>(word)) / bits_);
  const Word mask = (Word{1} << bits_) - 1;
  for (Word& element : arena.writable(list))
    element = elements_[std::exchange(word, word >> bits_) & mask];
  if (levels_ == 1) return list;
  const Word rows = arena.allocate(length_of(list) / columns_);
  std::uint32_t offset = offset_of(list);
  for (Word& row : arena.writable(rows))
    row = handle(std::exchange(offset, offset + columns_), columns_);
  return rows;
}

Word Packing::from_interned(Arena& arena, Word number) const {
  if (!packs()) return number;
  const Word list = interner_->restore(arena, number, levels_);
  if (!is_view()) return pack(arena, list);
  const std::span<const Word> all = arena.read(whole_);
  const std::span<const Word> piece = arena.read(list);
  const auto found =
      std::search(all.begin(), all.end(), piece.begin(), piece.end(), [&](Word a, Word b) {
        arena.budget().spend();
        return a == b;
      });
  return found == all.end() ? ~number
                            : handle(offset_of(whole_) + (found - all.begin()), piece.size());
}

Word Packing::interned(Arena& arena, Word word) const {
  return packs() ? interner_->intern(arena, unpack(arena, word), levels_) : word;
}

// All places are compared at once: a digit that differs leaves a mark in its lowest bit.
Word Packing::places(Arena& arena, Word word, Word pattern) const {
  const auto size = static_cast<unsigned>(63 - std::countl_zero<std::uint64_t>(word));
  if (std::uint64_t{bits_} * length_of(pattern) > size) return 0;
  Word differs = 0;
  unsigned shift = 0;
  for (const Word letter : std::span(arena.data(pattern), length_of(pattern))) {
    const Word digit = digit_of(letter);
    if (digit < 0) return 0;
    differs |=
        (word >> shift) ^ static_cast<Word>(static_cast<std::uint64_t>(lowest_bits_) * digit);
    shift += bits_;
  }
  auto starts =
      static_cast<std::uint64_t>(lowest_bits_) & ((std::uint64_t{2} << (size - shift)) - 1);
  for (unsigned bit = 0; bit < bits_; ++bit) starts &= ~(differs >> bit);
  const std::size_t mark = arena.mark();
  for (; starts != 0; starts &= starts - 1)
    arena.extend(static_cast<unsigned>(std::countr_zero(starts)) / bits_);
  return arena.since(mark);
}

Word Packing::replace(Word word, Word index, std::span<const Word> elements) const {
  if (word < 0 || static_cast<std::uint64_t>(index) > most_bits) return -1;
  std::uint64_t shift = index * bits_;
  const std::uint64_t end = shift + (elements.size() * bits_);
  if (end > most_bits || (word >> end) == 0) return -1;
  word &= ~((Word{1} << end) - (Word{1} << shift));
  for (const Word element : elements) {
    const Word digit = digit_of(element);
    if (digit < 0) return -1;
    word |= digit << std::exchange(shift, shift + bits_);
  }
  return word;
}

}  // namespace outplay::rules
