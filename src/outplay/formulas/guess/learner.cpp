#include "outplay/formulas/guess/learner.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace outplay::formulas {
namespace {

using Test = Enumerator::Test;

/// A test's index, doubled, plus 1 if it must fail.
using Literal = std::uint32_t;

/// Where its literals all hold, and no earlier rule's do, the result is `gives`.
struct Rule {
  std::vector<Literal> literals;
  bool gives = false;
  int cost = 0;
  Bits covers;
  double gain = 0;  ///< How many bits of the sample it explains.
};

constexpr unsigned meets_yes = 1;
constexpr unsigned meets_no = 2;

/// Which of those two results a test meets where it holds, and which where it fails.
struct Meetings {
  unsigned holding = 0;
  unsigned failing = 0;
};

Meetings meetings_of(const Bits& holds, const Bits& yes, const Bits& no) {
  Meetings met;
  for (std::size_t w = 0; w < holds.words.size(); ++w) {
    const std::uint64_t on_yes = holds.words[w] & yes.words[w];
    const std::uint64_t on_no = holds.words[w] & no.words[w];
    met.holding |= (on_yes != 0 ? meets_yes : 0) | (on_no != 0 ? meets_no : 0);
    met.failing |= (on_yes != yes.words[w] ? meets_yes : 0) | (on_no != no.words[w] ? meets_no : 0);
    if ((met.holding & met.failing) == (meets_yes | meets_no)) break;
  }
  return met;
}

/// Searches for a short list of rules. Each step takes one of the most telling rules that make no
/// mistake, and goes on with the positions that are left.
class Learner {
 public:
  Learner(const Enumerator& words, const Bits& yes, int most, Budget& budget)
      : words_(words), yes_(yes), budget_(budget), most_(most) {}

  void search(const Bits& left, int cost) {
    constexpr int most_nodes = 90;
    if (!visited_.insert(left.hash() + cost).second || ++nodes_ > most_nodes) return;
    const int room = most_ - cost;
    const Bits yes = left & yes_;
    if (yes == left || yes == Bits()) return finish(truth(yes == left), cost);
    const std::size_t end = affordable(room);
    budget_.spend(end);
    for (std::size_t i = 0; i < end; ++i) {
      const std::uint64_t first = words_.truths[i].words[0] & left.words[0];
      if (first != yes.words[0] && first != (yes.words[0] ^ left.words[0])) continue;
      const Bits holds = words_.truths[i] & left;
      if (holds != yes && holds != (yes ^ left)) continue;
      finish(words_.formula(words_.tests[i], holds == yes), cost + words_.tests[i].cost);
      break;
    }
    if (most_ - cost < 5) return;
    if (rules_.size() < 2) try_parity(left, cost);
    const std::size_t depth = rules_.size();
    const std::vector<Rule> choices = best_rules(left, most_ - cost - 2,
                                                 depth == 0  ? 8
                                                 : depth < 3 ? 3
                                                             : 1);
    for (const Rule& rule : choices) {
      const int own = continues(rule) ? 2 : rule.cost;
      if (cost + own + 2 > most_) continue;
      rules_.push_back(rule);
      search(left ^ rule.covers, cost + own);
      rules_.pop_back();
    }
  }

  std::optional<Guess> best;

 private:
  const Test& test_of(Literal literal) const { return words_.tests[literal / 2]; }
  TermPtr formula(Literal literal) const {
    return words_.formula(test_of(literal), literal % 2 == 0);
  }
  Bits truth_of(Literal literal) const {
    return literal % 2 == 0 ? words_.truths[literal / 2] : ~words_.truths[literal / 2];
  }

  std::size_t affordable(int cost) const {
    return std::partition_point(words_.tests.begin(), words_.tests.end(),
                                [&](const Test& test) { return test.cost <= cost; }) -
           words_.tests.begin();
  }

  /// Do the two say the same of two values of one term, so that a set can hold both?
  bool are_alike(const Rule& a, const Rule& b) const {
    const auto is_value = [&](const Rule& rule) {
      return rule.literals.size() == 1 && rule.literals[0] % 2 == 0 &&
             test_of(rule.literals[0]).kind == Test::is;
    };
    return is_value(a) && is_value(b) && a.gives == b.gives &&
           test_of(a.literals[0]).term == test_of(b.literals[0]).term;
  }
  bool continues(const Rule& rule) const {
    return !rules_.empty() && are_alike(rules_.back(), rule);
  }

  void finish(TermPtr all, int cost) {
    if (cost > most_) return;
    for (std::size_t i = rules_.size(); i-- > 0;) {
      const Rule& rule = rules_[i];
      const Test& first = test_of(rule.literals[0]);
      std::vector<std::int64_t> members{first.other};
      for (; i > 0 && are_alike(rules_[i - 1], rule); --i)
        members.push_back(test_of(rules_[i - 1].literals[0]).other);
      std::sort(members.begin(), members.end());
      TermPtr own = truth(rule.gives);
      for (const Literal literal : rule.literals)
        own = rule.gives ? both(own, formula(literal)) : either(own, formula(literal ^ 1));
      if (members.size() > 1) own = membership(words_.formula(first.term), members, rule.gives);
      all = rule.gives ? either(own, all) : both(own, all);
    }
    best = {all, cost};
    most_ = cost - 1;
  }

