// Nim values of games that never split a heap.

#include <algorithm>
#include <array>
#include <bit>

#include "outplay/theory/heaps/generator.hpp"

namespace outplay {
namespace {

/// Each range of takes sees a window of heaps that slides by one, so a count for each value follows
/// the options in O(ranges) a heap, however long the ranges are.
class WindowGenerator final : public Generator {
 public:
  explicit WindowGenerator(const HeapRules& rules) : rules_(rules) {}

  double prepare(const ValueList& values, std::uint64_t size) override {
    // A value is at most the number of options.
    std::uint64_t options = 1;
    for (const auto [first, last] : rules_.to_one.ranges()) {
      if (first < size) options += std::min(last, size) - first + 1;
    }
    bound_ = options + 1;
    counted_to_ = std::min(counted_to_, values.size());
    return 20 + (6 * static_cast<double>(rules_.to_one.ranges().size()));
  }
  std::uint64_t footprint() const override { return 5 * bound_; }
  std::string_view cost() const override { return "O(n) for each range of takes"; }

  void extend(ValueList& values, std::uint64_t size, unsigned /*threads*/) override {
    counts_.resize(bound_);
    present_.resize((bound_ / 64) + 1);
    for (; counted_to_ < values.size(); ++counted_to_) slide(values, counted_to_);
    const std::uint64_t horizon = rules_.to_none.horizon();
    for (std::uint64_t heap = values.size(); heap < size; counted_to_ = ++heap) {
      slide(values, heap);
      const bool empties =
          heap > horizon ? !rules_.to_none.is_finite() : rules_.to_none.contains(heap);
      if (empties) add(0);
      while (~present_[full_] == 0) ++full_;
      values.push_back((64 * full_) + std::countr_one(present_[full_]));
      if (empties) remove(0);
    }
  }

 private:
  void slide(const ValueList& values, std::uint64_t heap) {
    for (const auto [first, last] : rules_.to_one.ranges()) {
      if (heap <= first) break;
      add(values[heap - first]);
      if (heap - 1 > last) remove(values[heap - last - 1]);
    }
  }
  void add(std::uint32_t value) {
    ++counts_[value];
    present_[value / 64] |= std::uint64_t{1} << (value % 64);
  }
  void remove(std::uint32_t value) {
    const bool gone = --counts_[value] == 0;
    present_[value / 64] &= ~(std::uint64_t{gone} << (value % 64));
    if (gone) full_ = std::min(full_, value / 64);
  }

  const HeapRules& rules_;
  std::uint64_t bound_ = 0;
  std::uint64_t counted_to_ = 0;
  std::vector<std::uint32_t> counts_;
  std::vector<std::uint64_t> present_;
  std::uint32_t full_ = 0;  ///< The words of `present_` before this one have no gap.
};

/// Looks at every take. While all values are below 16, as for primes and Fibonacci numbers, it
/// keeps them as one-bit masks, and gathers the far takes for a block of heaps at once.
class SequenceGenerator final : public Generator {
 public:
  explicit SequenceGenerator(const HeapRules& rules) : rules_(rules) {}

  double prepare(const ValueList& values, std::uint64_t size) override {
    size_ = size;
    takes_ = rules_.to_one.members_to(
        static_cast<std::uint32_t>(std::min<std::uint64_t>(size, UINT32_MAX)));
    for (std::uint64_t heap = masks_.size() - block; small_ && heap < values.size(); ++heap) {
      remember(values[heap]);
    }
    return 20 + (static_cast<double>(takes_.size()) * (small_ ? 0.05 : 0.7));
  }
  std::uint64_t footprint() const override {
    return (small_ ? 4 * size_ : 0) + (5 * takes_.size());
  }
  std::string_view cost() const override { return "O(n) for each take below n"; }

  void extend(ValueList& values, std::uint64_t size, unsigned /*threads*/) override {
    while (small_ && values.size() < size) add_block(values, size);
    std::vector<std::uint8_t> seen(takes_.size() + 2);
    while (values.size() < size) {
      const std::uint64_t heap = values.size();
      const auto end = std::upper_bound(takes_.begin(), takes_.end(), heap);
      std::fill(seen.begin(), seen.end(), 0);
      values.visit([&](auto known) {
        std::uint8_t* const marks = seen.data();
        std::for_each(takes_.begin(), end,
                      [=](std::uint32_t take) { marks[known[heap - take]] = 1; });
      });
      values.push_back(std::find(seen.begin(), seen.end(), 0) - seen.begin());
    }
  }

 private:
  static constexpr std::size_t block = 64;

  void add_block(ValueList& values, std::uint64_t size) {
    const std::uint64_t base = values.size();
    const auto far = std::lower_bound(takes_.begin(), takes_.end(), block);
    std::array<std::uint16_t, block> seen{};
    for (auto take = far; take != takes_.end() && *take < base + block; ++take) {
      const std::uint16_t* const masks = &masks_[base + block - *take];
      for (std::size_t i = 0; i < block; ++i) seen[i] |= masks[i];
    }
    for (std::size_t i = 0; i < block && small_ && base + i < size; ++i) {
      std::for_each(takes_.begin(), far,
                    [&](auto take) { seen[i] |= masks_[base + i + block - take]; });
      values.push_back(std::countr_one(seen[i]));
      remember(values[base + i]);
    }
  }

  void remember(std::uint32_t value) {
    small_ = value < 16;
    if (small_) {
      masks_.push_back(1U << value);
    } else {
      masks_ = std::vector<std::uint16_t>(block);
    }
  }

  const HeapRules& rules_;
  std::uint64_t size_ = 0;
  std::vector<std::uint32_t> takes_;
  bool small_ = true;
  /// After a block of zeros for the heaps below 0.
  std::vector<std::uint16_t> masks_ = std::vector<std::uint16_t>(block);
};

}  // namespace

std::unique_ptr<Generator> make_window_generator(const HeapRules& rules) {
  return std::make_unique<WindowGenerator>(rules);
}

std::unique_ptr<Generator> make_sequence_generator(const HeapRules& rules) {
  return std::make_unique<SequenceGenerator>(rules);
}

}  // namespace outplay
