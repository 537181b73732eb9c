#include "outplay/solutions/shape/extents.hpp"

#include <algorithm>

namespace outplay::solutions::costing {

using rules::Fn;
using rules::Step;
using rules::Term;

namespace {

/// Functions may double a term at each level.
constexpr std::size_t most_parts_measured = 20'000;
constexpr Effort effort_of_part = 200;

Extent constant_extent(const Term& term) {
  if (term.is_text()) return Extent::of_list(Growth(term.text.size()), {});
  if (term.type != Type{}) return Extent::of_list(Growth(), Extent::of_count(Growth()));
  const auto bits = static_cast<Amount>(term.value);
  return term.value >= 0 ? Extent::of_count(Growth(bits))
                         : Extent::of_number(Growth(), Growth(0 - bits));
}

Extent arithmetic_extent(Fn fn, const Extent& a, const Extent& b) {
  const auto of = Extent::of_number;
  const bool are_natural = a.below.constant() == 0U && b.below.constant() == 0U;
  switch (fn) {
    case Fn::add: return of(a.above + b.above, a.below + b.below);
    case Fn::subtract: return of(a.above + b.below, a.below + b.above);
    case Fn::multiply:
      return of(Growth::larger(a.above * b.above, a.below * b.below),
                Growth::larger(a.above * b.below, a.below * b.above));
    case Fn::divide:
      return b.below.constant() == 0U ? of(a.above, a.below) : of(a.size(), a.size());
    case Fn::modulo: return of(b.above, b.below);
    case Fn::least: return of(Growth::smaller(a.above, b.above), Growth::larger(a.below, b.below));
    case Fn::most: return of(Growth::larger(a.above, b.above), Growth::smaller(a.below, b.below));
    case Fn::bit_or:
    case Fn::bit_xor: return of(a.size() + b.size(), are_natural ? Growth() : a.size() + b.size());
    case Fn::index: return a.element();
    default: return {};
  }
}

}  // namespace

Extent Extent::of_list(Growth length, Extent item) {
  return {.length = std::move(length), .item = std::make_shared<const Extent>(std::move(item))};
}

Extent Extent::either(const Extent& a, const Extent& b) {
  Extent both{Growth::larger(a.above, b.above), Growth::larger(a.below, b.below),
              Growth::larger(a.length, b.length)};
  if (a.item && b.item) both.item = std::make_shared<const Extent>(either(*a.item, *b.item));
  if (a.length.constant() == 0U) both.item = b.item;
  if (b.length.constant() == 0U) both.item = a.item;
  return both;
}

Growth Extent::bulk(Type type) const {
  if (type == Type{}) return Growth(1);
  return type.depth == 0
             ? length
             : length * (element().bulk(type.element()) + Growth(type.levels() > 1 ? 1 : 0));
}

Growth Meter::symbol(Symbol it) {
  const auto found = std::find_if(symbols.begin(), symbols.end(),
                                  [&](const Symbol& other) { return other.meaning == it.meaning; });
  const auto index = static_cast<std::size_t>(found - symbols.begin());
  if (found == symbols.end()) symbols.push_back(std::move(it));
  return Growth::of_symbol(index);
}

void Meter::bind(const Term& variable, Extent extent) {
  scope_.push_back({variable.value, variable.text, std::move(extent)});
}

Extent Meter::variable(const Term& term) const {
  const auto found = std::find_if(scope_.rbegin(), scope_.rend(), [&](const Bound& it) {
    return it.reg == term.value && (!it.name || it.name == term.text);
  });
  return found == scope_.rend() ? Extent() : found->extent;
}

std::optional<Growth> Meter::always_within(const TermPtr& term) const {
  const std::optional<Word> most = bare_.ceiling(term);
  return most ? std::optional(Growth(static_cast<Amount>(std::max<Word>(*most, 0)))) : std::nullopt;
}

Growth Meter::span(const TermPtr& first, const TermPtr& last) {
  const Growth widest = measure(last).above + measure(first).below;
  return always_within(shaping::minus(last, first)).value_or(widest) + Growth(1);
}

Turns Meter::enter(const std::vector<Step>& steps) {
  Turns turns;
  for (const Step& step : steps) {
    Growth work;
    Extent it = measure(step.value, work);
    Growth count(1);
    if (step.kind == Step::range) {
      it = Extent::of_number(measure(step.last, work).above, it.below);
      count = span(step.value, step.last);
      // A loop from 1 makes as many turns as its last number says, which matters in an exponent.
      if (step.value->fn == Fn::constant && step.value->value > 0)
        count = Growth::smaller(count, it.above);
    } else if (step.kind == Step::each) {
      count = it.length;
      it = step.value->type.depth == 0 ? Extent::of_list(Growth(1), {}) : it.element();
    }
    turns.work += turns.count * (step.is_loop() ? work + count : work);
    turns.count = turns.count * count;
    if (step.kind != Step::guard) scope_.push_back({step.variable, step.name, std::move(it)});
  }
  return turns;
}

Extent Meter::apply(const Term& term, const Extents& parts, Growth& work) {
  if (term.value < 0 || term.value >= std::ssize(program_.functions) ||
      std::count(open_functions_.begin(), open_functions_.end(), term.value) > 0) {
    work = Growth::unknown();
    return {};
  }
  const rules::Function& function = program_.functions[static_cast<std::size_t>(term.value)];
  for (std::size_t i = 0; i < parts.size() && i < function.parameters.size(); ++i)
    scope_.push_back({function.parameters[i], std::nullopt, parts[i]});
  open_functions_.push_back(term.value);
  Extent result = measure(function.body, work);
  open_functions_.pop_back();
  return result;
}

Extent Meter::measure(const TermPtr& term) {
  Growth work;
  return measure(term, work);
}

Extent Meter::measure(const TermPtr& term, Growth& work) {
  budget_.spend(effort_of_part);
  if (++parts_seen_ > most_parts_measured) {
    work = Growth::unknown();
    return {};
  }
  const std::size_t outer = scope_.size();
  const Turns turns = enter(term->steps);
  Growth each;
  Extents parts;
  for (const TermPtr& part : term->parts) parts.push_back(measure(part, each));
  const auto find = [&]() -> Extent {
    switch (term->fn) {
      case Fn::constant: return constant_extent(*term);
      case Fn::variable: return variable(*term);
      case Fn::less:
      case Fn::at_most:
      case Fn::equal:
      case Fn::negation:
      case Fn::both:
      case Fn::either:
      case Fn::any: return Extent::of_count(Growth(1));
      case Fn::choose: return Extent::either(parts[1], parts[2]);
      case Fn::length: return Extent::of_count(parts[0].length);
      case Fn::let: return parts[0];
      case Fn::call: return call(term, parts, each);
      case Fn::apply: return apply(*term, parts, each);
      case Fn::list: {
        Extent item = parts.empty() ? Extent() : parts[0];
        for (const Extent& part : parts) item = Extent::either(item, part);
        return Extent::of_list(turns.count * Growth(parts.size()), item);
      }
      default:
        return parts.size() == 2 ? arithmetic_extent(term->fn, parts[0], parts[1]) : Extent();
    }
  };
  Extent found = find();
  work += turns.work + (turns.count * each);
  scope_.resize(outer);
  return found;
}

}  // namespace outplay::solutions::costing
