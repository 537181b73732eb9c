#include "outplay/language/logic/term_values.hpp"

#include <algorithm>

#include "outplay/language/front/builtins.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::proofs::reasoning {

using rules::Fn;
using rules::Step;
using rules::Term;

namespace {

constexpr std::size_t most_parts_read = 20'000;

Scope with_binding(const Step& step, Id value, Scope outer) {
  return std::make_shared<const Binding>(
      Binding{step.variable, step.name, value, std::move(outer)});
}

/// Raises a count of open loops while it lives.
class OpenLoops {
 public:
  OpenLoops(Word& count, Word least) : count_(count), before_(count) {
    count = std::max(count, least);
  }
  OpenLoops(const OpenLoops&) = delete;
  OpenLoops& operator=(const OpenLoops&) = delete;
  ~OpenLoops() { count_ = before_; }

 private:
  Word& count_;
  Word before_;
};

}  // namespace

void TermValues::begin_question() { parts_left_ = most_parts_read; }

Id TermValues::variable(const Term& term, const Scope& scope) {
  for (const Binding* it = scope.get(); it != nullptr; it = it->outer.get()) {
    if (it->reg == term.value && (!it->name || *it->name == term.text)) return it->value;
  }
  const auto found = free_.find({term.value, term.text});
  if (found != free_.end()) return found->second;
  const Id unknown = graph.unknown();
  return free_[{term.value, term.text}] = unknown;
}

Id TermValues::value(const TermPtr& pointer, const Scope& scope) {
  if (parts_left_ == 0) return graph.unknown();
  --parts_left_;
  const Term& term = *pointer;
  const auto part = [&](std::size_t i) { return value(term.parts[i], scope); };
  switch (term.fn) {
    case Fn::constant: {
      if (term.type == Type{}) return graph.number(term.value);
      if (term.type == Type{Type::set} && term.value == 0) return graph.node(Op::no_members);
      if (!term.is_text()) return graph.unknown();
      Ids codes;
      for (const char32_t code : code_points(term.text)) codes.push_back(graph.number(code));
      return graph.node(Op::literal, std::move(codes));
    }
    case Fn::variable: return variable(term, scope);
    case Fn::less:
    case Fn::at_most:
    case Fn::equal:
    case Fn::negation:
    case Fn::both:
    case Fn::either:
    case Fn::any: return graph.one_if(test(pointer, scope));
    case Fn::choose: {
      const Ids all{test(term.parts[0], scope), part(1), part(2)};
      return graph.choose(all[0], all[1], all[2]);
    }
    case Fn::length: return graph.length(part(0));
    case Fn::call: return call(term, scope);
    case Fn::list: return list(pointer, scope);
    case Fn::apply: return apply(term, scope);
    case Fn::let: {
      Scope inner = scope;
      for (const Step& step : term.steps) enter(step, 0, inner);
      return value(term.parts[0], inner);
    }
    default: return term.parts.size() == 2 ? arithmetic(term, scope) : graph.unknown();
  }
}

Id TermValues::arithmetic(const Term& term, const Scope& scope) {
  const Id a = value(term.parts[0], scope);
  const Id b = value(term.parts[1], scope);
  const auto shared_bits = [&] {
    return graph.node(Op::call, {std::min(a, b), std::max(a, b)}, rules::builtin_index("bitand"));
  };
  switch (term.fn) {
    case Fn::add: return graph.add(a, b);
    case Fn::subtract: return graph.subtract(a, b);
    case Fn::multiply: return graph.multiply(a, b);
    case Fn::divide: return graph.divide(a, b);
    case Fn::modulo: return graph.modulo(a, b);
    case Fn::least: return graph.least(a, b);
    case Fn::most: return graph.most(a, b);
    case Fn::bit_or: return graph.subtract(graph.add(a, b), shared_bits());
    case Fn::bit_xor: {
      const Id whole = graph.add(a, b);
      return graph.add(whole, shared_bits(), -2);
    }
    case Fn::index: return graph.element(a, b);
    default: return graph.unknown();
  }
}

