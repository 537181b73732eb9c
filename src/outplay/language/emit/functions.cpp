// Functions. One that is inside another stays there if the language has closures; otherwise it
// moves out, and takes what it uses of the outer one as further parameters.

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/language/emit/lowering.hpp"

namespace outplay::codegen {
namespace {

/// Is the list only measured, indexed and gone through?
bool is_only_read(const Block& body, const Term& list) {
  int other_uses = 0;
  const auto excuse = [&](const TermPtr& it) { other_uses -= is_same_variable(*it, list) ? 1 : 0; };
  const auto excuse_loops = [&](const std::vector<Step>& steps) {
    for (const Step& step : steps) {
      if (step.kind == Step::each) excuse(step.value);
    }
  };
  for_each_statement(body, [&](const Statement& it) { excuse_loops(it.steps); });
  for_each_term(body, [&](const Term& it) {
    other_uses += is_same_variable(it, list) ? 1 : 0;
    excuse_loops(it.steps);
    if (it.fn == Fn::length || it.fn == Fn::index) excuse(it.parts[0]);
  });
  return other_uses == 0;
}

std::string text_of(const std::vector<Writer::Line>& lines) {
  std::string text;
  for (const Writer::Line& line : lines) {
    if (&line != lines.data()) text += '\n';
    if (!line.text.empty()) text += std::string(line.depth, '\t') + line.text;
  }
  return text;
}

}  // namespace

Code Lowering::invoke(const Callee& callee, std::vector<Code> arguments) {
  std::vector<bool> may_change(arguments.size());
  if (callee.changes_first) may_change[0] = true;
  for (const auto& [variable, changes] : callee.shared) {
    if (arguments.size() == callee.parameters.size()) break;
    arguments.push_back(value(variable));
    may_change.push_back(changes);
  }
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Code& wanted = callee.parameters[i];
    Code& given = arguments[i];
    if (may_change[i]) {
      if (given.holding != Code::reference && out_.language.has("lend to change"))
        given = out_.fill("lend to change", {given});
    } else if (wanted.is_number()) {
      given = out_.narrowed(out_.as_number(given));
      if (wanted.is_short && !out_.language.has("shortens by itself"))
        given = out_.shortened(given);
    } else if (!wanted.is_scalar()) {
      given = out_.lent(wanted.is_array || !wanted.type.empty() ? given : as_usual(given));
    }
  }
  return callee.result.worded(
      {fmt::format("{}({})", callee.result.text, listed_codes(arguments).text)}, Code::temporary);
}

const Callee& Lowering::helper(const Statement& function) {
  if (!unit_.callees.contains(function.target->value))
    Lowering(unit_, std::nullopt).define(function);
  return unit_.callees.at(function.target->value);
}

std::vector<std::pair<TermPtr, bool>> Lowering::captured_by(const Statement& function) const {
  std::vector<std::pair<TermPtr, bool>> all;
  const std::vector<TermPtr>& own = function.signature.parameters;
  for (const Variable& outer : variables_) {
    const auto is_it = [&](const TermPtr& it) { return is_same_variable(*it, *outer.term); };
    if (&outer != find(*outer.term) || std::any_of(own.begin(), own.end(), is_it)) continue;
    bool is_used = uses(function.body, *outer.term);
    bool may_change = changes(function.body, *outer.term);
    for_each_term(function.body, [&](const Term& call) {
      if (call.fn != Fn::apply || !unit_.callees.contains(call.value)) return;
      for (const auto& [shared, changes] : unit_.callees.at(call.value).shared) {
        is_used = is_used || is_it(shared);
        may_change = may_change || (changes && is_it(shared));
      }
    });
    if (is_used) all.emplace_back(outer.term, may_change);
  }
  return all;
}

