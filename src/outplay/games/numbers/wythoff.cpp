// Wythoff's game: take from one of two heaps, or equally from both.

#include <algorithm>
#include <bit>

#include "outplay/core/wording.hpp"
#include "outplay/engine/number_game.hpp"

namespace outplay {
namespace {

/// ⌊kφ⌋, with no floating point.
Integer times_phi(const Integer& k, Budget& budget) {
  budget.spend(64 + (k.footprint() * k.footprint() / 16));
  return (k + (k * k * 5).isqrt()) / 2;
}

/// No formula for the nim values is known, so they come from a table, which doubles as needed.
class WythoffTable {
 public:
  static constexpr std::size_t largest = 2047;

  explicit WythoffTable(Budget& budget) : budget_(budget), claim_(budget) {}

  std::uint16_t at(std::size_t a, std::size_t b) {
    if (std::max(a, b) >= side_) fill(std::bit_ceil(std::max(a, b) + 1));
    return values_[(a * side_) + b];
  }

 private:
  void fill(std::size_t side) {
    // The values so far in each row, column and diagonal. None passes the sum of its heaps.
    const std::size_t words = (side / 32) + 2;
    claim_.resize((2 * side * side) + (32 * side * words));
    std::vector<std::uint64_t> seen(4 * side * words);
    std::vector<std::uint16_t> values(side * side);
    for (std::size_t cell = 0; cell < values.size(); ++cell) {
      const std::size_t a = cell / side;
      const std::size_t b = cell % side;
      const std::array lines{&seen[a * words], &seen[(side + b) * words],
                             &seen[((3 * side) + a - b) * words]};
      std::size_t word = 0;
      while ((lines[0][word] | lines[1][word] | lines[2][word]) == UINT64_MAX) ++word;
      const int bit = std::countr_one(lines[0][word] | lines[1][word] | lines[2][word]);
      for (std::uint64_t* line : lines) line[word] |= std::uint64_t{1} << bit;
      values[cell] = static_cast<std::uint16_t>((64 * word) + bit);
      budget_.spend(1 + (word / 4));
    }
    values_ = std::move(values);
    side_ = side;
  }

  Budget& budget_;
  Claim claim_;
  std::size_t side_ = 0;
  std::vector<std::uint16_t> values_;
};

class Wythoff final : public NumberRules {
 public:
  Wythoff() { count = 2; }

  void for_each_move(const Numbers& heaps, const Visit& visit) const override {
    for (Integer k = 1; k <= heaps[0] || k <= heaps[1]; k += 1) {
      if (k <= heaps[0] && !visit({{0, k}})) return;
      if (k <= heaps[1] && !visit({{1, k}})) return;
      if (k <= heaps[0] && k <= heaps[1] && !visit({{0, k}, {1, k}})) return;
    }
  }
  bool allows(const Numbers& /*heaps*/, const Takes& move) const override {
    return move.front().amount == move.back().amount;
  }

  Verdict solve(const Numbers& heaps, Budget& budget) const override {
    const std::size_t larger = heaps[0] < heaps[1] ? 1 : 0;
    const Integer& a = heaps[1 - larger];
    const Integer& b = heaps[larger];
    const Integer surplus = a - times_phi(b - a, budget);
    if (surplus == 0)
      return {Result::of_win(false), b == 0 ? std::nullopt : std::optional(Takes{{larger, b}})};
    if (surplus > 0) return {Result::of_win(true), Takes{{0, surplus}, {1, surplus}}};
    // Every number is in exactly one losing pair, as its smaller or its larger heap.
    const Integer over_phi = times_phi(a, budget) - a;
    const Integer partner = times_phi(over_phi + 1, budget) == a ? a + over_phi + 1 : over_phi;
    return {Result::of_win(true), Takes{{larger, b - partner}}};
  }

  NimValues nim_values(Budget& budget) const override {
    return [table = std::make_shared<WythoffTable>(budget)](
               const Numbers& heaps) -> std::optional<Integer> {
      if (heaps[0] == 0 || heaps[1] == 0) return heaps[0] + heaps[1];
      if (heaps[0] > WythoffTable::largest || heaps[1] > WythoffTable::largest) return std::nullopt;
      return table->at(heaps[0].small(), heaps[1].small());
    };
  }

  Explanation explain(const Numbers& heaps, Budget& budget) const override {
    const auto [a, b] = std::minmax(heaps[0], heaps[1]);
    const Integer losing = times_phi(b - a, budget);
    return {
        {"Wythoff's theorem: the losing pairs are ⌊kφ⌋ and ⌊kφ⌋ + k, where φ is the golden ratio.",
         fmt::format("The heaps differ by k = {}, and ⌊kφ⌋ = (k + ⌊√(5k²)⌋) / 2 = {}. The smaller "
                     "heap is {}.",
                     (b - a).brief(), losing.brief(),
                     losing == a ? "that" : a.brief() + ", so the move goes to a losing pair")},
        "O(n²) for n digits",
        "O(n)"};
  }
};

}  // namespace

std::unique_ptr<AnyGame> make_wythoff(std::string_view /*parameters*/) {
  return make_number_game(
      last_move_game("wythoff", "Take from one of two heaps, or equally from both", "8 4",
                     "takes the last wins"),
      std::make_shared<Wythoff>());
}

}  // namespace outplay
