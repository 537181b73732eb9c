#include "outplay/formulas/guess/composition.hpp"

#include <algorithm>

#include "outplay/formulas/guess/linear_fit.hpp"

namespace outplay::formulas {
namespace {

using Leaf = Enumerator::Leaf;
/// A set of the positions in focus.
using Mask = std::uint64_t;

/// Numbers up to this cost are all used, and of the others so many.
constexpr int cheap = 3;
constexpr std::size_t most_chosen = 400;
/// The plain numbers are those that cost no more than an input's sum.
constexpr int plain_cost = 2;

template <class Holds>
Mask mask_where(Holds holds) {
  Mask mask = 0;
  for (std::size_t i = 0; i < focus_size; ++i) mask |= Mask{holds(i)} << i;
  return mask;
}

/// Says how far a number is from giving the target.
class Appraiser {
 public:
  Appraiser(const Glimpse& target, bool is_test, const std::vector<Glimpse>& plain)
      : target_(target), is_test_(is_test) {
    constexpr std::size_t most_compared = 8;
    yes_ = mask_where([&](std::size_t i) { return target[i] != 0; });
    for (const Glimpse& it : plain) {
      if (compared_.size() < most_compared) compared_.push_back(it);
      const Mask odd = mask_where([&](std::size_t i) { return it[i] % 2 != 0; });
      if (sides_.size() < most_compared && is_mixed(odd) && is_mixed(~odd))
        sides_.insert(sides_.end(), {odd, ~odd});
    }
  }

  /// About the positions where the best simple test of it is wrong; or it is, as a value.
  int mistakes(const Glimpse& x) const {
    if (!is_test_)
      return std::popcount(mask_where([&](std::size_t i) { return x[i] != target_[i]; }));
    int least = focus_size;
    const auto consider = [&](auto holds) { least = std::min(least, mistakes(mask_where(holds))); };
    consider([&](std::size_t i) { return x[i] % 2 != 0; });
    for (const std::int32_t n : {0, 1}) {
      consider([&](std::size_t i) { return x[i] > n; });
      consider([&](std::size_t i) { return x[i] == n; });
    }
    consider([&](std::size_t i) { return x[i] < 0; });
    for (const Glimpse& y : compared_) {
      consider([&](std::size_t i) { return x[i] < y[i]; });
      consider([&](std::size_t i) { return x[i] > y[i]; });
      consider([&](std::size_t i) { return x[i] == y[i]; });
    }
    return least;
  }

  Effort effort() const { return focus_size * (is_test_ ? 2 + compared_.size() : 1); }

 private:
  /// Has that side enough of each result for a test to be worth something there?
  bool is_mixed(Mask side) const {
    constexpr int fewest = 6;
    return std::min(std::popcount(side & yes_), std::popcount(side & ~yes_)) >= fewest;
  }

  int mistakes(Mask test) const {
    constexpr int cost_of_a_side = 3;
    const auto within = [&](Mask side) {
      return std::min(std::popcount((test ^ yes_) & side), std::popcount(~(test ^ yes_) & side));
    };
    int least = within(~Mask{0});
    for (const Mask side : sides_) least = std::min(least, (3 * within(side)) + cost_of_a_side);
    return least;
  }

