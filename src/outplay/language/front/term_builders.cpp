#include "outplay/language/front/term_builders.hpp"

#include "outplay/language/front/checker.hpp"

namespace outplay::rules {
namespace {

TermPtr set_of(const std::vector<Word>& members) {
  constexpr Type type{Type::set};
  if (members.size() > most_added_members) return call_of("set", type, {list_of(members)});
  TermPtr all = made({.type = type});
  for (const Word member : members) all = call_of("set.add", type, {all, numeral(member)});
  return all;
}

/// From the left, as it would be read.
TermPtr chained(Fn fn, const TermPtr& a, const TermPtr& b) {
  return b->fn == fn ? combined(fn, chained(fn, a, b->parts[0]), b->parts[1]) : combined(fn, a, b);
}

}  // namespace

TermPtr in_notation(Notation notation, const TermPtr& term) {
  Term copy = *term;
  copy.notation = notation;
  return made(std::move(copy));
}

TermPtr numeral(Word n) { return made({.value = n}); }

TermPtr truth(bool holds) { return made({.value = holds ? 1 : 0, .notation = Notation::truth}); }

bool is_truth(const TermPtr& term, bool holds) {
  return term->notation == Notation::truth && (term->value != 0) == holds;
}

TermPtr variable(std::string name, Type type) {
  return made({.fn = Fn::variable, .type = type, .text = std::move(name)});
}

TermPtr combined(Fn fn, TermPtr a, TermPtr b) {
  return made({.fn = fn, .parts = {std::move(a), std::move(b)}});
}

TermPtr combined(Fn fn, const std::vector<TermPtr>& all) {
  const bool is_call = fn == Fn::least || fn == Fn::most || fn == Fn::bit_xor;
  TermPtr whole = all.at(0);
  for (std::size_t i = 1; i < all.size(); ++i) {
    whole = combined(fn, whole, all[i]);
    if (is_call) whole = in_notation(i == 1 ? Notation::call : Notation::longer_call, whole);
  }
  return whole;
}

TermPtr call_of(std::string_view builtin, Type type, std::vector<TermPtr> arguments) {
  return made({Fn::call, type, builtin_index(builtin), std::move(arguments)});
}

TermPtr list_of(const std::vector<Word>& numbers) {
  Term list{Fn::list, integers};
  for (const Word n : numbers) list.parts.push_back(numeral(n));
  return made(std::move(list));
}

TermPtr compared(TermPtr a, Relation relation, TermPtr b) {
  const auto turned = [&](Fn fn) { return in_notation(Notation::turned, combined(fn, b, a)); };
  switch (relation) {
    case Relation::less: return combined(Fn::less, a, b);
    case Relation::at_most: return combined(Fn::at_most, a, b);
    case Relation::greater: return turned(Fn::less);
    case Relation::at_least: return turned(Fn::at_most);
    case Relation::unequal: return negated(combined(Fn::equal, a, b));
    default: return combined(Fn::equal, a, b);
  }
}

TermPtr membership(const TermPtr& x, const std::vector<Word>& members, bool is_in) {
  if (members.empty()) return truth(!is_in);
  const TermPtr has = members.size() == 1 ? combined(Fn::equal, x, numeral(members[0]))
                                          : call_of("set.has", {}, {set_of(members), x});
  return is_in ? has : negated(has);
}

TermPtr negated(TermPtr test) { return made({.fn = Fn::negation, .parts = {std::move(test)}}); }

TermPtr both(const TermPtr& a, const TermPtr& b) {
  if (is_truth(a, true) || is_truth(b, false)) return b;
  if (is_truth(b, true) || is_truth(a, false)) return a;
  return chained(Fn::both, a, b);
}

TermPtr either(const TermPtr& a, const TermPtr& b) {
  if (is_truth(a, false) || is_truth(b, true)) return b;
  if (is_truth(b, false) || is_truth(a, true)) return a;
  return chained(Fn::either, a, b);
}

TermPtr chosen(const TermPtr& yes, const TermPtr& test, const TermPtr& no) {
  if (are_same(yes, no) || is_truth(test, false)) return no;
  if (is_truth(test, true)) return yes;
  return made({.fn = Fn::choose, .type = yes->type, .parts = {test, yes, no}});
}

TermPtr xor_over(const TermPtr& value, const std::string& x, const TermPtr& list) {
  const Step loop{.kind = Step::each, .value = list, .name = x};
  if (loop.binds(*value)) return call_of("xor", {}, {list});
  const Term values{.fn = Fn::list,
                    .type = integers,
                    .parts = {value},
                    .steps = {loop},
                    .notation = Notation::call};
  return call_of("xor", {}, {made(values)});
}

Step step_for(Step::Kind kind, const TermPtr& variable, TermPtr value, TermPtr last) {
  return {kind, std::move(value), static_cast<Register>(variable->value), std::move(last),
          variable->text};
}

Step local_step(const TermPtr& variable, TermPtr value) {
  return step_for(Step::local, variable, std::move(value));
}

TermPtr term_of(std::string_view pattern, const std::vector<Argument>& arguments) {
  Program program{.source = {"a pattern", std::string(pattern)}};
  Checker check(program);
  for (const auto& [name, term] : arguments) check.scope.push_back({name, term});
  return check.value(parse_expression(program.source));
}

}  // namespace outplay::rules