Code Lowering::parameter(const Statement& function, const TermPtr& variable) {
  const Signature::Role role = function.signature.role;
  Code made = usual(variable->type);
  const bool is_input = role != Signature::inner || !out_.follows_the_rules;
  if (const auto input = unit_.inputs.find(variable->text);
      is_input && input != unit_.inputs.end()) {
    if (!out_.follows_the_rules || role == Signature::leetcode) made.bounds = input->second.bounds;
    // An input's floor may be only the usual one. Where a sign matters, `facts_` has the stated
    // one.
    if (out_.follows_the_rules && role == Signature::leetcode)
      made.bounds.low = -made.bounds.magnitude();
    made.longest = input->second.longest;
  }
  const bool is_list = made.depth > (made.base == Code::letter ? 1 : 0);
  if (role == Signature::leetcode && made.base == Code::number &&
      made.bounds.magnitude() <= INT32_MAX) {
    made.is_short = out_.language.has("type short");
    made.is_foreign = out_.language.has("type foreign");
  }
  made.is_array = role != Signature::inner && is_list &&
                  (out_.language.has("type array") || made.is_short || made.is_foreign);
  if (role != Signature::inner || !made.is_number() || variable->type != Type{} || !facts_ ||
      !out_.follows_the_rules || !out_.language.has("type short"))
    return made;
  const TermPtr limit = rules::numeral(static_cast<rules::Word>(2 * longest_list));
  if (facts_->proves(
          unit_.script.term("-1 <= x and x <= limit", {{"x", variable}, {"limit", limit}}))) {
    made.is_short = true;
    made.bounds = {-1, 2 * longest_list};
  }
  return made;
}

std::string Lowering::declaration(const Code& parameter, bool changes, Signature::Role role) {
  if (out_.language.has("untyped") && role == Signature::inner) return parameter.text;
  Code element = parameter;
  --element.depth;
  const bool is_list = parameter.type.empty() && parameter.depth > 0 && !parameter.is_text();
  const std::string way = role == Signature::leetcode ? "LeetCode's "
                          : changes                   ? "changed "
                                                      : "lent ";
  const std::string kind = parameter.is_text() ? "text" : is_list ? "list" : "map";
  const Code type = out_.type_of(parameter);
  const bool has_way = !parameter.is_scalar() && out_.language.has(way + kind);
  return out_
      .fill("parameter",
            {has_way ? out_.fill(way + kind, {type, is_list ? out_.type_of(element) : type}) : type,
             parameter})
      .text;
}

Code Lowering::converted(const Code& given, const std::string& name) {
  if (given.is_scalar()) return out_.let(name, as_usual(given));
  const auto depth = static_cast<std::uint8_t>(given.depth - (given.base == Code::letter ? 1 : 0));
  Code made = collected(name, {given.base == Code::letter ? Type::text : Type::integer, depth},
                        [&](const Visit& visit) { go_through(given, "item", visit); });
  made.bounds = given.bounds;
  return made;
}

void Lowering::define(const Statement& function) {
  const Signature& signature = function.signature;
  // Several outer functions may each have their own copy of it.
  unit_.callees.erase(function.target->value);
  const std::vector<std::pair<TermPtr, bool>> captured = captured_by(function);
  const bool is_closure = !captured.empty() && out_.language.has("closure");
  const bool is_helper = !facts_;

  Callee& callee = unit_.callees[function.target->value];
  bool gives_something = false;
  const std::function<void(const Block&)> look_for_return = [&](const Block& statements) {
    for (const Statement& it : statements) {
      gives_something = gives_something || it.kind == Statement::give;
      if (it.kind != Statement::function) look_for_return(it.body + it.otherwise);
    }
  };
  look_for_return(function.body);
  callee.result = signature.gives_test ? out_.truth(false) : usual(function.target->type);
  if (signature.gives_test) callee.result.bounds = {0, 1};
  if (!gives_something) callee.result.base = Code::nothing;
  if (signature.role == Signature::leetcode && signature.gives_int) {
    callee.result.is_short = out_.language.has("type short");
    callee.result.is_foreign = out_.language.has("type foreign");
  }
  if (signature.second) {
    const Code first = signature.role == Signature::inner && out_.language.has("untyped")
                           ? Code()
                           : out_.element_type_of(callee.result);
    callee.result.type =
        out_.fill("type pair", {first, out_.type_of(usual(*signature.second))}).text;
  }
  std::string name =
      out_.language.function_name(function.target->text, signature.role == Signature::leetcode);
  // No variable can have taken an entry's name.
  const bool is_entry =
      function.target->text == "first_wins" || function.target->text == "best_score";
  const bool keeps_name = signature.role != Signature::inner ||
                          (is_entry && !unit_.sheet.function_names.contains(name) && !is_closure) ||
                          (is_helper && !unit_.sheet.function_names.contains(name));
  if (is_helper && !keeps_name && !out_.language.has("overloads"))
    name += std::to_string(unit_.helpers.size());
  if (!is_helper && !keeps_name) name = out_.fresh_name(name);
  if (!is_closure) unit_.sheet.function_names.insert(name);
  callee.result = callee.result.worded({name});
  callee.changes_first =
      !signature.parameters.empty() && changes(function.body, *signature.parameters[0]);

  Lowering inner(unit_, facts_);
  inner.out_.follows_the_rules = !signature.is_formula;
  inner.function_ = &function;
  if (is_closure) inner.out_.names[0] = closure_names_;
  if (is_closure) inner.out_.names[0].insert(*closure_names_.insert(name).first);
  for (const auto& [variable, may_change] : captured) {
    Variable own = *find(*variable);
    own.code = own.code.worded(own.code, may_change ? Code::reference : Code::place);
    inner.out_.names[0].insert(own.code.text);
    inner.variables_.push_back(own);
  }
  const std::vector<Writer::Line> lines = inner.written(function, captured, is_closure);
  if (is_closure) {
    out_.gap();
    out_.paste({lines});
    out_.gap();
  } else if (signature.role == Signature::main || signature.role == Signature::leetcode) {
    unit_.last_function = text_of(lines);
  } else {
    (is_helper ? unit_.helpers : unit_.functions).push_back(text_of(lines));
  }
}