Id TermValues::test(const TermPtr& pointer, const Scope& scope) {
  const Term& term = *pointer;
  const auto part = [&](std::size_t i) { return test(term.parts[i], scope); };
  if (term.type == Type{Type::set}) return graph.at_least(graph.size_of(value(pointer, scope)), 1);
  if (term.type.levels() > 0) return graph.at_least(graph.length(value(pointer, scope)), 1);
  switch (term.fn) {
    case Fn::negation: return graph.negation(part(0));
    case Fn::both: return graph.all_of({part(0), part(1)});
    case Fn::either: return graph.one_of({part(0), part(1)});
    case Fn::any: return any(pointer, 0, scope);
    case Fn::length: return graph.at_least(value(pointer, scope), 1);
    case Fn::less:
    case Fn::at_most:
    case Fn::equal: {
      const Id a = value(term.parts[0], scope);
      const Id b = value(term.parts[1], scope);
      if (term.fn != Fn::equal) return term.fn == Fn::less ? graph.less(a, b) : graph.at_most(a, b);
      if (term[0].type != Type{Type::set}) return graph.equal(a, b);
      return graph.negation(graph.at_least(graph.size_of(graph.node(Op::differ, {a, b})), 1));
    }
    default: return graph.is_not_zero(value(pointer, scope));
  }
}

Id TermValues::enter(const Step& step, Id n, Scope& scope) {
  if (step.kind == Step::guard) return test(step.value, scope);
  const Id first = value(step.value, scope);
  if (step.kind == Step::local) {
    scope = with_binding(step, first, scope);
    return graph.truth(true);
  }
  if (step.kind == Step::each && graph[first].op != Op::members) {
    const Id item = graph.element(first, n);
    const bool is_text = step.value->type.depth == 0;
    scope = with_binding(step, is_text ? graph.node(Op::literal, {item}) : item, scope);
    return graph.is_index(first, n);
  }
  const Id holds = step.kind == Step::each ? graph.has(graph[first].args[0], n)
                                           : graph.between(first, n, value(step.last, scope));
  scope = with_binding(step, n, scope);
  return holds;
}

/// As `enter`, for a loop that has made `count` turns.
Id TermValues::enter_counted(const Step& step, Id count, Scope& scope) {
  const Id source = value(step.value, scope);
  if (step.kind == Step::range) return enter(step, graph.add(source, count), scope);
  if (graph[source].op != Op::members) return enter(step, count, scope);
  return graph.all_of(
      {graph.is_index(source, count), enter(step, graph.element(source, count), scope)});
}

Id TermValues::turns_of(const Step& loop, const Scope& scope) {
  const Id first = value(loop.value, scope);
  if (loop.kind == Step::each) return graph.length(first);
  return graph.length(graph.node(Op::range, {first, graph.plus(value(loop.last, scope), 1)}));
}

Id TermValues::any(const TermPtr& term, std::size_t first_step, Scope scope) {
  if (first_step == term->steps.size()) return test(term->parts[0], scope);
  if (!term->steps[first_step].is_loop())
    return graph.all_of(
        {enter(term->steps[first_step], 0, scope), any(term, first_step + 1, scope)});
  const Word depth = open_loops_;
  return graph.exists(graph.node(Op::placeholder, {}, depth), [=, this](Id n) {
    const OpenLoops open(open_loops_, depth + 1);
    Scope inner = scope;
    return graph.all_of(
        {enter(term->steps[first_step], n, inner), any(term, first_step + 1, inner)});
  });
}

