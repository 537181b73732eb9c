#include "outplay/theory/rows/peaks.hpp"

namespace outplay {
namespace {

template <class Sum>
RowPlay take_larger_ends(Row row, bool with_picks, Budget& budget) {
  const MergedRow<Sum> merged(row, with_picks, budget);
  RowPlay play;
  if (row.empty()) return play;
  if (row.size() > 1 && merged.value(0) <= merged.value(merged.size() - 1)) play.first = End::right;
  if (with_picks) {
    budget.take(row.size());
    play.picks.resize(row.size());
  }
  End* pick = play.picks.data();
  Sum lead = 0;  // of whoever moves next
  for (std::size_t begin = 0, end = merged.size(); begin < end;) {
    const bool left = merged.value(begin) > merged.value(end - 1);
    const std::size_t taken = left ? begin : end - 1;
    begin += left ? 1 : 0;
    end -= left ? 0 : 1;
    lead = -(lead + merged.value(taken));
    if (with_picks) pick = std::fill_n(pick, merged.length(taken), left ? End::left : End::right);
  }
  if (with_picks) play.picks.back() = End::left;
  play.score = merged.size() % 2 == 0 ? lead : -lead;
  return play;
}

}  // namespace

RowPlay play_by_merging(Row row, bool with_picks, Budget& budget) {
  return sums_fit_64_bits(row) ? take_larger_ends<std::int64_t>(row, with_picks, budget)
                               : take_larger_ends<Int128>(row, with_picks, budget);
}

}  // namespace outplay
