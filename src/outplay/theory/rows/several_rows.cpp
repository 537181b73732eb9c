#include "outplay/theory/rows/several_rows.hpp"

#include <algorithm>

#include "outplay/theory/rows/peaks.hpp"

namespace outplay {
namespace {

template <class Sum>
RowsPlay play_stretches(Row cards, std::span<const Stretch> stretches, bool all_picks,
                        Budget& budget) {
  struct Wanted {
    Sum value;
    std::uint32_t stretch;
  };
  const Claim claim(budget,
                    (cards.size() * (sizeof(Wanted) + sizeof(Pick))) + (stretches.size() * 16));
  MergedRow<Sum> merged(cards.size(), true, budget);
  std::vector<Stretch> left(stretches.begin(), stretches.end());  // as indices of merged cards
  std::vector<std::uint32_t> unwanted(stretches.size());          // original cards at a closed end
  std::vector<Wanted> wanted;
  Int128 parting_gift = 0;
  for (std::uint32_t s = 0; s < stretches.size(); ++s) {
    Stretch& it = left[s];
    const auto first = static_cast<std::uint32_t>(merged.size());
    merged.append(cards.subspan(it.begin, it.end - it.begin));
    it.begin = first;
    it.end = static_cast<std::uint32_t>(merged.size());
    while (it.end - it.begin >= 2 && it.left_open != it.right_open) {
      const std::size_t last = it.left_open ? it.end - 1 : it.begin;
      const std::size_t above = it.left_open ? last - 1 : last + 1;
      if (merged.value(above) > merged.value(last)) break;
      parting_gift += merged.value(above) - merged.value(last);
      unwanted[s] += merged.length(above) + merged.length(last);
      it.left_open ? it.end -= 2 : it.begin += 2;
    }
    for (std::size_t i = it.begin; i < it.end; ++i) wanted.push_back({merged.value(i), s});
  }
  std::sort(wanted.begin(), wanted.end(), [](const Wanted& a, const Wanted& b) {
    return a.value != b.value ? a.value > b.value : a.stretch < b.stretch;
  });
  budget.spend(16 * wanted.size());

  RowsPlay play{wanted.size() % 2 == 0 ? parting_gift : -parting_gift, {}};
  const auto take = [&](std::uint32_t s, End end, std::size_t count) {
    if (all_picks || play.picks.empty())
      play.picks.insert(play.picks.end(), all_picks ? count : std::min<std::size_t>(count, 1),
                        {s, end});
  };
  for (std::size_t turn = 0; turn < wanted.size(); ++turn) {
    play.score += turn % 2 == 0 ? wanted[turn].value : -wanted[turn].value;
    if (turn > 0 && !all_picks) continue;
    Stretch& it = left[wanted[turn].stretch];
    const bool from_left = it.left_open && merged.value(it.begin) == wanted[turn].value;
    take(wanted[turn].stretch, from_left ? End::left : End::right,
         merged.length(from_left ? it.begin++ : --it.end));
  }
  for (std::uint32_t s = 0; s < stretches.size(); ++s)
    take(s, stretches[s].left_open ? End::left : End::right, unwanted[s]);
  return play;
}

}  // namespace

RowsPlay play_several_rows(Row cards, std::span<const Stretch> stretches, bool all_picks,
                           Budget& budget) {
  return sums_fit_64_bits(cards) ? play_stretches<std::int64_t>(cards, stretches, all_picks, budget)
                                 : play_stretches<Int128>(cards, stretches, all_picks, budget);
}

}  // namespace outplay
