#include "outplay/language/logic/translator.hpp"

#include <bit>

#include "outplay/core/wording.hpp"
#include "outplay/language/run/instance.hpp"

namespace outplay::proofs {

using rules::Fn;
using rules::Term;
using rules::Word;

namespace {

constexpr Word longest_unrolled = 1000;
constexpr unsigned and_bits = 0b1000;
constexpr unsigned or_bits = 0b1110;
constexpr unsigned xor_bits = 0b0110;

[[noreturn]] void not_linear(std::string_view what) {
  throw Unprovable{fmt::format("{} is outside linear arithmetic", what)};
}

Track track_of(const Value& value) { return value.sum.factors.begin()->first; }

bool is_track(const Value& value) {
  return !value.sum.is_constant() && value.sum == Linear::of(track_of(value));
}

/// Is it a call of `popcount` or `bit_length`?
bool counts_digits(const Term& term) { return term.calls("popcount") || term.calls("bit_length"); }

}  // namespace

Value operator+(Value a, const Value& b) {
  a.sum = a.sum + b.sum;
  a.own.insert(b.own.begin(), b.own.end());
  std::erase_if(a.own, [&](const auto& own) { return !a.sum.factors.contains(own.first); });
  a.is_power_of_two = false;
  return a;
}

Value operator*(Value a, std::int64_t factor) {
  a.sum = a.sum * factor;
  return a + Value();
}

Translator::Translator(const rules::Program& program, Workspace& work, Automaton where)
    : work_(work), constants_(work.budget), arena_(constants_, work.budget) {
  constants_.words = program.literals;
  guards_.push_back(std::move(where));
}

template <class Work>
auto Translator::under(const Automaton& guard, Work work) {
  // A failure leaves guards behind, which whoever goes on after it must drop.
  guards_.push_back(guard);
  auto result = work();
  guards_.pop_back();
  return result;
}

void Translator::bind(const rules::Operand& variable, const Datum& datum) {
  bind(variable.reg, Linear(rules::store_datum(arena_, datum, variable.type)));
}

Automaton Translator::closed(Automaton automaton, const Value& value) {
  for (const auto& [track, definition] : value.own)
    automaton = (automaton & *definition).for_some({track});
  return automaton;
}

Automaton Translator::at_most(const Value& a, const Value& b) const {
  const Value gap = a - b;
  return closed(Automaton::not_positive(gap.sum, work_.budget), gap);
}

Automaton Translator::equal(const Value& a, const Value& b) const {
  const Value gap = a - b;
  return closed(Automaton::zero(gap.sum, work_.budget), gap);
}

Value Translator::defined(const std::function<Automaton(Track)>& relation) {
  const Track track = work_.fresh();
  Value result(Linear::of(track));
  result.own[track] = std::make_shared<const Automaton>(relation(track));
  return result;
}

Value Translator::either(const Automaton& test, const Value& yes, const Value& no) {
  if (test.is_empty()) return no;
  if ((~test).is_empty()) return yes;
  return defined([&](Track t) {
    return (test & equal(Linear::of(t), yes)) | (equal(Linear::of(t), no) - test);
  });
}

Value Translator::indicator(const Automaton& test) { return either(test, Linear(1), Linear(0)); }

Value Translator::magnitude(const Value& value) {
  return either(at_most({}, value), value, value * -1);
}

Value Translator::on_track(const Value& value) {
  return is_track(value) ? value : defined([&](Track t) { return equal(Linear::of(t), value); });
}

Value Translator::bitwise(const Value& a, const Value& b, unsigned truth) {
  if (a.sum.is_constant() && b.sum.is_constant()) {
    const Word x = a.sum.constant;
    const Word y = b.sum.constant;
    return Linear(truth == and_bits ? x & y : truth == or_bits ? x | y : x ^ y);
  }
  const Value x = on_track(a);
  const Value y = on_track(b);
  if (x.sum == y.sum) return truth == xor_bits ? Value() : x;
  return defined([&](Track t) {
    const auto step = [&](std::int64_t broken, Automaton::Letter letter) {
      const bool fits = broken == 0 && ((truth >> (letter % 4)) & 1) == letter / 4;
      return Automaton::Step{fits ? 0 : 1, fits};
    };
    return closed({{track_of(x), track_of(y), t}, 0, step, work_.budget}, x + y);
  });
}

Word Translator::constant(const Term& term) {
  const Value found = value(term);
  if (!found.sum.is_constant()) not_linear("a list, text or set that changes");
  return found.sum.constant;
}

Value Translator::divided(const Value& a, const Value& b) {
  const Word d = b.sum.constant;
  if (!b.sum.is_constant() || d <= 0) not_linear("division by a variable");
  if (const Word n = a.sum.constant; a.sum.is_constant())
    return Linear((n / d) - (n % d < 0 ? 1 : 0));
  return defined([&](Track t) {
    const Value rest = a - (Linear::of(t) * d);
    return closed(at_most({}, rest.sum) & at_most(rest.sum, Linear(d - 1)), rest);
  });
}

/// The number of ones, or of digits, modulo a number. The state holds the count so far and, for the
/// length, how many digits have been read.
Value Translator::counted_digits(const Value& number, bool ones_only, std::int64_t modulus) {
  const Value x = on_track(magnitude(number));
  Value result;
  for (std::int64_t wanted = 1; wanted < modulus; ++wanted) {
    const auto step = [&](std::int64_t state, Automaton::Letter one) {
      const std::int64_t count = state % modulus;
      const std::int64_t read = ones_only ? 0 : ((state / modulus) + 1) % modulus;
      const std::int64_t next = one == 0 ? count : ones_only ? (count + 1) % modulus : read;
      return Automaton::Step{(read * modulus) + next, one == 0 && count == wanted};
    };
    result = either(closed({{track_of(x)}, 0, step, work_.budget}, x), Linear(wanted), result);
  }
  return result;
}

Value Translator::remainder(const Term& term) {
  const Value m = value(term[1]);
  const Word d = m.sum.is_constant() ? m.sum.constant : 0;
  if (d > 0 && d <= 16 && counts_digits(term[0]))
    return counted_digits(value(term[0][0]), term[0].calls("popcount"), d);
  const Value a = value(term[0]);
  if (d > 0 && a.sum.is_constant()) return a - (divided(a, m) * d);
  if (m.is_power_of_two || std::has_single_bit(static_cast<std::uint64_t>(std::max<Word>(d, 0))))
    return bitwise(a, m - Linear(1), and_bits);
  if (d > 0) {
    return defined([&](Track t) {
      const Linear rest = Linear::of(t);
      return closed(Automaton::multiple(a.sum - rest, d, work_.budget) & at_most({}, rest) &
                        at_most(rest, Linear(d - 1)),
                    a);
    });
  }
  if (!takes_remainders || !is_track(a) || !a.own.empty() || !m.own.empty())
    not_linear("a variable modulus");
  for (const Workspace::Remainder& known : work_.remainders) {
    if (known.number == track_of(a) && known.modulus == m.sum) return Linear::of(known.track);
  }
  work_.remainders.push_back({track_of(a), m.sum, work_.fresh()});
  return Linear::of(work_.remainders.back().track);
}

Value Translator::arithmetic(const Term& term) {
  const Value a = value(term[0]);
  const Value b = value(term[1]);
  switch (term.fn) {
    case Fn::add: return a + b;
    case Fn::subtract: return a - b;
    case Fn::divide: return divided(a, b);
    case Fn::least: return either(at_most(a, b), a, b);
    case Fn::most: return either(at_most(a, b), b, a);
    case Fn::bit_or: return bitwise(a, b, or_bits);
    case Fn::bit_xor: return bitwise(a, b, xor_bits);
    default:
      if (!a.sum.is_constant() && !b.sum.is_constant()) not_linear("a product of variables");
      return a.sum.is_constant() ? b * a.sum.constant : a * b.sum.constant;
  }
}

Value Translator::folded_call(const Term& term, const std::vector<Value>& arguments) {
  std::array<Word, 3> words{};
  for (std::size_t i = 0; i < arguments.size(); ++i) words.at(i) = arguments[i].sum.constant;
  try {
    return Linear(rules::builtins()[static_cast<std::size_t>(term.value)].run(
        {arena_, words[0], words[1], words[2], term[0].type.levels()}));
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
      return (equal(bitwise(p, p - Linear(1), and_bits), {}) - at_most(p, x)) &
             (at_most(p, x * 2) | equal(p, Linear(1)));
    });
    power.is_power_of_two = true;
    return power;
  }
  std::vector<Value> given;
  given.reserve(term.parts.size());
  for (const rules::TermPtr& part : term.parts) given.push_back(value(*part));
  if (std::all_of(given.begin(), given.end(), [](const Value& v) { return v.sum.is_constant(); }))
    return folded_call(term, given);
  if (term.calls("abs")) return magnitude(given[0]);
  if (term.calls("bitand")) return bitwise(given[0], given[1], and_bits);
  if ((term.calls("<<") || term.calls(">>")) && given[1].sum.is_constant() &&
      static_cast<std::uint64_t>(given[1].sum.constant) < 62) {
    const Word factor = Word{1} << given[1].sum.constant;
    return term.calls("<<") ? given[0] * factor : divided(given[0], Linear(factor));
  }
  if (term.calls("set.has") ||
      (term.calls("list.count") && given[2].sum == Linear(1) && term[1].type == Type{})) {
    Automaton found = work_.truth(false);
    for (const Value& item : items(term[0])) found = found | equal(item, given[1]);
    return indicator(found);
  }
  const std::string_view name = rules::builtins()[static_cast<std::size_t>(term.value)].name;
  not_linear(fmt::format("'{}'", name.substr(name.find('.') + 1)));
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
    return (table & equal(place, index)).for_some({track_of(place)});
  });
}