std::vector<Writer::Line> Lowering::written(const Statement& function,
                                            const std::vector<std::pair<TermPtr, bool>>& captured,
                                            bool is_closure) {
  const Signature& signature = function.signature;
  Callee& callee = unit_.callees.at(function.target->value);
  // Its parameters hide the outer variables that they share with it.
  for (const TermPtr& variable : signature.parameters) {
    if (facts_ && !signature.continues_inputs) facts_->enter(unknown_value(variable));
  }
  for (const Statement& it : function.body) {
    if (it.kind != Statement::know) break;
    facts_->assume(it.value);
  }
  std::vector<Code> declarations;
  std::vector<Code> types;
  for (const TermPtr& variable : signature.parameters) {
    const auto alias = signature.aliases.find(variable->text);
    const bool may_change = changes(function.body, *variable);
    const Code own =
        parameter(function, variable)
            .worded({out_.fresh_name(alias != signature.aliases.end() ? alias->second
                                                                      : variable->text)},
                    may_change ? Code::reference : Code::place);
    callee.parameters.push_back(own);
    variables_.push_back({variable, own, may_change});
    declarations.push_back({declaration(own, may_change, signature.role)});
    types.push_back({declaration(own.worded({}), may_change, signature.role)});
    types.back().text.erase(types.back().text.find_last_not_of(' ') + 1);
  }
  for (const auto& [variable, may_change] : captured) {
    callee.shared.emplace_back(variable, may_change);
    if (is_closure) continue;
    callee.parameters.push_back(find(*variable)->code);
    declarations.push_back({declaration(find(*variable)->code, may_change, Signature::inner)});
  }
  bool is_recursive = false;
  for_each_term(function.body, [&](const Term& it) {
    is_recursive = is_recursive || (it.fn == Fn::apply && it.value == function.target->value);
  });
  std::string key = signature.role == Signature::main
                        ? out_.first_of({signature.is_deep ? "deep main function" : "main function",
                                         "main function"})
                    : signature.role == Signature::leetcode ? "LeetCode's method"
                    : signature.role == Signature::entry    ? out_.first_of({"entry", "function"})
                    : !is_closure                           ? "function"
                    : is_recursive ? out_.first_of({"recursive closure", "closure"})
                                   : "closure";
  const bool is_untyped = out_.language.has("untyped") && signature.role == Signature::inner;
  const bool is_void = callee.result.base == Code::nothing;
  Code result = callee.result;
  if (signature.role == Signature::leetcode && result.depth > 0) result.is_array = false;
  if (!function.text.empty()) out_.say("comment", {{function.text}});
  out_.open(is_void ? out_.first_of({key + " of nothing", key}) : key,
            {callee.result, listed_codes(declarations), is_untyped ? Code() : out_.type_of(result),
             listed_codes(types)});
  for (const TermPtr& variable : signature.parameters) {
    const Code given = find(*variable)->code;
    const bool can_stay = given.depth == (given.base == Code::letter ? 2 : 1) &&
                          is_only_read(function.body, *variable);
    if (!uses(function.body, *variable) || (!given.is_foreign && (!given.is_array || can_stay)))
      continue;
    const bool has_alias = signature.aliases.contains(variable->text);
    variables_.push_back(
        {variable,
         converted(given, has_alias ? variable->text
                                    : variable->text + (given.depth > 0 ? "List" : "64"))});
  }
  write(function.body);
  out_.close(out_.first_of({is_closure                          ? "closure end"
                            : signature.role == Signature::main ? "main end"
                                                                : "end",
                            "end"}));
  out_.keep_unused();
  return out_.lines;
}

}  // namespace outplay::codegen
