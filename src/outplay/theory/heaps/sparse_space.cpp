#include "outplay/theory/heaps/sparse_space.hpp"

#include <algorithm>
#include <vector>

namespace outplay {

// A Walsh–Hadamard transform of the histogram gives rare minus common for every mask at once.
SparseSpace SparseSpace::best_for(std::span<const std::uint16_t> values, std::uint32_t span,
                                  const OctalRules& rules) {
  const std::uint32_t phase = rules.to_two.front() % 2;
  const bool parity_counts = std::all_of(rules.to_two.begin(), rules.to_two.end(),
                                         [&](std::uint32_t take) { return take % 2 == phase; });
  // Rare heaps come early, and a space that has stopped working shows at the end.
  constexpr std::size_t sample = 1 << 17;
  std::vector<std::int32_t> lead(2 * std::size_t{std::max(span, 2U)});
  for (std::size_t heap = 1; heap < values.size(); ++heap) {
    if (heap == sample) heap = std::max(heap, values.size() - sample);
    ++lead[(2 * values[heap]) + ((heap + phase) % 2)];
  }
  for (std::size_t bit = 1; bit < lead.size(); bit *= 2) {
    for (std::size_t i = 0; i < lead.size(); i = (i + bit + 1) & ~bit) {
      const std::int32_t with = lead[i + bit];
      lead[i + bit] = lead[i] - with;
      lead[i] += with;
    }
  }
  std::uint32_t best = 2;
  for (std::uint32_t i = 2; i < lead.size(); i += parity_counts ? 1 : 2) {
    if (lead[i] < lead[best]) best = i;
  }
  return {best / 2, best % 2, phase};
}

}  // namespace outplay
