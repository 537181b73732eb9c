#include "outplay/language/logic/smt_terms.hpp"

#include "outplay/core/wording.hpp"

namespace outplay::proofs {

using rules::Fn;
using rules::Term;

namespace {

[[noreturn]] void beyond_integers() {
  throw Unprovable{
      "the proof uses bit operations or a variable modulus, which SMT solvers do not decide for "
      "all integers"};
}

}  // namespace

std::string SmtTerms::literal(std::int64_t n) {
  return n < 0 ? fmt::format("(- {})", std::to_string(n).substr(1)) : std::to_string(n);
}

std::string SmtTerms::all(std::string_view symbol, const std::vector<std::string>& tests) {
  if (tests.empty()) return symbol == "and" ? "true" : "false";
  return tests.size() == 1 ? tests[0] : fmt::format("({} {})", symbol, fmt::join(tests, " "));
}

std::string SmtTerms::some(const Way& way, const std::string& test) {
  std::vector<std::string> tests = way.tests;
  if (test != "true") tests.push_back(test);
  if (way.choices.empty()) return all("and", tests);
  return fmt::format("(exists (({} Int)) {})", fmt::join(way.choices, " Int) ("),
                     all("and", tests));
}

void SmtTerms::bind(const rules::Operand& variable, const Datum& datum) {
  constants_.bind(variable, datum);
}

void SmtTerms::define(rules::Register variable, const Term& term) {
  terms_[variable] = &term;
  constants_.define(variable, term);
}

std::optional<std::int64_t> SmtTerms::constant(const Term& term) {
  const bool varies = contains(
      term, [&](const Term& it) { return it.fn == Fn::variable && values_.contains(it.value); });
  if (varies) return std::nullopt;
  try {
    const Value value = constants_.value(term);
    return value.sum.is_constant() ? std::optional(value.sum.constant) : std::nullopt;
  } catch (const Unprovable&) {
    return std::nullopt;
  }
}

std::vector<std::string> SmtTerms::items(const Term& list) {
  std::vector<std::string> found;
  if (list.fn == Fn::list && list.steps.empty()) {
    for (const rules::TermPtr& part : list.parts) found.push_back(number(*part));
  } else {
    for (const Value& item : constants_.items(list)) found.push_back(literal(item.sum.constant));
  }
  return found;
}

std::string SmtTerms::call(const Term& term) {
  if (term.calls("list.put") && element_list) return number(term[2]);
  if (term.calls("abs")) return fmt::format("(abs {})", number(term[0]));
  if (const auto shift = term.calls("<<") || term.calls(">>") ? constant(term[1]) : std::nullopt)
    return fmt::format("({} {} {})", term.calls("<<") ? "*" : "div", number(term[0]),
                       std::int64_t{1} << *shift);
  if (!term.calls("set.has") && !term.calls("list.has")) beyond_integers();
  std::vector<std::string> tests;
  for (const std::string& item : items(term[0])) tests.push_back(fmt::format("(= x {})", item));
  return fmt::format("(ite (let ((x {})) {}) 1 0)", number(term[1]), all("or", tests));
}

std::string SmtTerms::number(const Term& term) {
  work_.budget.spend(64);
  if (const auto known = constant(term)) return literal(*known);
  const auto both = [&](std::string_view pattern) {
    return fmt::format(fmt::runtime(pattern), number(term[0]), number(term[1]));
  };
  switch (term.fn) {
    case Fn::variable:
      return values_.contains(term.value) ? values_.at(term.value) : number(*terms_.at(term.value));
    case Fn::add: return both("(+ {} {})");
    case Fn::subtract: return both("(- {} {})");
    case Fn::multiply: return both("(* {} {})");
    case Fn::divide:
    case Fn::modulo:
      if (constant(term[1]).value_or(0) <= 0) beyond_integers();
      return both(term.fn == Fn::divide ? "(div {} {})" : "(mod {} {})");
    case Fn::least: return both("(least {} {})");
    case Fn::most: return both("(most {} {})");
    case Fn::choose:
      return fmt::format("(ite {} {} {})", test(term[0]), number(term[1]), number(term[2]));
    case Fn::index: {
      if (element_list && term[0].is_variable(*element_list)) return number(term[0]);
      const std::vector<std::string> table = items(term[0]);
      std::string choice;
      for (std::size_t i = 0; i + 1 < table.size(); ++i)
        choice += fmt::format("(ite (= x {}) {} ", i, table[i]);
      return fmt::format("(let ((x {})) {}{}{})", number(term[1]), choice, table.back(),
                         std::string(table.size() - 1, ')'));
    }
    case Fn::call: return call(term);
    case Fn::let: {
      std::string found;
      for_each_way(term.steps, {}, [&](const Way&) { found = number(term[0]); });
      return found;
    }
    default:
      if (term.fn != Fn::any && (term.fn < Fn::less || term.fn > Fn::either)) beyond_integers();
      return fmt::format("(ite {} 1 0)", test(term));
  }
}

std::string SmtTerms::test(const Term& term) {
  if (const auto known = constant(term)) return *known != 0 ? "true" : "false";
  switch (term.fn) {
    case Fn::negation: return fmt::format("(not {})", test(term[0]));
    case Fn::both:
    case Fn::either: return all(term.fn == Fn::both ? "and" : "or", {test(term[0]), test(term[1])});
    case Fn::less:
    case Fn::at_most:
    case Fn::equal:
      return fmt::format("({} {} {})",
                         term.fn == Fn::less    ? "<"
                         : term.fn == Fn::equal ? "="
                                                : "<=",
                         number(term[0]), number(term[1]));
    case Fn::any: {
      std::vector<std::string> ways;
      for_each_way(term.steps, {},
                   [&](const Way& way) { ways.push_back(some(way, test(term[0]))); });
      return all("or", ways);
    }
    default: return fmt::format("(distinct {} 0)", number(term));
  }
}

std::optional<std::int64_t> SmtTerms::ceiling(std::span<const rules::Step> steps) {
  const Term& last = *steps[0].last;
  std::vector<const Term*> bounds{&last};
  if (last.fn == Fn::least) bounds = {&last[0], &last[1]};
  std::vector<rules::TermPtr> tests;
  if (steps.size() > 1 && steps[1].kind == rules::Step::guard) add_conjuncts(steps[1].value, tests);
  for (const rules::TermPtr& it : tests) {
    if ((it->fn == Fn::at_most || it->fn == Fn::less) && (*it)[0].is_variable(steps[0].variable) &&
        (*it)[1].fn == Fn::constant)
      bounds.push_back(&(*it)[1]);
  }
  for (const Term* bound : bounds) {
    if (const auto known = constant(*bound)) return known;
  }
  return std::nullopt;
}

void SmtTerms::for_each_way(std::span<const rules::Step> steps, const Way& way,
                            const std::function<void(const Way&)>& visit) {
  if (steps.empty()) return visit(way);
  const rules::Step& step = steps[0];
  const auto go_on = [&](const Way& longer) { for_each_way(steps.subspan(1), longer, visit); };
  Way longer = way;
  const auto with_constant = [&](const Value& value) {
    values_.erase(step.variable);
    constants_.bind(step.variable, value);
    go_on(longer);
  };
  const std::optional<std::int64_t> first = constant(*step.value);
  const std::optional<std::int64_t> last =
      step.kind == rules::Step::range ? ceiling(steps) : std::nullopt;
  if (step.kind == rules::Step::guard) {
    longer.tests.push_back(test(*step.value));
    if (longer.tests.back() != "false") go_on(longer);
  } else if (step.kind == rules::Step::range && first && last && Int128{*last} - *first < 64) {
    for (Int128 i = *first; i <= *last; ++i) {
      longer = way;
      if (!constant(*step.last))
        longer.tests.push_back(
            fmt::format("(<= {} {})", literal(static_cast<std::int64_t>(i)), number(*step.last)));
      with_constant(Linear(static_cast<std::int64_t>(i)));
    }
  } else if (step.kind == rules::Step::range) {
    const std::string& choice = longer.choices.emplace_back(fmt::format("c{}", work_.fresh()));
    longer.tests.push_back(
        fmt::format("(<= {} {} {})", number(*step.value), choice, number(*step.last)));
    bind(step.variable, choice);
    go_on(longer);
  } else if (first) {
    for (const Value& item : step.kind == rules::Step::each ? constants_.items(*step.value)
                                                            : std::vector<Value>{Linear(*first)})
      with_constant(item);
  } else {
    for (const std::string& item :
         step.kind == rules::Step::each ? items(*step.value) : std::vector{number(*step.value)}) {
      bind(step.variable, item);
      go_on(way);
    }
  }
}

}  // namespace outplay::proofs
