// Nim values of octal games: by the sparse or the dense solver, whichever promises to be faster.

#include <algorithm>

#include "outplay/theory/heaps/dense.hpp"
#include "outplay/theory/heaps/generator.hpp"
#include "outplay/theory/heaps/sparse.hpp"

namespace outplay {
namespace {

class OctalGenerator final : public Generator {
 public:
  explicit OctalGenerator(const HeapRules& rules)
      : rules_(rules),
        horizon_(rules.horizon()),
        dense_(rules_),
        sparse_(rules_, plan_),
        wide_(make_general_generator(rules)) {}

  double prepare(const ValueList& values, std::uint64_t size) override {
    size_ = size;
    is_wide_ = values.is_wide();
    if (is_wide_) return wide_->prepare(values, size);
    std::span<const std::uint16_t> known;
    values.visit([&](auto all) {
      if constexpr (sizeof(all[0]) == 2) known = all;
    });
    for (; spanned_ < known.size(); ++spanned_)
      span_ = std::max(span_, std::bit_ceil(known[spanned_] + 1U));
    return choose(known);
  }

  std::uint64_t footprint() const override {
    if (is_wide_) return wide_->footprint();
    return (is_sparse_ ? plan_.footprint() : 16 * plan_.rare.size()) + rules_.footprint() +
           dense_.footprint() + (16 * std::uint64_t{span_});
  }
  std::string_view cost() const override {
    return is_sparse_ ? "about O(n) for each heap with a rare value" : "O(n²)";
  }

  void extend(ValueList& values, std::uint64_t size, unsigned threads) override {
    while (values.size() < size && !is_wide_) {
      rules_.mirror(known(values));
      if (is_sparse_) {
        extend_sparsely(values, size, threads);
      } else {
        extend_densely(values, size, threads);
      }
    }
    if (is_wide_) wide_->extend(values, size, threads);
  }

 private:
  static std::span<const std::uint16_t> known(ValueList& values) {
    return {values.narrow(), static_cast<std::size_t>(values.size())};
  }

  double choose(std::span<const std::uint16_t> values) {
    const auto size = static_cast<double>(values.size());
    const auto takes = static_cast<double>(rules_.to_two.size());
    const double dense = 150 + (takes * (150 + (size * 0.09))) + (span_ * 2.0);
    is_sparse_ = is_built_ = false;
    if (values.size() < 1024 + (4 * horizon_) || span_ > 4096) return dense;
    plan_.survey(values, span_, rules_);
    if (plan_.ring.planes > SparsePlan::most_planes) return dense;
    // A rare heap wastes the rest of a strip, and is searched for in vain twice.
    const auto lately =
        std::lower_bound(plan_.rare.begin(), plan_.rare.end(), values.size() / 4 * 3);
    const double rate = static_cast<double>(plan_.rare.end() - lately) / (size / 4);
    const double sparse = (plan_.cost(rules_) * (1 + (rate * kernels::strip))) + (rate * 2 * dense);
    is_sparse_ = sparse < dense;
    return std::min(sparse, dense);
  }

  void extend_densely(ValueList& values, std::uint64_t size, unsigned threads) {
    dense_.extend(values, size, threads, span_);
    spanned_ = values.size();
    if (values.size() == size) return;
    values.push_back(span_);
    prepare(values, size_);
  }

  void extend_sparsely(ValueList& values, std::uint64_t size, unsigned threads) {
    if (!std::exchange(is_built_, true)) plan_.build(known(values), rules_);
    sparse_.extend(values, size, threads);
    // A guess is at most the largest common value that the planes hold.
    if (plan_.common_values.back() >= span_ || *(plan_.common_values.end() - 2) >= span_) {
      for (; spanned_ < values.size(); ++spanned_)
        span_ = std::max(span_, std::bit_ceil(values[spanned_] + 1U));
    }
    spanned_ = values.size();
    if (values.size() == size) return;
    extend_densely(values, values.size() + 1, 1);
    if (!is_wide_ && !plan_.admit(known(values), rules_)) choose(known(values));
  }

  OctalRules rules_;
  std::uint64_t horizon_;
  std::uint64_t size_ = 0;
  std::uint32_t span_ = 2;     ///< A power of two above every value,
  std::uint64_t spanned_ = 0;  ///< as far as this heap.
  SparsePlan plan_;
  DenseSolver dense_;
  SparseSolver sparse_;
  std::unique_ptr<Generator> wide_;  ///< For values past 16 bits.
  bool is_sparse_ = false;
  bool is_built_ = false;
  bool is_wide_ = false;
};

}  // namespace

std::unique_ptr<Generator> make_octal_generator(const HeapRules& rules) {
  return std::make_unique<OctalGenerator>(rules);
}

}  // namespace outplay
