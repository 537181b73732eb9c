#include "outplay/formulas/guess/composition.hpp"

#include <algorithm>

#include "outplay/formulas/guess/appraiser.hpp"
#include "outplay/formulas/guess/linear_fit.hpp"

namespace outplay::formulas {
namespace {

using Leaf = Enumerator::Leaf;
using Number = Composer::Number;

/// The *plain* numbers cost no more than an input's sum, and the *cheap* ones a step more. All of
/// those are used. Of the others, so many are, and the first of them are built on as if they were
/// cheap.
constexpr int plain_cost = 2;
constexpr int cheap_cost = 3;
constexpr std::size_t most_chosen = 400;
constexpr std::size_t most_built_on = 60;
/// How many bits a step must explain, to be worth its cost.
constexpr double bits_for_a_step = 2;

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

/// One round of guessing. Each number has an id: the leaves come first, and then the dear numbers.
class Composition {
 public:
  Composition(Composer& composer, std::vector<Leaf> leaves, const Enumerator::Goal& goal,
              Budget& budget)
      : composer_(composer),
        goal_(goal),
        budget_(budget),
        claim_(budget),
        leaves_(std::move(leaves)) {}

  std::optional<Guess> learn(int depth, int most) {
    std::vector<std::pair<Number, Glimpse>> early;
    for (int cost = 0; cost <= cheap_cost - plain_cost; ++cost) {
      composer_.make(cost, depth, [&](const Number& number, const Glimpse& values) {
        if (number.cost <= cheap_cost) return add_leaf(number);
        claim_.make_room(early);
        early.emplace_back(number, values);
      });
      if (cost == 0) add_pairs();
    }
    study_leaves();
    for (const auto& [number, values] : early) offer(number, values);
    for (int cost = cheap_cost - plain_cost + 1; cost <= depth; ++cost)
      composer_.make(cost, depth,
                     [&](const Number& number, const Glimpse& values) { offer(number, values); });
    std::optional<Guess> sum;
    if (fit_ && fit_->best() && fit_->best()->cost <= most)
      sum = {formula_for(*fit_->best()), fit_->best()->cost};
    const std::optional<Guess> joined = join(sum ? sum->cost - 1 : most);
    return joined ? joined : sum;
  }

 private:
  struct Offer {
    Number number;
    ValueAppraiser::Match match;

    double merit() const { return match.bits - (bits_for_a_step * number.cost); }
  };

  void add_leaf(const Number& number) {
    const std::optional<Column> values = composer_.values(number);
    if (!values) return;
    claim_.make_room(leaves_);
    if (number.cost == plain_cost && number.fold->is_sum) sums_.push_back(leaves_.size());
    leaves_.push_back({[this, number] { return composer_.term(number); }, number.cost, *values});
  }

  TermPtr formula_for(const LinearFit::Sum& sum) const {
    return formula_of(sum, [&](std::size_t id) {
      return id < leaves_.size() ? leaves_[id].term()
                                 : composer_.term(offers_[id - leaves_.size()].number);
    });
  }

  /// Two sums or counts are compared as readily as two inputs.
  void add_pairs() {
    constexpr std::size_t most_paired = 5;
    for (std::size_t i = 0; i < std::min(sums_.size(), most_paired); ++i) {
      for (const std::size_t j : std::span(sums_).first(i)) {
        for (const Fn fn : {Fn::subtract, Fn::least}) {
          const Leaf& a = leaves_[j];
          const Leaf& b = leaves_[sums_[i]];
          Leaf pair{[fn, x = a.term, y = b.term] { return combined(fn, {x(), y()}); }, cheap_cost};
          for (std::size_t k = 0; k < sample_size; ++k)
            pair.values[k] =
                fn == Fn::least ? std::min(a.values[k], b.values[k]) : a.values[k] - b.values[k];
          if (std::all_of(pair.values.begin(), pair.values.end(), fits_a_column))
            leaves_.push_back(pair);
        }
      }
    }
  }

  /// Sums often have the parity of a length or an input in them.
  void add_parities() {
    const std::size_t count = leaves_.size();
    for (std::size_t i = 0; i < count; ++i) {
      const TermPtr term = leaves_[i].cost <= plain_cost ? leaves_[i].term() : nullptr;
      if (!term || (term->fn != Fn::length && term->fn != Fn::variable)) continue;
      Leaf parity{[term] { return combined(Fn::modulo, term, numeral(2)); }, leaves_[i].cost + 1,
                  leaves_[i].values};
      for (std::int32_t& n : parity.values) n &= 1;
      parities_.push_back(leaves_.size());
      leaves_.push_back(parity);
    }
  }

