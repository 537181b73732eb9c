#include "outplay/language/run/interner.hpp"

#include <algorithm>

namespace outplay::rules {
namespace {

// Seven bits a byte, lowest first.
char* put_number(char* out, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) *out++ = static_cast<char>(number | 0x80);
  *out++ = static_cast<char>(number);
  return out;
}

Word get_number(const char*& in) {
  std::uint64_t number = 0;
  for (int shift = 0;; shift += 7) {
    const auto byte = static_cast<unsigned char>(*in++);
    number |= std::uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) return static_cast<Word>(number);
  }
}

Word decode(Arena& arena, const char*& in, int levels) {
  const Word list = arena.allocate(get_number(in));
  if (levels == 1) {
    for (Word& item : arena.writable(list)) item = get_number(in);
    return list;
  }
  for (std::size_t i = 0; i < length_of(list); ++i) {
    const Word item = decode(arena, in, levels - 1);
    arena.writable(list)[i] = item;
  }
  return list;
}

}  // namespace

void Interner::encode(Arena& arena, Word list, int levels) {
  const std::span<const Word> items = arena.read(list);
  const std::size_t room = used_ + (10 * (items.size() + 1));
  if (bytes_.size() < room) {
    claim_.make_room(bytes_, room - bytes_.size());
    bytes_.resize(room);
  }
  char* out = put_number(&bytes_[used_], items.size());
  if (levels == 1) {
    // Nearly always every element is one byte, and then the loop needs no branch.
    Word bits = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
      bits |= items[i];
      out[i] = static_cast<char>(items[i]);
    }
    if (bits >> 7 == 0) {
      out += items.size();
    } else {
      for (const Word item : items) out = put_number(out, item);
    }
  }
  used_ = out - bytes_.data();
  for (std::size_t i = 0; levels > 1 && i < items.size(); ++i) encode(arena, items[i], levels - 1);
}

void Interner::enlarge(Budget& budget) {
  decltype(numbers_) larger(numbers_.bucket_count() + 1);
  for (std::uint32_t number = 0; number < contents_.size(); ++number) {
    budget.spend(8 + (contents_[number].size() / 8));
    larger.emplace(contents_[number], number);
  }
  numbers_.swap(larger);
}

Word Interner::intern(Arena& arena, Word value, int levels) {
  if (levels == 0) return value;
  const Word number = number_of(arena, value, levels);
  constexpr Effort to_look_up = 24;
  arena.budget().spend(to_look_up + (used_ / 4));
  return number;
}

Word Interner::number_of(Arena& arena, Word value, int levels) {
  const Undisturbed undisturbed(arena.budget());
  used_ = 0;
  encode(arena, value, levels);
  const auto found = numbers_.find({bytes_.data(), used_});
  if (found != numbers_.end()) return found->second;
  if (blocks_.empty() || blocks_.back().capacity() - blocks_.back().size() < used_) {
    const std::size_t size =
        std::max<std::size_t>(used_, std::min<std::size_t>(1 << 20, 256 + (8 * contents_.size())));
    claim_.grow(size);
    blocks_.emplace_back().reserve(size);
  }
  std::vector<char>& block = blocks_.back();
  const char* const kept = &*block.insert(block.end(), bytes_.data(), bytes_.data() + used_);
  claim_.grow(64);  // a slot of the map, with its share of the room to grow
  claim_.make_room(contents_);
  if (numbers_.size() == numbers_.max_load()) enlarge(arena.budget());
  const auto number = static_cast<std::uint32_t>(contents_.size());
  numbers_.emplace(contents_.emplace_back(kept, used_), number);
  return number;
}

Word Interner::restore(Arena& arena, Word number, int levels) const {
  if (levels == 0) return number;
  const char* in = contents_[static_cast<std::size_t>(number)].data();
  return decode(arena, in, levels);
}

}  // namespace outplay::rules