Id TermValues::list(const TermPtr& term, const Scope& scope) {
  Ids key;
  if (term->steps.empty()) {
    for (const TermPtr& item : term->parts) key.push_back(value(item, scope));
    return graph.node(Op::literal, std::move(key));
  }
  if (term->parts.size() != 1) return graph.unknown();
  const Word depth = open_loops_;
  const Word loops =
      std::count_if(term->steps.begin(), term->steps.end(), std::mem_fn(&Step::is_loop));
  Recipe recipe;
  recipe.turn = [=, this](const std::function<Id(Word)>& count) {
    const OpenLoops open(open_loops_, depth + loops);
    Scope inner = scope;
    Ids tests;
    Word loop = 0;
    for (const Step& step : term->steps)
      tests.push_back(step.is_loop() ? enter_counted(step, count(loop++), inner)
                                     : enter(step, 0, inner));
    return Turn{graph.all_of(tests), value(term->parts[0], inner)};
  };
  // The counts of turns that pass, in dictionary order, and the item for each, make the list.
  const Turn typical = recipe.turn(
      [&](Word loop) { return key.emplace_back(graph.node(Op::placeholder, {}, depth + loop)); });
  key.insert(key.end(), {typical.test, typical.item});
  if (loops == 1 && term->steps[0].is_loop()) recipe.most_turns = turns_of(term->steps[0], scope);
  if (recipe.most_turns && term->steps[0].kind == Step::each)
    recipe.source = value(term->steps[0].value, scope);
  recipe.has_guards = std::any_of(term->steps.begin(), term->steps.end(),
                                  [](const Step& step) { return step.kind == Step::guard; });
  return graph.comprehension(std::move(key), std::move(recipe));
}

const TermValues::Reach& TermValues::reach_of(Word function) {
  if (const auto found = reaches_.find(function); found != reaches_.end()) return found->second;
  Reach reach;
  const auto note = [&](const Term& term) {
    const auto is_it = [&](const rules::Operand& slot) { return term.is_variable(slot.reg); };
    const auto is_noted = [&](const Term* other) { return other->value == term.value; };
    if ((std::any_of(program_.state.begin(), program_.state.end(), is_it) ||
         std::any_of(program_.variables.begin(), program_.variables.end(),
                     [&](const rules::Variable& it) { return is_it(it.slot); })) &&
        std::none_of(reach.variables.begin(), reach.variables.end(), is_noted))
      reach.variables.push_back(&term);
  };
  std::vector<Word> reached{function};
  for (std::size_t i = 0; i < reached.size() && reach.is_known; ++i) {
    const auto index = static_cast<std::size_t>(reached[i]);
    reach.is_known = reached[i] >= 0 && reached[i] < std::ssize(program_.functions) &&
                     program_.functions[index].body != nullptr;
    if (!reach.is_known) break;
    for_each_term(*program_.functions[index].body, [&](const Term& term) {
      graph.budget.spend();
      if (term.fn == Fn::variable) note(term);
      if (term.fn != Fn::apply) return;
      reach.is_recursive = reach.is_recursive || term.value == function;
      if (std::count(reached.begin(), reached.end(), term.value) == 0)
        reached.push_back(term.value);
    });
  }
  return reaches_[function] = std::move(reach);
}

TermPtr TermValues::body_of(const Term& application) {
  const Reach& reach = reach_of(application.value);
  if (!reach.is_known || reach.is_recursive) return nullptr;
  const rules::Function& it = program_.functions[static_cast<std::size_t>(application.value)];
  return it.parameters.size() == application.parts.size() ? it.body : nullptr;
}

Scope TermValues::with_arguments(const Term& application, const Scope& scope) {
  const rules::Function& it = program_.functions[static_cast<std::size_t>(application.value)];
  Scope inner = scope;
  for (std::size_t i = 0; i < it.parameters.size(); ++i) {
    inner = std::make_shared<const Binding>(
        Binding{it.parameters[i], std::nullopt, value(application.parts[i], scope), inner});
  }
  return inner;
}

Id TermValues::apply(const Term& term, const Scope& scope) {
  if (const TermPtr body = body_of(term)) return value(body, with_arguments(term, scope));
  const Reach& reach = reach_of(term.value);
  if (!reach.is_known) return graph.unknown();
  Ids args;
  for (const TermPtr& part : term.parts) args.push_back(value(part, scope));
  for (const Term* used : reach.variables) args.push_back(variable(*used, scope));
  return graph.node(Op::apply, std::move(args), term.value);
}

}  // namespace outplay::proofs::reasoning
