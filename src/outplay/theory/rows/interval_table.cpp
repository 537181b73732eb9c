#include "outplay/theory/rows/interval_table.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "outplay/theory/rows/interval_table.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace outplay::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Lengthens `64 * words` intervals by one card, and notes in `rights` where the right end is
/// better.
void lengthen(const Card* lefts, const Card* ends, std::int64_t* best, std::size_t words,
              std::uint64_t* rights) {
  const hn::CappedTag<std::int64_t, 8> d;
  for (std::size_t word = 0; word < words; ++word) {
    std::uint64_t bits = 0;
    for (std::size_t lane = 0; lane < 64; lane += hn::Lanes(d)) {
      const std::size_t i = (64 * word) + lane;
      const auto left = hn::Sub(hn::LoadU(d, lefts + i), hn::LoadU(d, best + i + 1));
      const auto right = hn::Sub(hn::LoadU(d, ends + i), hn::LoadU(d, best + i));
      const auto better = hn::Gt(right, left);
      hn::StoreU(hn::IfThenElse(better, right, left), d, best + i);

#if HWY_TARGET == HWY_WASM
      // Highway 1.0 takes many instructions for this one.
      const std::uint64_t mask = wasm_i64x2_bitmask(better.raw);
#else
      std::uint64_t mask = 0;
      hn::StoreMaskBits(d, better, reinterpret_cast<std::uint8_t*>(&mask));
#endif
      bits |= mask << lane;
    }
    rights[word] = bits;
  }
}

}  // namespace outplay::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace outplay {

HWY_EXPORT(lengthen);

namespace {

template <class Sum>
RowPlay fill_table(Row row, bool with_picks, Budget& budget) {
  const std::uint64_t n = row.size();
  const auto words_at = [&](std::uint64_t length) { return (n - length + 64) / 64; };
  std::uint64_t words = 0;
  for (std::uint64_t length = 1; length <= (with_picks ? n : 1); ++length)
    words += words_at(length);
  budget.progress() = {"interval", 0, n * (n + 1) / 2};
  const Claim claim(budget, ((n + 1) * sizeof(Sum)) + (8 * words));
  std::vector<Sum> best(n + 1);
  std::vector<std::uint64_t> rights;
  rights.reserve(words);

  for (std::size_t length = 1; length <= n; ++length) {
    const std::size_t count = n - length + 1;
    const std::size_t base = with_picks ? rights.size() : 0;
    rights.resize(base + words_at(length));
    std::size_t i = 0;
    if constexpr (sizeof(Sum) == 8) {
      HWY_DYNAMIC_DISPATCH(lengthen)(row.data(), &row[length - 1], best.data(), count / 64,
                                     &rights[base]);
      i = count / 64 * 64;
    }
    for (; i < count; ++i) {
      const Sum left = row[i] - best[i + 1];
      const Sum right = row[i + length - 1] - best[i];
      best[i] = std::max(left, right);
      if (i % 64 == 0) rights[base + (i / 64)] = 0;
      rights[base + (i / 64)] |= std::uint64_t{right > left} << (i % 64);
    }
    budget.progress().done += count;
    budget.spend(count / 4);
  }

  RowPlay play;
  play.score = best[0];
  if (n > 0 && (rights.back() & 1) != 0) play.first = End::right;
  for (std::size_t length = with_picks ? n : 0, begin = 0; length > 0; --length) {
    words -= words_at(length);
    const bool right = ((rights[words + (begin / 64)] >> (begin % 64)) & 1) != 0;
    play.picks.push_back(right ? End::right : End::left);
    begin += right ? 0 : 1;
  }
  return play;
}

}  // namespace

RowPlay play_by_table(Row row, bool with_picks, Budget& budget) {
  return sums_fit_64_bits(row) ? fill_table<std::int64_t>(row, with_picks, budget)
                               : fill_table<Int128>(row, with_picks, budget);
}

}  // namespace outplay
#endif
