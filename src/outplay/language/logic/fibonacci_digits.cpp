// Place i is worth w(i), where w(-1) = 0, w(0) = 1, and w(i + 1) = w(i - 1) - w(i). Let u be what a
// word spells, and v what it spells with each digit one place lower. With the golden ratio g,
// w(i) + g w(i - 1) = 1 / g^i. So u + g v is the same word, read as a fraction in base g.

#include <algorithm>

#include "outplay/language/logic/digits.hpp"

namespace outplay::proofs::fibonacci {
namespace {

using Step = Automaton::Step;
using Letter = Automaton::Letter;

/// No workspace hands out so many tracks.
constexpr Track spare = UINT32_MAX;
constexpr Track other_spare = spare - 1;
constexpr Int128 largest_factors = 1 << 12;

/// Is u + g v at most 0? Twice that is 2u + v + v times the root of 5.
bool is_not_positive(const Integer& u, const Integer& v) {
  const Integer whole = u + u + v;
  const Integer excess = (whole * whole) - (Integer(5) * v * v);
  return v <= 0 ? whole <= 0 || excess <= 0 : whole < 0 && excess >= 0;
}

/// The values of u and v that the digits still to come may have.
using Rests = std::vector<std::pair<Int128, Int128>>;

/// Keeps the rests that some digits can make up.
class Reach {
 public:
  // Digits of 1 add up to g^2 at most, and that is 1 + g.
  explicit Reach(const Linear& sum) {
    for (const auto& [track, factor] : sum.factors) (factor < 0 ? low_ : high_) += factor;
    if (high_ - low_ > largest_factors) too_large();
  }

  bool is_above_floor(Int128 u, Int128 v) const { return is_ordered(low_ - u, low_ - v); }
  bool is_below_ceiling(Int128 u, Int128 v) const { return is_ordered(u - high_, v - high_); }

  /// Every v that goes with this u.
  Rests with(Int128 u) const {
    Int128 v = -(Int128{1} << 64);
    for (Int128 stride = Int128{1} << 64; stride > 0; stride /= 2) {
      if (!is_above_floor(u, v + stride)) v += stride;
    }
    Rests all;
    while (is_below_ceiling(u, ++v)) all.emplace_back(u, v);
    return all;
  }

 private:
  static bool is_ordered(Int128 u, Int128 v) {
    return is_not_positive(Integer::from_wide(u), Integer::from_wide(v));
  }

  Int128 low_ = 0;
  Int128 high_ = 0;
};

/// The spellings in which no two neighbours are 1, and the highest 1 is in an even place. Each
/// number from 0 on has one.
Automaton plainly_not_negative(Track track, Budget& budget) {
  enum Bit : std::uint8_t { is_odd_place = 1, follows_one = 2, is_negative = 4, is_dead = 8 };
  const auto step = [](std::int64_t state, Letter one) {
    if (state == is_dead || (one == 1 && (state & follows_one) != 0)) return Step{is_dead, false};
    const bool is_odd = (state & is_odd_place) != 0;
    const bool is_below = one == 1 ? is_odd : (state & is_negative) != 0;
    return Step{(is_odd ? 0 : is_odd_place) + (one * follows_one) + (is_below ? is_negative : 0),
                !is_below};
  };
  return {{track}, 0, step, Digits::fibonacci, budget};
}

}  // namespace

// The sum gives u, and v is guessed. A digit d leaves v and u + v - d for the places after it.
Automaton zero(const Linear& sum, Budget& budget) {
  const Reach reach(sum);
  std::vector<Rests> states{reach.with(-Int128{sum.constant})};
  std::map<Rests, std::int64_t> numbers{{states[0], 0}};
  std::map<std::pair<std::int64_t, Int128>, Step> known;
  Claim claim(budget);
  const auto step = [&](std::int64_t state, Int128 digit) {
    const auto [found, is_new] = known.try_emplace({state, digit});
    if (!is_new) return found->second;
    Rests next;
    for (const auto& [u, v] : states[state]) {
      const Int128 lower = u + v - digit;
      if (reach.is_above_floor(v, lower) && reach.is_below_ceiling(v, lower))
        next.emplace_back(v, lower);
    }
    budget.spend(200 * (1 + states[state].size()));
    claim.grow(100 + (64 * next.size()));
    const auto [number, is_first] = numbers.try_emplace(next, states.size());
    if (is_first) states.push_back(next);
    const bool is_paid = std::count(next.begin(), next.end(), Rests::value_type(0, 0)) > 0;
    return found->second = {number->second, is_paid};
  };
  return Automaton::of_sum(sum, 0, step, Digits::fibonacci, budget);
}

Automaton not_positive(const Linear& sum, Budget& budget) {
  return (zero(sum + Linear::of(spare), budget) & plainly_not_negative(spare, budget))
      .for_some({spare});
}

Automaton multiple(const Linear& sum, std::int64_t modulus, Budget& budget) {
  return zero(sum - (Linear::of(spare) * modulus), budget).for_some({spare});
}

// Spell n with no two neighbours 1, and move each digit one place up. That word has v = n, and its
// fraction u + g n is at least 0 and below 1. So -u is g n, rounded down.
Automaton golden_multiple(const Linear& n, const Linear& product, Budget& budget) {
  constexpr std::int64_t dead = 2;
  const auto step = [](std::int64_t carried, Letter letter) {
    const Letter own = letter % 2;
    const bool fits = carried == letter / 2 && carried + own < 2;
    return Step{fits ? own : dead, fits && own == 0};
  };
  const Automaton moved_up({spare, other_spare}, 0, step, Digits::fibonacci, budget);
  return ((moved_up & zero(Linear::of(spare) - n, budget)).for_some({spare}) &
          zero(Linear::of(other_spare) + product, budget))
      .for_some({other_spare});
}

}  // namespace outplay::proofs::fibonacci
