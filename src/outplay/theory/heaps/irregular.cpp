// Nim values under any code, from the set of values that each total has when left in each way.

#include <bit>
#include <boost/dynamic_bitset.hpp>

#include "outplay/theory/heaps/generator.hpp"

namespace outplay {
namespace {

class IrregularGenerator final : public Generator {
 public:
  explicit IrregularGenerator(const Code& code) : code_(code) {
    for (const Digit digit : code.digits) {
      for (const std::size_t count : {2, 3}) {
        if (digit.leaves(count)) is_used_.at(way(count, digit.unequal)) = true;
      }
    }
    for (Sets& sets : recent_) sets.resize(code.digits.size());
    for (auto& sets : older_) sets.resize(code.repeated);
  }

  double prepare(const ValueList& values, std::uint64_t size) override {
    for (std::uint64_t heap = 0; heap < values.size(); ++heap) admit(values[heap]);
    const auto n = static_cast<double>(size);
    return (static_cast<double>(code_.digits.size() * span_) / 16) + 200 +
           (is_used_[2] || is_used_[3] ? n : 0) + (is_used_[4] || is_used_[5] ? n * n / 6 : 0);
  }
  std::uint64_t footprint() const override { return 12 * code_.digits.size() * (32 + (span_ / 4)); }
  std::string_view cost() const override { return is_used_[4] || is_used_[5] ? "O(n³)" : "O(n²)"; }

  void extend(ValueList& values, std::uint64_t size, unsigned /*threads*/) override {
    while (values.size() < size) {
      const std::uint64_t heap = values.size();
      for (; totals_ <= heap; ++totals_) add_total(values, totals_);
      Set seen(2 * span_);
      for (std::uint64_t take = 0; take < code_.digits.size() + code_.repeated && take <= heap;
           ++take) {
        const Digit digit = code_.at(take);
        for (std::size_t count = 0; count < 4; ++count) {
          if (digit.leaves(count)) seen |= widened(set_of(way(count, digit.unequal), heap, take));
        }
      }
      const auto value = static_cast<std::uint32_t>((~seen).find_first());
      admit(value);
      values.push_back(value);
    }
  }

 private:
  using Set = boost::dynamic_bitset<std::uint64_t>;
  using Sets = std::vector<Set>;

  static std::size_t way(std::size_t count, bool unequal) {
    return count < 2 ? count : (2 * count) - (unequal ? 1 : 2);
  }
  void admit(std::uint32_t value) {
    span_ = std::max<std::size_t>(span_, std::bit_ceil(value + 1));
  }
  Set& widened(Set& set) const {
    set.resize(2 * span_);
    return set;
  }
  /// A take past the code's digits stands for all that are whole repeats above it.
  Set& set_of(std::size_t of, std::uint64_t heap, std::uint64_t take) {
    Sets& sets = (take < code_.digits.size() ? recent_ : older_).at(of);
    return sets[static_cast<std::size_t>((heap - take) % sets.size())];
  }

  /// The total that has just become too old for `recent_` goes to `older_`.
  void add_total(const ValueList& values, std::uint64_t total) {
    for (std::size_t of = 0; of < recent_.size(); ++of) {
      Set& set = widened(set_of(of, total, 0));
      if (total >= code_.digits.size() && code_.repeated > 0)
        widened(set_of(of, total, code_.digits.size())) |= set;
      set.reset();
      if (!is_used_.at(of)) continue;
      for_each_split(total, 1 + (of / 2), of % 2 == 1, [&](auto a, auto b, auto c) {
        set.set(values[a] ^ values[b] ^ values[c]);
        return true;
      });
    }
    if (total == 0) set_of(0, 0, 0).set(0);
    if (total < 2) return;
    // No move leaves the whole heap, so its own value can wait until now.
    widened(set_of(1, total, 1)).set(values[total - 1]);
  }

  const Code& code_;
  /// The ways: no heap, one, two, two unequal, three, and three unequal.
  std::array<bool, 6> is_used_{};
  std::array<Sets, 6> recent_;  ///< By total, in a ring.
  std::array<Sets, 6> older_;   ///< All the rest, by their remainder.
  std::uint64_t totals_ = 0;
  std::size_t span_ = 32;  ///< A power of two above every value.
};

}  // namespace

std::unique_ptr<Generator> make_irregular_generator(const Code& code) {
  return std::make_unique<IrregularGenerator>(code);
}

}  // namespace outplay