  Glimpse target_;
  bool is_test_;
  Mask yes_;
  std::vector<Glimpse> compared_;
  std::vector<Mask> sides_;  ///< Where a plain number is odd, or even.
};

TermPtr formula_of(LinearFit::Sum sum, const std::function<TermPtr(std::size_t)>& term_of) {
  // What is added comes first, and composed numbers before plain ones.
  std::sort(sum.parts.begin(), sum.parts.end(), [](const auto& a, const auto& b) {
    return std::pair(a.first > 0, a.second) > std::pair(b.first > 0, b.second);
  });
  TermPtr all;
  const auto add = [&](bool is_negative, const TermPtr& term) {
    all = all           ? combined(is_negative ? Fn::subtract : Fn::add, all, term)
          : is_negative ? rules::term_of("-a", {{"a", term}})
                        : term;
  };
  for (const auto& [factor, id] : sum.parts) {
    const std::int64_t size = std::abs(factor);
    add(factor < 0, size == 1 ? term_of(id) : combined(Fn::multiply, numeral(size), term_of(id)));
  }
  if (sum.constant != 0 || !all) add(sum.constant < 0, numeral(std::abs(sum.constant)));
  return sum.divisor == 1 ? all : combined(Fn::divide, all, numeral(sum.divisor));
}

/// Appends the plain numbers' parities, which sums often have in them. Gives both.
std::vector<LinearFit::Term> plain_terms(std::vector<Leaf>& leaves, const Sample& sample) {
  std::vector<LinearFit::Term> all;
  const std::size_t count = leaves.size();
  for (std::size_t i = 0; i < count; ++i) {
    if (leaves[i].cost > plain_cost || leaves[i].term->fn == Fn::constant) continue;
    all.push_back({i, leaves[i].cost, sample.glimpse(leaves[i].values)});
    if (leaves[i].term->fn != Fn::length && leaves[i].term->fn != Fn::variable) continue;
    Leaf parity{combined(Fn::modulo, leaves[i].term, numeral(2)), leaves[i].cost + 1};
    std::transform(leaves[i].values.begin(), leaves[i].values.end(), parity.values.begin(),
                   [](std::int32_t n) { return n & 1; });
    all.push_back({leaves.size(), parity.cost, sample.glimpse(parity.values)});
    leaves.push_back(parity);
  }
  return all;
}

}  // namespace

std::optional<Guess> learn_by_composing(Composer& composer, const Sample& sample,
                                        std::vector<Leaf> leaves, const Hints& hints,
                                        const Enumerator::Goal& goal, int depth, int most,
                                        Budget& budget) {
  const Glimpse target = sample.glimpse(goal.target);
  const std::vector<LinearFit::Term> plain = plain_terms(leaves, sample);
  std::vector<Glimpse> compared;
  for (const LinearFit::Term& it : plain) {
    if (it.cost <= plain_cost) compared.push_back(it.values);
  }
  const Appraiser appraiser(target, goal.is_test, compared);
  std::optional<LinearFit> fit;
  if (!goal.is_test) fit.emplace(target, plain, budget);

  // A composed number's id follows those of the leaves.
  const std::size_t first_id = leaves.size();
  Claim claim(budget);
  std::vector<Composer::Number> numbers;
  std::vector<std::pair<int, std::size_t>> ranks;
  composer.for_each(depth, [&](const Composer::Number& number, const Glimpse& values) {
    if (fit) fit->offer({first_id + numbers.size(), number.cost, values});
    budget.spend(appraiser.effort());
    claim.make_room(ranks);
    claim.make_room(numbers);
    ranks.emplace_back(number.cost <= cheap ? 0 : appraiser.mistakes(values) + number.cost,
                       numbers.size());
    numbers.push_back(number);
  });
  std::optional<Guess> best;
  if (fit && fit->best() && fit->best()->cost <= most) {
    const auto term_of = [&](std::size_t id) {
      return id < first_id ? leaves[id].term : composer.term(numbers[id - first_id]);
    };
    best = {formula_of(*fit->best(), term_of), fit->best()->cost};
  }

  std::sort(ranks.begin(), ranks.end());
  std::size_t chosen = 0;
  for (const auto& [rank, place] : ranks) {
    const Composer::Number& number = numbers[place];
    if (number.cost > cheap && ++chosen > most_chosen) break;
    constexpr Effort to_build_a_term = 8'000;
    budget.spend(to_build_a_term);
    claim.grow(2 * sizeof(Leaf));
    // The most telling are taken for cheap, so that they can be built on.
    constexpr std::size_t most_built_on = 40;
    const int cost = std::min(number.cost, chosen <= most_built_on ? cheap : joining_level);
    if (const std::optional<Column> values = composer.values(number))
      leaves.push_back({composer.term(number), cost, *values});
  }
  // That discount is paid back.
  const int surcharge = depth;
  const int room = (best ? best->cost - 1 : most) - surcharge;
  std::optional<Guess> joined = learn(Enumerator(leaves, hints, goal, budget), goal, room, budget);
  if (!joined) return best;
  joined->cost += surcharge;
  return joined;
}

}  // namespace outplay::formulas
