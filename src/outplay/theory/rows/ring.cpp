#include "outplay/theory/rows/ring.hpp"

#include <algorithm>
#include <vector>

namespace outplay {
namespace {

/// Pushes a card, merging the peaks that it completes; the cards that go are added to `removed`.
template <class Sum>
void push_merging(std::vector<Sum>& stack, Sum card, std::vector<Sum>* removed = nullptr) {
  for (std::size_t n = stack.size(); n >= 2 && std::max(stack[n - 2], card) <= stack[n - 1];
       n -= 2) {
    card += stack[n - 2] - stack[n - 1];
    if (removed != nullptr) removed->insert(removed->end(), {stack[n - 1], stack[n - 2]});
    stack.resize(n - 2);
  }
  stack.push_back(card);
}

template <class Sum>
std::pair<Int128, std::size_t> open_ring(Row ring, Budget& budget) {
  const Claim claim(budget, ring.size() * (8 + (8 * sizeof(Sum))));
  // `later` is built from the far end, and is then undone one card at a time.
  std::vector<Sum> later;
  std::vector<Sum> removed;
  std::vector<std::size_t> removed_before(ring.size());
  for (std::size_t i = ring.size(); i-- > 0;) {
    removed_before[i] = removed.size();
    push_merging<Sum>(later, ring[i], &removed);
  }
  std::vector<Sum> earlier;
  std::vector<Sum> row;
  std::pair<Int128, std::size_t> best{0, 0};
  for (std::size_t i = 0; i < ring.size(); ++i) {
    later.pop_back();
    for (; removed.size() > removed_before[i]; removed.pop_back()) later.push_back(removed.back());
    row.assign(later.rbegin(), later.rend());
    for (const Sum card : earlier) push_merging(row, card);
    Sum lead = 0;  // of whoever moves next
    for (std::size_t begin = 0, end = row.size(); begin < end;)
      lead = -(lead + (row[begin] > row[end - 1] ? row[begin++] : row[--end]));
    const Int128 score = Int128{ring[i]} - (row.size() % 2 == 0 ? lead : -lead);
    if (i == 0 || score > best.first) best = {score, i};
    push_merging<Sum>(earlier, ring[i]);
    budget.progress() = {"opening", i, ring.size()};
    budget.spend(4 + later.size() + earlier.size());
  }
  return best;
}

}  // namespace

std::pair<Int128, std::size_t> best_opening(Row ring, Budget& budget) {
  return sums_fit_64_bits(ring) ? open_ring<std::int64_t>(ring, budget)
                                : open_ring<Int128>(ring, budget);
}

}  // namespace outplay
