#include "outplay/language/kernels/scout.hpp"

#include <algorithm>

namespace outplay::rules {

std::span<const Word> Scout::look_around(const Word* state) {
  const std::span<const Word> next = children_(state);
  for (std::size_t at = 0; at < next.size(); at += width_) {
    include(&next[at]);
    Trend trend;
    for (std::size_t i = 0; i < width_; ++i) {
      if (next[at + i] < state[i]) trend.lowers[i] = true;
      if (next[at + i] > state[i]) trend.raises[i] = true;
    }
    if (std::find(trends_.begin(), trends_.end(), trend) == trends_.end()) trends_.push_back(trend);
  }
  return next;
}

void Scout::explore(const Word* root, std::uint64_t effort) {
  std::size_t moves = 0;
  for (const State& sample : samples_) moves += look_around(sample.data()).size() / width_;
  moves_each_ = static_cast<double>(moves) / static_cast<double>(samples_.size());
  // Which move a game takes at each turn. The two random games share a third of the effort.
  enum class Pick : std::uint8_t { first, last, any };
  for (const Pick pick : {Pick::first, Pick::last, Pick::any, Pick::any}) {
    State state;
    std::copy_n(root, width_, state.begin());
    for (std::uint64_t spent = 0; spent < effort / (pick == Pick::any ? 6 : 3);) {
      const std::span<const Word> next = look_around(state.data());
      const std::size_t count = next.size() / width_;
      if (count == 0) break;
      spent += count;
      const std::size_t move = pick == Pick::first  ? 0
                               : pick == Pick::last ? count - 1
                                                    : random_() % count;
      std::copy_n(&next[move * width_], width_, state.begin());
    }
  }
  find_sweep();
}

// Some word that no remaining move raises, or none lowers, goes outermost, and settles the moves
// that change it.
void Scout::find_sweep() {
  sweep_.reset();
  Sweep sweep;
  std::vector<Trend> open = trends_;
  std::vector<std::uint8_t> words(sweep.order.begin(),
                                  sweep.order.begin() + static_cast<std::ptrdiff_t>(width_));
  for (std::size_t rank = 0; rank < width_; ++rank) {
    Trend all;
    for (const Trend& trend : open) all = {all.lowers | trend.lowers, all.raises | trend.raises};
    const auto word = std::find_if(words.begin(), words.end(),
                                   [&](unsigned i) { return !all.lowers[i] || !all.raises[i]; });
    if (word == words.end()) return;
    sweep.order.at(rank) = *word;
    sweep.rises.at(*word) = !all.raises[*word];
    std::erase_if(open,
                  [&](const Trend& trend) { return trend.lowers[*word] || trend.raises[*word]; });
    words.erase(word);
  }
  if (open.empty()) sweep_ = sweep;
}

Hull Scout::hull(bool to_zero) const {
  Hull hull = hull_;
  for (std::size_t i = 0; to_zero && i < width_; ++i) {
    const bool falls = std::any_of(trends_.begin(), trends_.end(),
                                   [&](const Trend& trend) { return trend.lowers[i]; });
    if (falls && !packings_[i].is_list()) hull.low.at(i) = std::min<Word>(hull.low.at(i), 0);
  }
  return hull;
}

bool Scout::is_dense(const StateTable& table) const {
  std::size_t asked = 0;
  std::size_t reached = 0;
  for (const State& sample : samples_) {
    for (std::size_t i = 0; i < width_; ++i) {
      if (sample.at(i) == INT64_MIN || sample.at(i) == INT64_MAX || table.box().size.at(i) < 3)
        continue;
      State neighbour = sample;
      neighbour.at(i) += sweep_->rises.at(i) ? -1 : 1;
      ++asked;
      reached += table.find(neighbour.data()) != StateTable::unknown ? 1 : 0;
    }
  }
  return 3 * reached >= asked;
}

}  // namespace outplay::rules
