// Moore's Nim: take any amounts from up to K heaps.

#include <algorithm>
#include <bit>

#include "outplay/core/wording.hpp"
#include "outplay/engine/number_game.hpp"
#include "outplay/text/number.hpp"

namespace outplay {
namespace {

class Moore final : public NumberRules {
 public:
  explicit Moore(std::uint64_t most) : most_(most) {}

  // Each move is followed by itself with one more heap, or else by its next larger last take.
  void for_each_move(const Numbers& heaps, const Visit& visit) const override {
    Takes move;
    for (std::size_t next = 0;;) {
      while (next < heaps.size() && heaps[next] == 0) ++next;
      if (next < heaps.size() && move.size() < most_) {
        move.push_back({next, 1});
      } else if (move.empty()) {
        return;
      } else if (move.back().amount < heaps[move.back().heap]) {
        move.back().amount += 1;
      } else {
        next = move.back().heap + 1;
        move.pop_back();
        continue;
      }
      if (!visit(move)) return;
      next = move.back().heap + 1;
    }
  }
  bool allows(const Numbers& /*heaps*/, const Takes& move) const override {
    return move.size() <= most_;
  }

  /// From the top bit down. A heap that has been lowered may have any lower bits; where those are
  /// too few to fill a bit's count up, the heaps that are over are lowered too.
  Verdict solve(const Numbers& heaps, Budget& budget) const override {
    const std::vector<std::uint64_t> counts = bit_counts(heaps, budget);
    std::vector<bool> lowered(heaps.size());
    Takes left;
    for (std::size_t bit = counts.size(); bit-- > 0;) {
      std::uint64_t over = counts[bit];
      for (const Take& heap : left) over -= heaps[heap.heap].bit(bit) ? 1 : 0;
      over %= most_ + 1;
      const std::uint64_t fill = over > 0 && most_ + 1 - over <= left.size() ? most_ + 1 - over : 0;
      for (std::size_t i = 0; i < left.size(); ++i)
        left[i].amount = left[i].amount + left[i].amount + (i < fill ? 1 : 0);
      for (std::size_t i = 0; fill == 0 && over > 0; ++i) {
        if (lowered[i] || !heaps[i].bit(bit)) continue;
        lowered[i] = true;
        left.push_back({i, (heaps[i] >> bit) - 1});
        --over;
      }
      budget.spend(left.size() * (4 + (counts.size() / 128)));
    }
    if (left.empty()) return {Result::of_win(false), largest_move(heaps)};
    std::sort(left.begin(), left.end(),
              [](const Take& a, const Take& b) { return a.heap < b.heap; });
    for (Take& take : left) take.amount = heaps[take.heap] - take.amount;
    return {Result::of_win(true), left};
  }

  Explanation explain(const Numbers& heaps, Budget& budget) const override {
    std::vector<std::uint64_t> counts = bit_counts(heaps, budget);
    const bool loses =
        std::all_of(counts.begin(), counts.end(), [&](auto n) { return n % (most_ + 1) == 0; });
    const std::size_t shown = std::min<std::size_t>(counts.size(), 24);
    return {{fmt::format("Moore's theorem: a position loses exactly when, in every binary place, "
                         "the count of heaps with a 1 is a multiple of {}.",
                         most_ + 1),
             fmt::format("The counts, from the highest place: {}{}. {}",
                         fmt::join(counts.rbegin(),
                                   counts.rbegin() + static_cast<std::ptrdiff_t>(shown), " "),
                         shown < counts.size() ? " …" : "",
                         loses ? "All are." : "Not all are, and the move makes them so.")},
            "O(bits of all heaps), and O(bits²) for each heap that is lowered",
            "one count for each binary place"};
  }

 private:
  static std::vector<std::uint64_t> bit_counts(const Numbers& heaps, Budget& budget) {
    std::vector<std::uint64_t> counts;
    for (const Integer& heap : heaps) {
      const std::uint64_t length = heap.bit_length();
      counts.resize(std::max<std::size_t>(counts.size(), length));
      budget.spend(1 + (length / 4));
      if (heap.is_small()) {
        for (std::uint64_t bits = heap.small(); bits != 0; bits &= bits - 1)
          ++counts[std::countr_zero(bits)];
      } else {
        for (std::size_t bit = 0; bit < length; ++bit) counts[bit] += heap.bit(bit) ? 1 : 0;
      }
    }
    return counts;
  }

  std::optional<Takes> largest_move(const Numbers& heaps) const {
    Takes move;
    for (std::size_t i = 0; i < heaps.size() && move.size() < most_; ++i) {
      if (heaps[i] > 0) move.push_back({i, heaps[i]});
    }
    return move.empty() ? std::nullopt : std::optional(move);
  }

  std::uint64_t most_;
};

}  // namespace

std::unique_ptr<AnyGame> make_moore(std::string_view parameters) {
  const std::uint64_t most = parse_count(parameters, "K in moore:K", 1, 1'000'000'000'000'000'000);
  return make_number_game(last_move_game(fmt::format("moore:{}", most),
                                         "Take any amounts from up to " + counted(most, "heap"),
                                         "5 8 10", "takes the last wins"),
                          std::make_shared<Moore>(most));
}

}  // namespace outplay