  void study_leaves() {
    if (!goal_.is_test) add_parities();
    std::vector<Glimpse> all;
    std::vector<Glimpse> plain;
    std::vector<LinearFit::Term> summands;
    for (const Leaf& leaf : leaves_) {
      const std::size_t id = all.size();
      const Glimpse& values = all.emplace_back(composer_.sample().glimpse(leaf.values));
      const bool varies = std::count(values.begin(), values.end(), values[0]) < std::ssize(values);
      if (leaf.cost > plain_cost || !varies || std::count(plain.begin(), plain.end(), values) > 0)
        continue;
      plain.push_back(values);
      summands.push_back({id, leaf.cost, values});
    }
    const Glimpse target = composer_.sample().glimpse(goal_.target);
    if (goal_.is_test) {
      tests_.emplace(target, plain, all, budget_);
      return;
    }
    values_.emplace(target, all, budget_);
    for (const std::size_t id : parities_)
      summands.insert(summands.begin(), {id, leaves_[id].cost, all[id]});
    fit_.emplace(target, summands, budget_);
    for (std::size_t id = 0; id < all.size(); ++id) fit_->offer({id, leaves_[id].cost, all[id]});
  }

  void offer(const Number& number, const Glimpse& values) {
    if (fit_) fit_->offer({leaves_.size() + offers_.size(), number.cost, values});
    claim_.make_room(offers_);
    offers_.push_back(
        {number, tests_ ? ValueAppraiser::Match{tests_->bits(values)} : values_->match(values)});
  }

  /// The number in the form that matched the target, at its true cost.
  std::optional<Leaf> leaf_for(std::size_t place) {
    const auto& [number, match] = offers_[place];
    std::optional<Column> values = composer_.values(number);
    if (!values) return std::nullopt;
    for (std::size_t i = 0; i < sample_size; ++i) {
      const std::int64_t base = match.base ? leaves_[*match.base].values[i] : 0;
      const std::int64_t n = base + (std::int64_t{match.factor} * (*values)[i]) + match.constant;
      if (!fits_a_column(n)) return std::nullopt;
      (*values)[i] = static_cast<std::int32_t>(n);
    }
    LinearFit::Sum sum{.parts = {{match.factor, leaves_.size() + place}},
                       .constant = match.constant};
    if (match.base) sum.parts.emplace_back(1, *match.base);
    const int cost =
        number.cost + (match.factor != 1 ? 1 : 0) + std::abs(match.constant) + (match.base ? 2 : 0);
    return Leaf{[this, sum] { return formula_for(sum); }, cost, *values};
  }

  std::optional<Guess> learn_from(const std::vector<Leaf>& leaves, int most) const {
    return formulas::learn(Enumerator(leaves, composer_.hints(), goal_, budget_), goal_, most,
                           budget_);
  }

  std::optional<Guess> join(int most) {
    std::vector<std::pair<double, std::size_t>> ranks;
    for (std::size_t i = 0; i < offers_.size(); ++i) {
      if (offers_[i].match.bits > 0) ranks.emplace_back(-offers_[i].merit(), i);
    }
    std::sort(ranks.begin(), ranks.end());
    ranks.resize(std::min(ranks.size(), most_chosen));
    claim_.grow(sizeof(Leaf) * (leaves_.size() + ranks.size()));
    std::vector<Leaf> all = leaves_;
    // The discounts of those that end up in the guess are paid back.
    std::vector<std::pair<TermPtr, int>> discounts;
    for (const auto& [merit, place] : ranks) {
      const std::optional<Leaf> leaf = leaf_for(place);
      if (!leaf) continue;
      const int cost = std::min(
          leaf->cost, all.size() < leaves_.size() + most_built_on ? cheap_cost : cheap_cost + 1);
      const auto term = [&discounts, make = leaf->term, discount = leaf->cost - cost] {
        return discounts.emplace_back(make(), discount).first;
      };
      all.push_back({term, cost, leaf->values});
    }
    std::optional<Guess> found = learn_from(all, most);
    if (!found) return found;
    const int discounted = found->cost;
    for (const auto& [term, discount] : discounts) {
      const auto is_it = [&, own = term.get()](const rules::Term& part) { return &part == own; };
      if (contains(*found->formula, is_it)) found->cost += discount;
    }
    // The discount may have hidden a plainer guess.
    if (const auto plainer = found->cost > discounted
                                 ? learn_from(leaves_, std::min(most, found->cost))
                                 : std::nullopt)
      return plainer;
    return found->cost <= most ? found : std::nullopt;
  }

  Composer& composer_;
  const Enumerator::Goal& goal_;
  Budget& budget_;
  Claim claim_;
  std::vector<Leaf> leaves_;
  // The ids of some leaves.
  std::vector<std::size_t> sums_;
  std::vector<std::size_t> parities_;
  std::vector<Offer> offers_;
  std::optional<TestAppraiser> tests_;
  std::optional<ValueAppraiser> values_;
  std::optional<LinearFit> fit_;
};

}  // namespace

std::optional<Guess> learn_by_composing(Composer& composer, std::vector<Leaf> leaves,
                                        const Enumerator::Goal& goal, int depth, int most,
                                        Budget& budget) {
  return Composition(composer, std::move(leaves), goal, budget).learn(depth, most);
}

}  // namespace outplay::formulas
