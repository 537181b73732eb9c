#include "outplay/formulas/guess/linear_fit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace outplay::formulas {
namespace {

constexpr double negligible = 1e-6;
/// Enough positions must be left over to refute a fit.
constexpr std::size_t most_plain = 24;
constexpr std::int64_t largest_factor = 100;
/// Of a pair, one is kept, so it must be cheap.
constexpr int dearest_partner = 5;

template <class A, class B>
double dot(const A& a, const B& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

std::array<double, focus_size> as_reals(const Glimpse& values) {
  std::array<double, focus_size> reals;
  std::copy(values.begin(), values.end(), reals.begin());
  return reals;
}

int cost_of_factor(std::int64_t n) { return std::abs(n) == 1 ? 0 : std::abs(n) == 2 ? 1 : 3; }

}  // namespace

bool LinearFit::extend(std::vector<Vector>& basis, Vector it) {
  // The second pass takes out what rounding left.
  for (int pass = 0; pass < 2; ++pass) {
    for (const Vector& unit : basis) {
      const double along = dot(unit, it);
      for (std::size_t i = 0; i < focus_size; ++i) it[i] -= along * unit[i];
    }
  }
  const double length = std::sqrt(dot(it, it));
  if (length < negligible) return false;
  for (double& x : it) x /= length;
  basis.push_back(it);
  return true;
}

LinearFit::LinearFit(const Glimpse& target, const std::vector<Term>& plain, Budget& budget)
    : target_(target), budget_(budget), claim_(budget) {
  std::vector<Vector> basis;
  Term& one = plain_.emplace_back();
  one.values.fill(1);
  extend(basis, as_reals(one.values));
  for (const Term& term : plain) {
    if (plain_.size() < most_plain && extend(basis, as_reals(term.values))) plain_.push_back(term);
  }
  if (!extend(basis, as_reals(target))) {
    solve({});
    return;
  }
  const Vector own = basis.back();
  std::mt19937_64 random(1);
  while (lenses_.size() < lenses) {
    Vector any;
    for (double& x : any) x = static_cast<double>(random() % 1'000'000);
    if (extend(basis, any)) lenses_.push_back(basis.back());
  }
  lenses_.push_back(own);
}

void LinearFit::offer(const Term& term) {
  if (lenses_.empty() || (best_ && term.cost >= best_->cost)) return;
  budget_.spend(2 * focus_size);
  std::array<double, lenses + 1> seen{};
  for (std::size_t i = 0; i < seen.size(); ++i) seen[i] = dot(lenses_[i], term.values);
  if (std::abs(seen[0]) < negligible) {
    if (std::abs(seen[lenses]) > negligible) solve({&term});
    return;
  }
  const auto slope = [&](std::size_t i) {
    return std::llround(std::atan(seen[i] / seen[0]) / negligible);
  };
  const std::pair<std::int64_t, std::int64_t> direction{slope(1), slope(2)};
  const double share = seen[lenses] / seen[0];
  if (const auto other = by_direction_.find(direction); other != by_direction_.end()) {
    const Term& partner = offered_[other->second.first];
    if (std::abs(other->second.second - share) > negligible * (1 + std::abs(share)) &&
        (!best_ || partner.cost + term.cost < best_->cost))
      solve({&partner, &term});
  } else if (term.cost <= dearest_partner) {
    claim_.grow(2 * sizeof(Term));
    by_direction_[direction] = {offered_.size(), share};
    offered_.push_back(term);
  }
}

void LinearFit::solve(const std::vector<const Term*>& others) {
  std::vector<const Term*> terms = others;
  for (const Term& term : plain_) terms.push_back(&term);
  budget_.spend(focus_size * terms.size() * terms.size());
  std::vector<Vector> basis;
  for (const Term* term : terms) {
    if (!extend(basis, as_reals(term->values))) return;
  }
  // Each unit is at right angles to the terms before its own, so the factors come from the last.
  std::vector<double> factors(terms.size());
  Vector rest = as_reals(target_);
  for (std::size_t k = terms.size(); k-- > 0;) {
    factors[k] = dot(basis[k], rest) / dot(basis[k], terms[k]->values);
    if (std::abs(factors[k]) > largest_factor) return;
    for (std::size_t i = 0; i < focus_size; ++i) rest[i] -= factors[k] * terms[k]->values[i];
  }
  for (const std::int64_t divisor : {1, 2}) {
    Sum sum{.divisor = divisor, .cost = cost_of_factor(divisor)};
    std::array<std::int64_t, focus_size> missing;
    for (std::size_t i = 0; i < focus_size; ++i) missing[i] = divisor * target_[i];
    for (std::size_t k = 0; k < terms.size(); ++k) {
      const std::int64_t factor = std::llround(factors[k] * static_cast<double>(divisor));
      if (factor == 0) continue;
      for (std::size_t i = 0; i < focus_size; ++i) missing[i] -= factor * terms[k]->values[i];
      sum.cost += terms[k]->cost + cost_of_factor(factor) + 1;
      if (terms[k] == plain_.data()) {
        sum.constant = factor;
      } else {
        sum.parts.emplace_back(factor, terms[k]->id);
      }
    }
    if (missing != decltype(missing){}) continue;
    if (!best_ || sum.cost < best_->cost) best_ = std::move(sum);
    return;
  }
}

}  // namespace outplay::formulas
