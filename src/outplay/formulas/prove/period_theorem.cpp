#include "outplay/formulas/prove/period_theorem.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "outplay/language/logic/automaton.hpp"
#include "outplay/language/run/probe.hpp"

namespace outplay::proofs {
namespace {

using rules::Fn;
using rules::Term;
using rules::Word;

/// The largest period, threshold and degree that are followed. Their products fit 64 bits.
constexpr Word longest_period = 1'000'000'000;
constexpr Word highest_degree = 64;

[[noreturn]] void does_not_repeat() { throw Unprovable{"its form does not show that it repeats"}; }

Word at_most(Word most, Int128 n) {
  if (n > most) does_not_repeat();
  return static_cast<Word>(n);
}

/// For large n, a term is a polynomial of this degree on each residue of n modulo `period`.
struct Growth {
  Word period = 1;
  Word degree = 0;
  std::optional<bool> settles_as;  ///< A test that has one outcome for all large n.
};

Growth common(const Growth& a, const Growth& b) {
  return {at_most(longest_period, std::lcm(a.period, b.period)), std::max(a.degree, b.degree)};
}

/// Finds how a term of one integer n grows, and from where.
class GrowthReader {
 public:
  explicit GrowthReader(rules::Register n) : n_(n), variables_{{n, {.degree = 1}}} {}

  Growth of(const Term& term) {
    if (term.fn == Fn::variable) return variables_[term.value];
    if (const std::optional<bool> outcome = settled_comparison(term))
      return {.settles_as = outcome};
    switch (term.fn) {
      case Fn::add:
      case Fn::subtract: return common(of(term[0]), of(term[1]));
      case Fn::multiply: return product(of(term[0]), of(term[1]));
      case Fn::divide:
      case Fn::modulo: return divided(term);
      case Fn::choose: return chosen(term);
      case Fn::negation: return negated(repeating(term[0]));
      case Fn::both:
      case Fn::either: return joined(term);
      default: return term.calls("**") && is_natural(term[1]) ? power(term) : of_repeating(term);
    }
  }

  /// Every comparison of n with a constant has settled from here on.
  Word start = 0;

 private:
  static bool is_natural(const Term& term) { return term.fn == Fn::constant && term.value >= 0; }

  static Growth product(const Growth& a, const Growth& b) {
    return {common(a, b).period, at_most(highest_degree, a.degree + b.degree)};
  }

  static Growth negated(Growth test) {
    if (test.settles_as) test.settles_as = !*test.settles_as;
    return test;
  }

  /// The largest number in a constant, or in a list or set of constants.
  static std::optional<Word> largest_in(const Term& term) {
    if (term.fn == Fn::constant) return term.value;
    if (!term.steps.empty() ||
        (term.fn != Fn::list && !term.calls("set.add") && !term.calls("set")))
      return std::nullopt;
    Word largest = 0;
    for (const rules::TermPtr& part : term.parts) {
      const std::optional<Word> own = largest_in(*part);
      if (!own) return std::nullopt;
      largest = std::max(largest, *own);
    }
    return largest;
  }

  std::optional<bool> settled_comparison(const Term& term) {
    const bool orders = term.fn == Fn::less || term.fn == Fn::at_most;
    if (!orders && term.fn != Fn::equal && !term.calls("set.has")) return std::nullopt;
    const bool is_second = term[1].is_variable(n_);
    if (!is_second && !term[0].is_variable(n_)) return std::nullopt;
    const std::optional<Word> largest = largest_in(term[is_second ? 0 : 1]);
    if (!largest) return std::nullopt;
    start = std::max(start, at_most(longest_period, Int128{*largest} + 1));
    return orders && is_second;
  }

  Growth repeating(const Term& term) {
    const Growth found = of(term);
    if (found.degree > 0) does_not_repeat();
    return found;
  }

  /// Whatever is made of repeating terms repeats.
  Growth of_repeating(const Term& term) {
    Growth all;
    for (const rules::Step& step : term.steps) {
      if (step.kind == rules::Step::local) {
        variables_[step.variable] = of(*step.value);
        continue;
      }
      all = common(all, repeating(*step.value));
      if (step.last) all = common(all, repeating(*step.last));
    }
    for (const rules::TermPtr& part : term.parts) all = common(all, repeating(*part));
    return all;
  }

  Growth divided(const Term& term) {
    const Growth number = of(term[0]);
    if (number.degree == 0) return common(number, repeating(term[1]));
    if (!is_natural(term[1]) || term[1].value == 0) does_not_repeat();
    return {at_most(longest_period, Int128{number.period} * term[1].value),
            term.fn == Fn::modulo ? 0 : number.degree};
  }

  Growth power(const Term& term) {
    const Growth base = of(term[0]);
    return {base.period, at_most(highest_degree, Int128{base.degree} * term[1].value)};
  }

  Growth chosen(const Term& term) {
    const Growth test = repeating(term[0]);
    if (test.settles_as) return of(term[*test.settles_as ? 1 : 2]);
    return common(test, common(of(term[1]), of(term[2])));
  }

  Growth joined(const Term& term) {
    const Growth first = repeating(term[0]);
    if (first.settles_as == (term.fn == Fn::either)) return first;
    const Growth second = repeating(term[1]);
    return first.settles_as ? second : common(first, second);
  }

  rules::Register n_;
  /// The variable of a loop over something that repeats adds no growth of its own.
  std::map<Word, Growth> variables_;
};

}  // namespace

PeriodTheorem::PeriodTheorem(Table table, Field heap, std::optional<Parts> parts, Range range,
                             Budget& budget)
    : table_(std::move(table)),
      period_(table_.period.value()),
      fields_{std::move(heap)},
      parts_(std::move(parts)),
      range_(range),
      budget_(budget) {}

Int128 PeriodTheorem::nim_value(std::uint64_t heap) const {
  const std::uint64_t periods = heap < period_.start ? 0 : (heap - period_.start) / period_.length;
  return table_[heap - (periods * period_.length)] + (Int128{periods} * period_.saltus);
}

Theorem::Decision PeriodTheorem::compare(const Statement& claim) {
  rules::Probe formula(claim.term, fields_, budget_);
  GrowthReader reader(formula.program().variables[0].slot.reg);
  const Growth own = reader.of(formula.term());
  const bool tests = is_test(claim.subject);
  if (formula.term().type != Type{} || (tests && own.degree > 0)) does_not_repeat();
  // With a saltus the values grow, so no heap loses after the first period.
  const bool grows = period_.saltus != 0;
  const Word length = at_most(longest_period, period_.length);
  const Growth both = common(own, {tests && grows ? 1 : length, !tests && grows ? 1 : 0});
  const std::uint64_t start = std::max({static_cast<std::uint64_t>(reader.start), range_.first,
                                        period_.start + (grows ? period_.length : 0)});
  const std::uint64_t end = start + (both.period * (both.degree + 1));
  if (end > range_.end) throw Unprovable{"its period and the game's are too long"};
  NamedValues position{Datum{{0}}};
  for (std::uint64_t heap = range_.first; heap < end; ++heap) {
    budget_.progress() = {"heap", heap, end};
    budget_.spend(16);
    position[0]->numbers[0] = static_cast<Word>(heap);
    const Word said = formula.value(position);
    const Int128 value = nim_value(heap);
    const bool is_so = (value == 0) == (claim.subject == Subject::losing);
    if (tests ? (said != 0) != is_so : said != value)
      return {.doubt = position, .is_surely_wrong = true};
  }
  return {.holds = true};
}

}  // namespace outplay::proofs
