// Nim values under any take-and-break rules, splits in three included.

#include <algorithm>
#include <bit>

#include "outplay/theory/heaps/generator.hpp"

namespace outplay {
namespace {

using Bits = std::vector<std::uint64_t>;

/// Moves bit i to bit i XOR `by`, for `by` below 64.
std::uint64_t xor_indices(std::uint64_t word, std::uint32_t by) {
  std::uint64_t low = 0x00000000FFFFFFFF;
  for (std::uint32_t step = 32; step > 0; step /= 2, low ^= low << step) {
    const std::uint64_t swapped = ((word & low) << step) | ((word >> step) & low);
    word = (by & step) != 0 ? swapped : word;
  }
  return word;
}

/// Keeps, for each size, the set of values of its splits in two. A split in three is one part XOR
/// such a set, which is worked out 64 values at a time, and only until those 64 are all there.
class GeneralGenerator final : public Generator {
 public:
  explicit GeneralGenerator(const HeapRules& rules) : rules_(rules) {}

  double prepare(const ValueList& values, std::uint64_t size) override {
    for (std::uint64_t heap = 0; heap < values.size(); ++heap) admit(values[heap]);
    size_ = size;
    const auto threes = static_cast<double>(rules_.to_three.size());
    const auto words = static_cast<double>(words_);
    return (static_cast<double>(size) * (1 + (threes * (3 + (words / 12))))) +
           (words * static_cast<double>(rules_.to_two.size()));
  }
  std::uint64_t footprint() const override {
    return (rules_.to_three.empty() ? rules_.horizon() + 1 : size_) * ((16 * words_) + 40);
  }
  std::string_view cost() const override { return "O(n²) for every 64 distinct values, at worst"; }

  void extend(ValueList& values, std::uint64_t size, unsigned /*threads*/) override {
    while (values.size() < size) {
      const std::uint64_t heap = values.size();
      while (pairs_.size() <= heap) add_pairs(values, heap);
      const std::uint32_t value = mex(values, heap);
      admit(value);
      values.push_back(value);
    }
  }

 private:
  void admit(std::uint32_t value) {
    words_ = std::max<std::size_t>(words_, std::bit_ceil((value / 64) + 1));
  }
  static void set(Bits& bits, std::uint32_t value) {
    bits[value / 64] |= std::uint64_t{1} << (value % 64);
  }

  void add_pairs(const ValueList& values, std::uint64_t heap) {
    const std::uint64_t size = pairs_.size();
    Bits& bits = pairs_.emplace_back();
    // Without splits in three, only the last few sets are ever read.
    if (rules_.to_three.empty()) {
      if (size > rules_.horizon()) pairs_[size - rules_.horizon() - 1] = Bits();
      if (size + rules_.horizon() < heap) return;
    }
    bits.resize(words_);
    for (std::uint64_t a = 1; (2 * a) + (rules_.unequal ? 1 : 0) <= size; ++a) {
      set(bits, values[a] ^ values[size - a]);
    }
  }

  std::uint32_t mex(const ValueList& values, std::uint64_t heap) const {
    Bits seen(words_);
    if (rules_.to_none.contains(heap)) set(seen, 0);
    for (const auto [first, last] : rules_.to_one.ranges()) {
      for (std::uint64_t take = first; take <= last && take < heap; ++take) {
        set(seen, values[heap - take]);
      }
    }
    for (const std::uint32_t take : rules_.to_two) {
      if (take > heap) break;
      const Bits& bits = pairs_[heap - take];
      for (std::size_t i = 0; i < bits.size(); ++i) seen[i] |= bits[i];
    }
    for (std::size_t i = 0; i < words_; ++i) {
      const std::uint64_t word = with_triples(values, heap, i, seen[i]);
      if (~word != 0) return (64 * i) + std::countr_one(word);
    }
    return 64 * words_;
  }

  std::uint64_t with_triples(const ValueList& values, std::uint64_t heap, std::size_t index,
                             std::uint64_t word) const {
    for (std::uint64_t a = 1; 3 * a <= heap && ~word != 0 && !rules_.to_three.empty(); ++a) {
      const std::size_t source = index ^ (values[a] / 64);
      std::uint64_t rest = 0;
      for (const std::uint32_t take : rules_.to_three) {
        if (take + a > heap) break;
        const Bits& bits = pairs_[heap - take - a];
        if (source < bits.size()) rest |= bits[source];
      }
      if (rest != 0) word |= xor_indices(rest, values[a] % 64);
    }
    return word;
  }

  const HeapRules& rules_;
  std::uint64_t size_ = 0;
  std::size_t words_ = 1;  ///< A power of two that holds every value so far, and so every XOR.
  std::vector<Bits> pairs_;
};

}  // namespace

std::unique_ptr<Generator> make_general_generator(const HeapRules& rules) {
  return std::make_unique<GeneralGenerator>(rules);
}

}  // namespace outplay