  /// Two tests that agree just where the result is true, or just where it is false.
  void try_parity(const Bits& left, int cost) {
    constexpr std::size_t most_in_a_parity = 20'000;
    const std::size_t end = std::min(affordable(most_ - cost - 4), most_in_a_parity);
    budget_.spend(32 * end);
    const auto key = [&](const Bits& bits) { return (bits & left).hash() ^ (~bits & left).hash(); };
    boost::unordered_flat_map<std::uint64_t, Literal> earlier;
    for (Literal literal = 0; literal < 2 * end; literal += 2) {
      const Bits holds = truth_of(literal);
      if (const auto other = earlier.find(key(holds ^ yes_)); other != earlier.end()) {
        const Bits differ = (holds ^ truth_of(other->second)) & left;
        if (differ == (yes_ & left) || differ == (~yes_ & left)) {
          finish(compared(formula(other->second),
                          differ == (yes_ & left) ? Relation::unequal : Relation::equal,
                          formula(literal)),
                 cost + test_of(literal).cost + test_of(other->second).cost + 2);
        }
      }
      earlier.try_emplace(key(holds), literal);
    }
  }

  static double entropy(int yes, int no) {
    static const std::array<double, sample_size + 1> weights = [] {
      std::array<double, sample_size + 1> all{};
      for (std::size_t n = 1; n < all.size(); ++n) all[n] = static_cast<double>(n) * std::log2(n);
      return all;
    }();
    return weights[yes + no] - weights[yes] - weights[no];
  }

  /// Offers each literal that makes no mistake within `part`, which is where `before` holds.
  void scan(const Bits& part, std::optional<Literal> before, std::size_t end) {
    const Bits yes = part & yes_;
    const Bits no = part ^ yes;
    const int cost_before = before ? test_of(*before).cost + 1 : 0;
    std::array<int, 2> widest{};
    budget_.spend(2 * end);
    for (std::size_t i = 0; i < end; ++i) {
      const Meetings met = meetings_of(words_.truths[i], yes, no);
      for (const unsigned fails : {0U, 1U}) {
        const unsigned own = fails == 0 ? met.holding : met.failing;
        if (own != meets_yes && own != meets_no) continue;
        const bool gives = own == meets_yes;
        const Literal literal = (2 * i) + fails;
        const Bits covers = truth_of(literal) & part;
        const int count = covers.count();
        // A dearer test must cover more than all the cheaper ones.
        int& most_covered = widest[gives ? 0 : 1];
        const bool is_cheap = words_.tests[i].cost <= 4 && !before;
        if (!is_cheap && count <= most_covered) continue;
        most_covered = std::max(most_covered, count);
        Rule rule{{literal}, gives, cost_before + words_.tests[i].cost + 1, covers};
        if (before) rule.literals.insert(rule.literals.begin(), *before);
        rule.gain = entropy(left_[0], left_[1]) - (gives ? entropy(left_[0] - count, left_[1])
                                                         : entropy(left_[0], left_[1] - count));
        offered_.push_back(std::move(rule));
      }
    }
  }

  std::vector<Rule> best_rules(const Bits& left, int room, std::size_t count) {
    // So many tests are tried as a rule's only literal, as its first, and as its second.
    constexpr std::size_t most_alone = 400'000;
    constexpr std::size_t most_as_first = 3000;
    constexpr std::size_t most_as_second = 8000;
    offered_.clear();
    left_ = {(left & yes_).count(), (left & ~yes_).count()};
    scan(left, {}, std::min(affordable(room - 1), most_alone));
    // The first of two literals is one of the cheapest, or splits the positions best for its cost.
    constexpr std::size_t cheapest_splits = 12;
    constexpr std::size_t most_splits = 28;
    constexpr double comes_first = -1e9;
    std::vector<std::pair<double, Literal>> splits;
    for (std::size_t i = 0; i < std::min(affordable(room - 4), most_as_first); ++i) {
      const int yes = (words_.truths[i] & left & yes_).count();
      const int no = (words_.truths[i] & left).count() - yes;
      if (yes + no == 0 || yes + no == left_[0] + left_[1]) continue;
      const double gain =
          entropy(left_[0], left_[1]) - entropy(yes, no) - entropy(left_[0] - yes, left_[1] - no);
      splits.emplace_back(
          splits.size() < cheapest_splits ? comes_first : -gain / std::pow(words_.tests[i].cost, 2),
          2 * i);
    }
    std::sort(splits.begin(), splits.end());
    splits.resize(std::min(splits.size(), most_splits));
    for (const auto& [merit, test] : splits) {
      for (const Literal literal : {test, test + 1}) {
        const Bits part = truth_of(literal) & left;
        if ((part & yes_) == part || (part & yes_) == Bits()) continue;
        scan(part, literal, std::min(affordable(room - 2 - test_of(literal).cost), most_as_second));
      }
    }
    // In turn: the most bits for the cost, and the most bits less the cost.
    std::vector<Rule> chosen;
    while (chosen.size() < count && !offered_.empty()) {
      const auto merit = [&](const Rule& rule) {
        const int cost = continues(rule) ? 2 : rule.cost;
        return chosen.size() % 2 == 0 ? rule.gain / (cost + 1) : rule.gain - (5.0 * cost);
      };
      chosen.push_back(
          *std::max_element(offered_.begin(), offered_.end(),
                            [&](const Rule& a, const Rule& b) { return merit(a) < merit(b); }));
      std::erase_if(offered_,
                    [&](const Rule& rule) { return rule.covers == chosen.back().covers; });
    }
    return chosen;
  }

