#include "outplay/solutions/prelude.hpp"

#include <algorithm>

namespace outplay::solutions {

using codegen::is_same_variable;

TermPtr key_of(Terms parts) { return codegen::primitive_call("key", {}, std::move(parts)); }

TermPtr new_map(const Terms& key, std::optional<Type> value, bool holds_tests) {
  Terms blanks;
  for (const TermPtr& part : key) blanks.push_back(rules::made({.type = part->type}));
  const TermPtr map =
      codegen::primitive_call(value ? "new map" : "new keys", value.value_or(Type{}), blanks);
  return holds_tests ? in_notation(rules::Notation::truth, map) : map;
}

Prelude::Prelude(Model& model, const proofs::Facts& facts)
    : model_(model), script_(model.script), facts_(facts) {
  for (const rules::Variable& it : model.program.variables) {
    if (it.kind != rules::Declaration::state) constants_.push_back(term_for(it));
  }
}

Prelude::Prelude(Model& model, const proofs::Facts& facts, Terms inputs)
    : model_(model), script_(model.script), facts_(facts), constants_(std::move(inputs)) {
  for (const rules::Variable& it : model.program.variables) done_constants_.insert(it.slot.reg);
}

bool Prelude::is_constant(const Term& term) const {
  std::vector<Step> steps;
  return !contains(term, [&](const Term& it) {
    steps.insert(steps.end(), it.steps.begin(), it.steps.end());
    if (it.fn != Fn::variable) return it.fn == Fn::apply || it.calls("ask");
    return std::none_of(constants_.begin(), constants_.end(),
                        [&](const TermPtr& c) { return is_same_variable(*c, it); }) &&
           std::none_of(steps.begin(), steps.end(),
                        [&](const Step& step) { return step.binds(it); });
  });
}

TermPtr Prelude::kept(const std::string& name, const TermPtr& term, bool is_it_constant) {
  if (!is_it_constant) return term;
  for (const auto& [other, variable] : kept_) {
    if (are_same(other, term)) return variable;
  }
  const TermPtr variable = constants_.emplace_back(script_.variable(name, term->type));
  kept_.emplace_back(term, variable);
  statements += codegen::declared(variable, term);
  return variable;
}

void Prelude::declare_constant(const Term& variable) {
  for (const rules::Variable& it : model_.program.variables) {
    if (it.kind == rules::Declaration::state || !it.first || !variable.is_variable(it.slot.reg) ||
        variable.text != it.name || !done_constants_.insert(variable.value).second)
      continue;
    // It is worked out once as it is, so nothing in it need be taken out.
    const bool was_constant = std::exchange(is_in_constant_, true);
    const TermPtr value = prepared(it.first->term);
    is_in_constant_ = was_constant;
    statements += codegen::declared(rules::made(variable), value);
    kept_.emplace_back(value, rules::made(variable));
  }
}

void Prelude::define_function(const Term& call) {
  if (!done_functions_.insert(call.value).second) return;
  const rules::Function& function = model_.program.functions[call.value];
  const bool was_constant = std::exchange(is_in_constant_, false);
  const TermPtr body = prepared(function.body);
  is_in_constant_ = was_constant;
  statements.push_back(
      {.kind = Statement::function,
       .target = codegen::applied_to(rules::made(call), {}),
       .body = codegen::returned(body),
       .signature = {.parameters = function.parameter_terms, .gives_test = gives_truth(*body)}});
}

TermPtr Prelude::prepared(const TermPtr& term) {
  if (term->fn == Fn::variable) declare_constant(*term);
  if (term->fn == Fn::apply && term->value >= 0) define_function(*term);
  if (term->parts.empty()) return term;
  Term copy = *term;
  if (term->fn != Fn::let)
    copy.steps = indexed(term->steps, term->fn == Fn::any ? term->parts[0].get() : nullptr);
  const bool is_whole = !is_in_constant_ && is_constant(copy);
  const bool was_constant = std::exchange(is_in_constant_, is_in_constant_ || is_whole);
  copy = changed(std::move(copy), [&](const TermPtr& part) { return prepared(part); });
  is_in_constant_ = was_constant;
  TermPtr whole = rules::made(std::move(copy));
  if (whole->fn == Fn::call && whole->builtin().name.starts_with("graph.")) {
    if (TermPtr other = on_graph(*whole)) return other;
  }
  if (is_in_constant_) return whole;
  // The length of the only list is n, as in the heading.
  const auto is_list = [](const Model::Input& it) { return it.outside->type.levels() > 0; };
  if (whole->fn == Fn::length && (*whole)[0].fn == Fn::variable && is_whole &&
      !model_.users_names.contains("n") && model_.input_of((*whole)[0]) != nullptr &&
      std::count_if(model_.inputs.begin(), model_.inputs.end(), is_list) == 1)
    return kept("n", whole, true);
  if (is_whole) return hoisted(whole);
  const auto is_constant_list = [&](const Term& it) {
    return it.fn == Fn::variable && is_constant(it);
  };
  if (whole->calls("sum") && (*whole)[0].calls("list.slice") && is_constant_list((*whole)[0][0]))
    return sum_of_slice((*whole)[0]);
  if (whole->calls("list.has") && is_constant_list((*whole)[0]) &&
      whole->parts[1]->type.base != Type::set)
    return among_keys(whole->parts[0], whole->parts[1]);
  return whole->calls("primes") ? primes_up_to(whole) : whole;
}

std::vector<Step> Prelude::prepared(const std::vector<Step>& steps) {
  return rules::changed({.steps = indexed(steps, nullptr)},
                        [&](const TermPtr& it) { return prepared(it); })
      .steps;
}

Block Prelude::prepared(Block block) {
  for (Statement& it : block) {
    if (it.kind == Statement::know) continue;
    // A list that is to be changed is nobody else's.
    const bool is_own =
        it.kind == Statement::declare && it.value->fn == Fn::list && is_constant(*it.value);
    const bool was_constant = std::exchange(is_in_constant_, is_own);
    it.steps = prepared(it.steps);
    if (it.value) it.value = prepared(it.value);
    if (it.kind == Statement::assign || it.kind == Statement::append)
      it.target = prepared(it.target);
    is_in_constant_ = was_constant;
    it.body = prepared(std::move(it.body));
    it.otherwise = prepared(std::move(it.otherwise));
  }
  return block;
}

TermPtr Prelude::hoisted(const TermPtr& term) {
  for (const auto& [other, variable] : kept_) {
    if (are_same(other, term)) return variable;
  }
  const bool is_short = term->fn == Fn::list && term->type == rules::integers &&
                        term->steps.empty() && term->parts.size() <= most_listed_in_place;
  const bool takes_long = contains(*term, [](const Term& it) {
    return it.fn == Fn::any || (it.fn == Fn::list && !it.parts.empty()) ||
           (it.fn == Fn::call && (it.type.levels() > 0 || it[0].type.levels() > 0) &&
            !it.calls("text.at"));
  });
  const bool is_piece = term->calls("range") || term->calls("list.slice") ||
                        term->calls("list.compare") || term->calls("set.list");
  if (!takes_long || is_short || is_piece || !facts_.is_safe(term)) {
    const bool has_parts_to_take = term->steps.empty() && !is_short;
    return has_parts_to_take ? rules::made(changed(*term,
                                                   [&](const TermPtr& it) {
                                                     return it->parts.empty() ? it : hoisted(it);
                                                   }))
                             : term;
  }
  const bool is_of_one_name =
      term->fn == Fn::call && term->builtin().has_name() && (*term)[0].fn == Fn::variable;
  return kept(is_of_one_name ? fmt::format("{}_{}", term->builtin().function(), (*term)[0].text)
              : term->type.levels() > 0 ? "listed"
                                        : "fixed",
              term, true);
}

TermPtr Prelude::sum_of_slice(const Term& slice) {
  const TermPtr list = slice.parts[0];
  const TermPtr sums = kept("sums", script_.term("running_sums(a)", {{"a", list}}), true);
  const TermPtr end = codegen::primitive_call(
      "at most", {}, {slice.parts[2], script_.term("len(a)", {{"a", list}})});
  const Script::Arguments names{
      {"sums", sums},
      {"end", end},
      {"first", codegen::primitive_call("at most", {}, {slice.parts[1], end})}};
  return script_.term(slice[1].is_number(0) ? "sums[end]" : "sums[end] - sums[first]", names);
}

TermPtr Prelude::primes_up_to(const TermPtr& call) {
  for (std::size_t i = 0; i < bounded.size(); ++i) {
    if (!is_same_variable((*call)[0], *bounded[i])) continue;
    const TermPtr all =
        kept("primes", script_.term("primes(n)", {{"n", prepared(bounds[i])}}), true);
    return codegen::primitive_call("up to", rules::integers, {all, call->parts[0]});
  }
  return call;
}

}  // namespace outplay::solutions
