#include <algorithm>

#include "outplay/language/emit/lowering.hpp"

namespace outplay::codegen {

void Lowering::write(const Block& statements) {
  for (const Statement& it : statements) {
    results_.clear();
    if (!has_left_) write(it, statements);
  }
}

void Lowering::write(const Statement& it, const Block& around) {
  const Uses body_uses = [&](const Term& variable) { return uses(it.body, variable); };
  Exit* const outer = it.kind == Statement::branch ? exit_ : std::exchange(exit_, nullptr);
  switch (it.kind) {
    case Statement::declare: declare(it, changes(around, *it.target)); break;
    case Statement::assign: store(it); break;
    case Statement::append:
      if (is_primitive(*it.target, "get")) {
        out_.say("map append",
                 {value(it.target->parts[0]), value(it.target->parts[1]), usual_value(it.value)});
      } else {
        append(value(it.target), value(it.value));
      }
      break;
    case Statement::perform: out_.say("perform", {value(it.value)}); break;
    case Statement::branch: write_branch(it, false); break;
    case Statement::repeat: write_repeat(it); break;
    case Statement::within:
      if (it.value) once_within(it.steps, body_uses, test(it.value), [&] { write(it.body); });
      if (!it.value) within(it.steps, body_uses, [&](Int128) { write(it.body); });
      break;
    case Statement::ascend:
    case Statement::descend: sweep(it); break;
    case Statement::give: write_return(it.value); break;
    case Statement::leave:
    case Statement::skip:
      out_.say(it.kind == Statement::leave ? "break" : "continue");
      has_left_ = true;
      break;
    case Statement::function: define(it); break;
    case Statement::know:
      if (facts_) facts_->assume(it.value);
      break;
    case Statement::comment: it.text.empty() ? out_.gap() : out_.say("comment", {{it.text}}); break;
  }
  exit_ = outer;
}

void Lowering::declare(const Statement& it, bool may_change) {
  const Step step = local_step(it.target, it.value);
  // A list that statements build needs no second name.
  const bool is_built = it.value->fn == Fn::list && !it.value->steps.empty() && !step.name.empty();
  const bool is_fixed = !may_change && is_steady(*it.value);
  Code variable = is_built ? list(*it.value, step.name) : is_fixed ? local(step) : value(it.value);
  if (is_built ? variable.holding != Code::place : !is_fixed)
    variable = out_.let(step.name, out_.narrowed(variable), may_change);
  if (may_change && !variable.is_array) {
    variable.bounds = variable.base == Code::test ? Bounds{0, 1} : any_word;
    variable.longest = longest_list;
  }
  const auto is_own = [](const Term& part) { return part.fn == Fn::apply && part.value < 0; };
  // What is read is an input, of which things are known already.
  if (facts_ && !contains(*it.value, is_reading))
    facts_->enter(is_fixed && !contains(*it.value, is_own) ? step : unknown_value(it.target));
  variables_.push_back({it.target, variable, may_change});
}

void Lowering::write_repeat(const Statement& it) {
  Code holds;
  if (!out_.aside([&] { scoped([&] { holds = test(it.value); }); }).lines.empty()) {
    const Block leaving = if_else(rules::negated(it.value), {{Statement::leave}});
    return write_repeat({Statement::repeat, nullptr, rules::truth(true), {}, leaving + it.body});
  }
  block(holds.is_constant ? out_.first_of({"forever", "while"}) : "while", {holds},
        [&] { write(it.body); });
}

/// With `continues`, the block of the branch before it is still open.
void Lowering::write_branch(const Statement& it, bool continues) {
  const Statement::Kind last = it.body.empty() ? Statement::comment : it.body.back().kind;
  if (it.otherwise.empty() && !continues) {
    // A search that ends the function needs no flag.
    if (it.value->fn == Fn::any && last == Statement::give && !out_.language.has("any")) {
      std::vector<Step> steps = it.value->steps;
      steps.push_back({Step::guard, it.value->parts[0]});
      return write(inside(steps, it.body));
    }
    guarded(it.value, [&] { write(it.body); });
    if (last == Statement::give || last == Statement::leave || last == Statement::skip)
      assume(rules::negated(it.value));
    return;
  }
  Code holds;
  const Writer::Aside statements = out_.aside([&] { scoped([&] { holds = test(it.value); }); });
  const bool nests = continues && !statements.lines.empty();
  if (nests) out_.open_else("else");
  if (!continues || nests) out_.paste(statements);
  continues && !nests ? out_.open_else("else if", {holds}) : out_.open("if", {holds});
  scoped([&] {
    assume(it.value);
    write(it.body);
  });
  const bool has_body_left = std::exchange(has_left_, false);
  scoped([&] {
    assume(rules::negated(it.value));
    if (it.otherwise.size() == 1 && it.otherwise[0].kind == Statement::branch)
      return write_branch(it.otherwise[0], true);
    if (!it.otherwise.empty()) out_.open_else("else");
    write(it.otherwise);
    out_.close();
  });
  has_left_ = has_left_ && has_body_left;
  if (nests) out_.close();
}

void Lowering::write_return(const TermPtr& result) {
  const Signature& signature = function_->signature;
  const bool is_pair = is_primitive(*result, "pair");
  const TermPtr first = is_pair ? result->parts[0] : result;
  if (first->fn == Fn::choose && !is_pair && !out_.language.has("choose"))
    return write(if_else(first->parts[0], returned(first->parts[1])) + returned(first->parts[2]));
  Callee& own = unit_.callees.at(function_->target->value);
  Code found = is_primitive(*result, "deeply") ? value(result)
               : signature.gives_test          ? test(first)
               : first->type == Type{}         ? number(first)
                                               : usual_value(first);
  if (found.is_wide) throw TooLarge();
  if (!out_.follows_the_rules) own.result.bounds = found.bounds;
  // A function's own variable is handed over as it is.
  const Variable* variable = first->fn == Fn::variable ? find(*first) : nullptr;
  if (variable != nullptr && variable->changes) found.holding = Code::temporary;
  if (own.result.is_foreign) found = out_.fill("to foreign", {found});
  if (own.result.is_short) found = out_.shortened(found);
  if (is_pair) {
    Code second = value(result->parts[1]);
    second.holding = Code::temporary;
    found = out_.fill("pair", {found.is_number() ? as_usual(found) : found, second});
  }
  out_.say(out_.names.size() == 2 ? out_.first_of({"last return", "return"}) : "return", {found});
  has_left_ = true;
}

}  // namespace outplay::codegen