  const Enumerator& words_;
  Bits yes_;
  Budget& budget_;
  int most_;
  int nodes_ = 0;
  std::array<int, 2> left_{};  ///< How many positions of each kind the step in hand has.
  std::vector<Rule> rules_;
  std::vector<Rule> offered_;
  boost::unordered_flat_set<std::uint64_t> visited_;
};

/// A test that holds on `yes` and fails on `no`.
std::optional<Guess> learn_test(const Enumerator& words, const Bits& yes, const Bits& no, int most,
                                Budget& budget) {
  Learner learner(words, yes, most, budget);
  learner.search(yes ^ no, 0);
  return learner.best;
}

using Fit = Enumerator::Fit;
using Cover = std::vector<const Fit*>;

/// A few terms, of which one is right at each position; or none. A unit of cost must earn `price`
/// positions.
Cover cover_of(const Enumerator& words, int price, bool Fit::* must_be, Budget& budget) {
  constexpr std::size_t most_terms = 5;
  Cover cover;
  for (Bits left = ~Bits(); left != Bits(); left = left & ~cover.back()->right) {
    const Fit* pick = nullptr;
    int merit = INT32_MIN;
    budget.spend(8 * words.fits.size());
    for (const Fit& fit : words.fits) {
      const Bits gained = fit.right & left;
      if (gained == Bits() || (must_be != nullptr && !(fit.*must_be))) continue;
      const int own =
          (gained == left ? 2 * sample_size : gained.count()) - (price * words.cost(fit.term));
      if (own > merit) std::tie(pick, merit) = std::pair(&fit, own);
    }
    if (pick == nullptr || cover.size() == most_terms) return {};
    cover.push_back(pick);
  }
  return cover;
}

/// The most of floors, or the least of ceilings, needs no tests.
std::optional<Guess> extreme_of(const Enumerator& words, const Cover& cover, Fn fn) {
  if (cover.empty()) return std::nullopt;
  std::vector<TermPtr> terms;
  int cost = -1;
  for (const Fit* fit : cover) {
    terms.push_back(words.formula(fit->term));
    cost += words.cost(fit->term) + 1;
  }
  return Guess{combined(fn, terms), cost};
}

/// Each later term is an exception to those before it.
std::optional<Guess> cases_of(const Enumerator& words, const Cover& cover, int most,
                              Budget& budget) {
  constexpr int dearest_test = 12;
  if (cover.empty()) return std::nullopt;
  Guess all{words.formula(cover[0]->term), words.cost(cover[0]->term)};
  Bits right = cover[0]->right;
  for (const Fit* fit : std::span(cover).subspan(1)) {
    const int cost = all.cost + words.cost(fit->term) + 1;
    const Bits mended = fit->right & ~right;
    const auto test =
        learn_test(words, mended, right & ~fit->right, std::min(most - cost, dearest_test), budget);
    if (!test) return std::nullopt;
    all = {chosen(words.formula(fit->term), test->formula, all.formula), cost + test->cost};
    right = right ^ mended;
  }
  return all;
}

std::optional<Guess> learn_value(const Enumerator& words, int most, Budget& budget) {
  std::optional<Guess> best;
  const auto consider = [&](const std::optional<Guess>& guess) {
    if (!guess || guess->cost > most) return;
    most = guess->cost - 1;
    best = guess;
  };
  for (const int price : {4, 24}) {
    consider(extreme_of(words, cover_of(words, price, &Fit::is_floor, budget), Fn::most));
    consider(extreme_of(words, cover_of(words, price, &Fit::is_ceiling, budget), Fn::least));
    consider(cases_of(words, cover_of(words, price, nullptr, budget), most, budget));
  }
  return best;
}

}  // namespace

std::optional<Guess> learn(const Enumerator& words, const Enumerator::Goal& goal, int most,
                           Budget& budget) {
  const Bits no = where_equal(goal.target, {});
  return goal.is_test ? learn_test(words, ~no, no, most, budget) : learn_value(words, most, budget);
}

}  // namespace outplay::formulas
