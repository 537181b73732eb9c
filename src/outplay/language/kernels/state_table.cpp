#include "outplay/language/kernels/state_table.hpp"

#include <bit>
#include <new>

#include "outplay/core/machine.hpp"

namespace outplay::rules {
namespace {

static_assert(std::endian::native == std::endian::little);

/// An array may be this much larger than the states so far would need, since it is likely to fill.
constexpr std::uint64_t bytes_per_state = 512;

unsigned cell_size_for(Word least, Word most) {
  const std::uint64_t top = static_cast<std::uint64_t>(most) - least + StateTable::first_value_code;
  return top < (1U << 8) ? 1 : top < (1U << 16) ? 2 : top >> 32 == 0 ? 4 : 8;
}

}  // namespace

StateTable::StateTable(std::size_t width, Word least, Word most, Budget& budget)
    : width_(width),
      budget_(budget),
      cells_claim_(budget),
      slots_claim_(budget),
      cell_size_(cell_size_for(least, most)),
      least_(least),
      most_(most) {
  rehash(32);
}

std::size_t StateTable::slot_of(const Word* state) const {
  std::uint64_t hash = 0;
  for (std::size_t i = 0; i < width_; ++i)
    hash = (std::rotl(hash, 29) ^ state[i]) * 0x9E3779B97F4A7C15;
  hash = (hash ^ (hash >> 32)) * 0xD6E8FEB86659FD93;
  for (auto slot = static_cast<std::size_t>(hash >> 32);; ++slot) {
    const std::size_t at = (slot & (slot_count_ - 1)) * (width_ + 1);
    std::size_t same = 0;
    while (same < width_ && slots_[at + 1 + same] == state[same]) ++same;
    if (slots_[at] == 0 || same == width_) return at;
  }
}

Word StateTable::find_outside(const Word* state) const {
  const auto raw = static_cast<std::uint64_t>(slots_[slot_of(state)]);
  return raw == 0 ? unknown : static_cast<Word>(raw - 1 + unknown);
}

void StateTable::store_outside(const Word* state, Word value) {
  if (3 * outside_ >= 2 * slot_count_) rehash(2 * slot_count_);
  Word* const slot = &slots_[slot_of(state)];
  outside_ += slot[0] == 0 ? 1 : 0;
  slot[0] = static_cast<Word>(static_cast<std::uint64_t>(value) - unknown + 1);
  std::copy_n(state, width_, slot + 1);
}

void StateTable::rehash(std::size_t slots) {
  const Undisturbed undisturbed(budget_);
  const std::size_t words = slots * (width_ + 1);
  slots_claim_.grow(8 * std::uint64_t{words});
  std::vector<Word> old;
  old.reserve(words);
  prefer_huge_pages(old.data(), 8 * words);
  in_pieces(words, budget_, [&](std::size_t /*first*/, std::size_t end) { old.resize(end); });
  old.swap(slots_);
  slot_count_ = slots;
  outside_ = 0;
  for (std::size_t at = 0; at < old.size(); at += width_ + 1) {
    budget_.spend(2);
    if (old[at] != 0)
      store(&old[at + 1], static_cast<Word>(static_cast<std::uint64_t>(old[at]) - 1 + unknown));
  }
  slots_claim_.resize(8 * std::uint64_t{slots_.size()});
}

void StateTable::widen(Word value) {
  if (least_ < 0) return move_to(box_, busy + 1, INT64_MAX - 1);
  Word most = most_;
  while (most < value) most = (most << 4) | 15;
  move_to(box_, least_, most);
}

void StateTable::move_to(const Box& box, Word least, Word most) {
  const Undisturbed undisturbed(budget_);
  const unsigned size = cell_size_for(least, most);
  const std::uint64_t bytes = (box.volume * size) + 8;
  cells_claim_.grow(bytes);
  Cells old(static_cast<unsigned char*>(std::calloc(static_cast<std::size_t>(bytes), 1)),
            std::free);
  if (!old) throw std::bad_alloc();
  prefer_huge_pages(old.get(), static_cast<std::size_t>(bytes));
  old.swap(cells_);
  const Box from = std::exchange(box_, Box(box));
  const unsigned old_size = std::exchange(cell_size_, size);
  const Word old_least = std::exchange(least_, least);
  most_ = most;
  ++edition_;
  const bool same_cells = from.size == box_.size && from.stride == box_.stride;
  in_pieces(static_cast<std::size_t>(from.volume), budget_,
            [&](std::size_t first, std::size_t end) {
              for (std::size_t cell = first; cell < end; ++cell) {
                const std::uint64_t raw = read(old.get(), old_size, cell);
                if (raw == 0) continue;
                State state;
                for (std::size_t i = 0; i < width_ && !same_cells; ++i)
                  state[i] = from.low[i] + static_cast<std::uint32_t>(cell) /
                                               static_cast<std::uint32_t>(from.stride[i]) %
                                               static_cast<std::uint32_t>(from.size[i]);
                write(same_cells ? cell : cell_of(state.data()),
                      raw < first_value_code ? raw : raw + old_least - least);
              }
            });
  cells_claim_.resize(bytes);
}

bool StateTable::cover(const Hull& hull, const Order& order, std::uint64_t states) {
  Box box{.volume = 1};
  for (std::size_t rank = width_; rank-- > 0;) {
    const std::size_t i = order[rank];
    Int128 low = hull.low[i];
    Int128 high = hull.high[i];
    if (box_.volume > 0) {
      const Int128 old_high = Int128{box_.low[i]} + box_.size[i] - 1;
      const Int128 margin = (std::max(high, old_high) - std::min<Int128>(low, box_.low[i])) / 4;
      // Most games stop at 0.
      low = low >= box_.low[i] ? box_.low[i]
                               : std::max<Int128>(low - margin, low >= 0 ? 0 : INT64_MIN);
      high = high <= old_high ? old_high : std::min<Int128>(high + margin, INT64_MAX);
    }
    if (high < low || (high - low + 1) * box.volume > INT32_MAX) return false;
    box.low[i] = static_cast<Word>(low);
    box.size[i] = static_cast<std::uint64_t>(high - low + 1);
    box.stride[i] = box.volume;
    box.volume *= box.size[i];
  }
  if (box.size == box_.size && box.stride == box_.stride) return true;
  const std::uint64_t bytes = box.volume * cell_size_;
  if (bytes > states * bytes_per_state || (bytes > (1 << 18) && bytes > budget_.memory_limit() / 2))
    return false;
  move_to(box, least_, most_);
  rehash(32);
  return true;
}

}  // namespace outplay::rules