Value Translator::list(const Term& term) {
  std::vector<Word> words;
  walk(term.steps, {work_.truth(true), {}}, true, [&](const Way& way) {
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
  const std::vector<Automaton> guards = guards_;
  try {
    walk(steps, {work_.truth(true), {}}, false, visit);
  } catch (const Unprovable&) {
    guards_ = guards;
    walk(steps, {work_.truth(true), {}}, true, visit);
  }
}

void Translator::walk(std::span<const rules::Step> steps, const Way& way, bool unrolls,
                      const std::function<void(const Way&)>& visit) {
  if (way.holds.is_empty()) return;
  if (steps.empty()) return visit(way);
  const rules::Step& step = steps[0];
  const auto go_on = [&](const Automaton& guard, const std::vector<Track>& choices) {
    under(guard, [&] {
      walk(steps.subspan(1), {way.holds & guard, choices}, unrolls, visit);
      return true;
    });
  };
  if (step.kind == rules::Step::guard) return go_on(test(*step.value), way.choices);
  std::vector<Value> values =
      step.kind == rules::Step::each ? items(*step.value) : std::vector{value(*step.value)};
  if (step.kind == rules::Step::range) {
    const Value first = values[0];
    const Value last = value(*step.last);
    const Linear span = last.sum - first.sum;
    if (!span.is_constant() || span.constant > (unrolls ? longest_unrolled : 0)) {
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
    walk(steps.subspan(1), way, unrolls, visit);
  }
}

}  // namespace outplay::proofs
