#include "outplay/language/logic/translator.hpp"

#include <bit>

#include "outplay/core/wording.hpp"
#include "outplay/language/logic/digits.hpp"
#include "outplay/language/run/instance.hpp"

namespace outplay::proofs {

using rules::Fn;
using rules::Term;
using rules::Word;

namespace {

constexpr Word longest_unrolled = 1000;

[[noreturn]] void not_linear(std::string_view what) {
  throw Unprovable{fmt::format("{} is outside linear arithmetic", what)};
}

/// Is it a call of `popcount` or `bit_length`?
bool counts_digits(const Term& term) { return term.calls("popcount") || term.calls("bit_length"); }

/// `isqrt(5 * n * n)`
bool is_root_of_five_times(const Term& term) {
  if (!term.calls("isqrt") || term[0].fn != Fn::multiply) return false;
  const Term& five_times = term[0][0];
  return five_times.fn == Fn::multiply && five_times[0].is_number(5) &&
         are_same(five_times.parts[1], term[0].parts[1]);
}

/// `x * (x - y) < y * y`, or its opposite.
bool compares_with_golden(const Term& term) {
  if (term.fn != Fn::less && term.fn != Fn::at_most) return false;
  const Term& product = term[term.fn == Fn::less ? 0 : 1];
  const Term& square = term[term.fn == Fn::less ? 1 : 0];
  return product.fn == Fn::multiply && square.fn == Fn::multiply && product[1].fn == Fn::subtract &&
         are_same(product.parts[0], product[1].parts[0]) &&
         are_same(product[1].parts[1], square.parts[0]) &&
         are_same(square.parts[0], square.parts[1]);
}

}  // namespace

bool uses_golden_ratio(const Term& term) {
  return contains(term, is_root_of_five_times) || contains(term, compares_with_golden);
}

Translator::Translator(const rules::Program& program, Workspace& work, Automaton where)
    : work_(work), constants_(work.budget), arena_(constants_, work.budget) {
  constants_.words = program.literals;
  guards_.push_back(std::move(where));
}

template <class Work>
auto Translator::under(const Automaton& guard, Work work) {
  struct Pop {
    std::vector<Automaton>& guards;
    ~Pop() { guards.pop_back(); }
  };
  guards_.push_back(guard);
  const Pop pop{guards_};
  return work();
}

void Translator::bind(const rules::Operand& variable, const Datum& datum) {
  bind(variable.reg, Linear(rules::store_datum(arena_, datum, variable.type)));
}

Word Translator::constant(const Term& term) {
  const Value found = value(term);
  if (!found.sum.is_constant()) not_linear("a list, text or set that changes");
  return found.sum.constant;
}

Value Translator::remainder(const Term& term) {
  const Value m = value(term[1]);
  const Word d = m.sum.is_constant() ? m.sum.constant : 0;
  if (d > 0 && d <= 16 && counts_digits(term[0]))
    return counted_digits(value(term[0][0]), term[0].calls("popcount"), d);
  const Value a = value(term[0]);
  if (d > 0 && a.sum.is_constant()) return a - (divided(a, d) * d);
  const bool is_binary = work_.digits == Digits::binary;
  if (m.is_power_of_two ||
      (is_binary && d > 0 && std::has_single_bit(static_cast<std::uint64_t>(d))))
    return bitwise(a, m - Linear(1), BitOperator::both);
  if (d > 0) {
    return defined([&](Track t) {
      const Linear rest = Linear::of(t);
      const auto multiple = is_binary ? binary::multiple : fibonacci::multiple;
      return closed(multiple(a.sum - rest, d, work_.budget) & at_most({}, rest) &
                        at_most(rest, Linear(d - 1)),
                    a);
    });
  }
  if (!takes_remainders || !a.is_track() || !a.own.empty() || !m.own.empty())
    not_linear("a variable modulus");
  for (const Workspace::Remainder& known : work_.remainders) {
    if (known.number == a.track() && known.modulus == m.sum) return Linear::of(known.track);
  }
  work_.remainders.push_back({a.track(), m.sum, work_.fresh()});
  return Linear::of(work_.remainders.back().track);
}

Value Translator::arithmetic(const Term& term) {
  const Value a = value(term[0]);
  const Value b = value(term[1]);
  switch (term.fn) {
    case Fn::add: return a + b;
    case Fn::subtract: return a - b;
    case Fn::divide:
      if (!b.sum.is_constant() || b.sum.constant <= 0) not_linear("division by a variable");
      return divided(a, b.sum.constant);
    case Fn::least: return either(at_most(a, b), a, b);
    case Fn::most: return either(at_most(a, b), b, a);
    case Fn::bit_or: return bitwise(a, b, BitOperator::either);
    case Fn::bit_xor: return bitwise(a, b, BitOperator::just_one);
    default:
      if (!a.sum.is_constant() && !b.sum.is_constant()) not_linear("a product of variables");
      return a.sum.is_constant() ? b * a.sum.constant : a * b.sum.constant;
  }
}

Value Translator::folded_call(const Term& term, const std::vector<Value>& arguments) {
  std::array<Word, 3> words{};
  for (std::size_t i = 0; i < arguments.size(); ++i) words.at(i) = arguments[i].sum.constant;
  try {
    return Linear(
        term.builtin().run({arena_, words[0], words[1], words[2], term[0].type.levels()}));
  } catch (const rules::Fault&) {
    throw Unprovable{"a function of constants may fail"};
  }
}

Value Translator::call(const Term& term) {
  if (term.calls("list.put") && element_list && term[0].is_variable(*element_list))
    return value(term[2]);
  const bool is_power = term.calls("**");
  if ((is_power || term.calls("<<")) && term[0].fn == Fn::constant &&
      term[0].value == (is_power ? 2 : 1) && term[1].calls("bit_length")) {
    const Value x = magnitude(value(term[1][0]));
    Value power = defined([&](Track t) {
      const Value p = Linear::of(t);
      return (equal(bitwise(p, p - Linear(1), BitOperator::both), {}) - at_most(p, x)) &
             (at_most(p, x * 2) | equal(p, Linear(1)));
    });
    power.is_power_of_two = true;
    return power;
  }
  if (is_root_of_five_times(term)) {
    // The root of 5 is twice the golden ratio, less 1.
    const Value n = on_track(magnitude(value(term[0][1])));
    return golden(n * 2) - n;
  }
  std::vector<Value> given;
  given.reserve(term.parts.size());
  for (const rules::TermPtr& part : term.parts) given.push_back(value(*part));
  if (std::all_of(given.begin(), given.end(), [](const Value& v) { return v.sum.is_constant(); }))
    return folded_call(term, given);
  if (term.calls("abs")) return magnitude(given[0]);
  if (term.calls("bitand")) return bitwise(given[0], given[1], BitOperator::both);
  if ((term.calls("<<") || term.calls(">>")) && given[1].sum.is_constant() &&
      static_cast<std::uint64_t>(given[1].sum.constant) < 62) {
    const Word factor = Word{1} << given[1].sum.constant;
    return term.calls("<<") ? given[0] * factor : divided(given[0], factor);
  }
  if (term.calls("set.has") || (term.calls("list.has") && term[1].type == Type{})) {
    Automaton found = work_.truth(false);
    for (const Value& item : items(term[0])) found = found | equal(item, given[1]);
    return indicator(found);
  }
  not_linear(fmt::format("'{}'", term.builtin().function()));
}

std::vector<Value> Translator::items(const Term& list) {
  std::vector<Value> all;
  if (list.fn == Fn::list && list.steps.empty()) {
    for (const rules::TermPtr& part : list.parts) all.push_back(value(*part));
    return all;
  }
  const Word word = constant(list);
  const bool is_set = list.type == Type{Type::set};
  if (!is_set && list.type.depth == 0) not_linear("a text");
  const std::span<const Word> words = is_set ? std::span<const Word>() : arena_.read(word);
  for (const Word item : is_set ? arena_.members(word) : std::vector(words.begin(), words.end()))
    all.emplace_back(Linear(item));
  if (std::ssize(all) > longest_unrolled) not_linear("so long a list");
  return all;
}

Value Translator::element(const Term& term) {
  if (element_list && term[0].is_variable(*element_list)) return value(term[0]);
  const std::vector<Value> all = items(term[0]);
  const Value index = value(term[1]);
  Automaton outside = ~(at_most({}, index) & at_most(index, Linear(std::ssize(all) - 1)));
  for (const Automaton& guard : guards_) outside = outside & guard;
  if (!outside.is_empty() || all.empty()) throw Unprovable{"an index may be outside its list"};
  if (index.sum.is_constant())
    return all[std::clamp<Word>(index.sum.constant, 0, std::ssize(all) - 1)];
  if (term.type != Type{}) not_linear("a list that changes");
  const Value place = Linear::of(work_.fresh());
  return defined([&](Track t) {
    // Outside the list, where it is never used, any value serves.
    Automaton table = equal(Linear::of(t), {}) -
                      (at_most({}, place) & at_most(place, Linear(std::ssize(all) - 1)));
    for (std::size_t i = 0; i < all.size(); ++i)
      table = table | (equal(place, Linear(static_cast<Word>(i))) & equal(Linear::of(t), all[i]));
    return (table & equal(place, index)).for_some({place.track()});
  });
}

Value Translator::list(const Term& term) {
  std::vector<Word> words;
  walk(term.steps, {work_.truth(true), {}}, Ranges::written_out, [&](const Way& way) {
    if (!way.choices.empty() || !(~way.holds).is_empty()) not_linear("a list that changes");
    for (const rules::TermPtr& part : term.parts) words.push_back(constant(*part));
  });
  return Linear(arena_.store(words));
}

Value Translator::value(const Term& term) {
  work_.budget.spend(64);
  switch (term.fn) {
    case Fn::constant: return Linear(term.value);
    case Fn::variable: {
      const auto variable = static_cast<rules::Register>(term.value);
      if (!values_.contains(variable) && !terms_.contains(variable)) not_linear(term.type.name());
      if (!values_.contains(variable)) bind(variable, value(*terms_.at(variable)));
      return values_.at(variable);
    }
    case Fn::less:
    case Fn::at_most:
    case Fn::equal:
    case Fn::negation:
    case Fn::both:
    case Fn::either:
    case Fn::any: return indicator(test(term));
    case Fn::choose: {
      const Automaton condition = test(term[0]);
      const Value yes = under(condition, [&] { return value(term[1]); });
      return either(condition, yes, under(~condition, [&] { return value(term[2]); }));
    }
    case Fn::length:
      if (element_list && term[0].is_variable(*element_list)) return Linear(1);
      return Linear(rules::length_of(constant(term[0])));
    case Fn::index: return element(term);
    case Fn::call: return call(term);
    case Fn::list: return list(term);
    case Fn::let:
      for (const rules::Step& step : term.steps) bind(step.variable, value(*step.value));
      return value(term[0]);
    case Fn::modulo: return remainder(term);
    case Fn::apply: not_linear("a recursive function");
    default: return arithmetic(term);
  }
}

Automaton Translator::test(const Term& term) {
  if (compares_with_golden(term)) {
    const Term& product = term[term.fn == Fn::less ? 0 : 1];
    const Automaton is_below = is_below_golden(value(product[0]), value(product[1][1]));
    return term.fn == Fn::less ? is_below : ~is_below;
  }
  switch (term.fn) {
    case Fn::negation: return ~test(term[0]);
    case Fn::both:
    case Fn::either: {
      const Automaton first = test(term[0]);
      if (term.fn == Fn::both) return first & under(first, [&] { return test(term[1]); });
      return first | under(~first, [&] { return test(term[1]); });
    }
    case Fn::less:
    case Fn::at_most:
    case Fn::equal: {
      const Value a = value(term[0]);
      const Value b = value(term[1]);
      return term.fn == Fn::equal ? equal(a, b)
                                  : at_most(a + Linear(term.fn == Fn::less ? 1 : 0), b);
    }
    case Fn::any: {
      Automaton found = work_.truth(false);
      for_each_way(term.steps, [&](const Way& way) {
        found = found | (way.holds & test(term[0])).for_some(way.choices);
      });
      return found;
    }
    default: return ~equal(value(term), {});
  }
}

// A range is one variable. If that is not linear, as in 2**k, a range of constants is written out.
void Translator::for_each_way(const std::vector<rules::Step>& steps,
                              const std::function<void(const Way&)>& visit) {
  try {
    walk(steps, {work_.truth(true), {}}, Ranges::as_variables, visit);
  } catch (const Unprovable&) {
    walk(steps, {work_.truth(true), {}}, Ranges::written_out, visit);
  }
}

void Translator::walk(std::span<const rules::Step> steps, const Way& way, Ranges ranges,
                      const std::function<void(const Way&)>& visit) {
  if (way.holds.is_empty()) return;
  if (steps.empty()) return visit(way);
  const rules::Step& step = steps[0];
  const auto go_on = [&](const Automaton& guard, const std::vector<Track>& choices) {
    under(guard, [&] { walk(steps.subspan(1), {way.holds & guard, choices}, ranges, visit); });
  };
  if (step.kind == rules::Step::guard) return go_on(test(*step.value), way.choices);
  std::vector<Value> values =
      step.kind == rules::Step::each ? items(*step.value) : std::vector{value(*step.value)};
  if (step.kind == rules::Step::range) {
    const Value first = values[0];
    const Value last = value(*step.last);
    const Linear span = last.sum - first.sum;
    if (!span.is_constant() ||
        span.constant > (ranges == Ranges::written_out ? longest_unrolled : 0)) {
      std::vector<Track> choices = way.choices;
      const Linear choice = Linear::of(choices.emplace_back(work_.fresh()));
      bind(step.variable, choice);
      return go_on(at_most(first, choice) & at_most(choice, last), choices);
    }
    values.clear();
    for (Word i = 0; i <= span.constant; ++i) values.push_back(first + Linear(i));
  }
  for (const Value& each : values) {
    bind(step.variable, each);
    walk(steps.subspan(1), way, ranges, visit);
  }
}

}  // namespace outplay::proofs
