#include "outplay/solutions/fronts.hpp"

#include <algorithm>

#include "outplay/solutions/move_names.hpp"

namespace outplay::solutions {
namespace {

using codegen::Signature;

TermPtr ask(Answerer& answerer, const rules::Question& question, const Terms& values = {}) {
  TermPtr found = answerer.answer(question, values);
  if (!found) throw Unanswered{question.asked};
  return found;
}

/// What is asked where no `output` says.
Asked main_question(const rules::Program& program) {
  if (!program.has_scores) return Asked::wins;
  return program.wants_high ? Asked::value : Asked::score;
}

/// What `output` puts between two items: a space, unless one is empty or breaks the line there.
/// Between two items, the lesser of their gaps holds.
enum class Gap : std::uint8_t { none, varies, space };

Gap gap_beside(const Term& item, bool is_before) {
  if (item.is_text() && item.text.empty()) return Gap::varies;
  if (item.is_text())
    return (is_before ? item.text.front() : item.text.back()) == '\n' ? Gap::none : Gap::space;
  if (item.type == Type{} || item.calls("text.str")) return Gap::space;
  if (item.calls("list.join") && item.type.depth == 0)
    return gap_beside(item[is_before ? 0 : 1], is_before);
  if (item.fn != Fn::choose) return Gap::varies;
  const Gap first = gap_beside(item[1], is_before);
  return first == gap_beside(item[2], is_before) ? first : Gap::varies;
}

/// A function of the inputs that are supplied. A set comes as a list.
Statement entry_for(Model& model, Answerer& answerer, const std::string& name, Signature::Role role,
                    Block last_steps, const TermPtr& result) {
  Statement function{.kind = Statement::function,
                     .target = model.script.function(name, result->type),
                     .signature = {.role = role, .continues_inputs = true}};
  Block inputs;
  for (const Model::Input& input : model.inputs) {
    if (!input.is_supplied) continue;
    const Type type = input.outside->type;
    TermPtr given = input.outside;
    if (type.base == Type::set && type.depth <= 1) {
      given = model.script.variable(input.own->text,
                                    {Type::integer, static_cast<std::uint8_t>(type.depth + 1)});
      inputs += codegen::declared(
          input.outside, model.script.term(type.depth == 0 ? "set(a)" : "[set(row) for row in a]",
                                           {{"a", given}}));
    }
    function.signature.parameters.push_back(given);
  }
  Prelude prelude(model, answerer.facts());
  const Block setup = answerer.setup(prelude);
  last_steps += codegen::returned(result);
  function.signature.is_formula = answerer.account().is_formula;
  if (!function.signature.is_formula) last_steps = prelude.prepared(std::move(last_steps));
  function.body = codegen::pruned(inputs + prelude.statements + setup + last_steps);
  return function;
}

}  // namespace

TermPtr answered(const TermPtr& term, Model& model, Answerer& answerer) {
  const std::function<TermPtr(const TermPtr&)> with_answers = [&](const TermPtr& it) {
    if (it->parts.empty()) return it;
    const TermPtr copy = rules::made(changed(*it, with_answers));
    return copy->calls("ask")
               ? ask(answerer, model.program.questions[(*copy)[0].value], (*copy)[1].parts)
               : copy;
  };
  return with_answers(model.outside(term));
}

Terms output_items(Model& model, Answerer& answerer) {
  const rules::Program& program = model.program;
  Terms items;
  if (program.output) {
    for (const rules::Computed& item : program.output->items)
      items.push_back(answered(item.term, model, answerer));
    return items;
  }
  if (program.wants_high) return {ask(answerer, {Asked::value})};
  const auto words =
      program.players.empty() ? std::vector<std::string>{"first", "second"} : program.players;
  const TermPtr second = model.script.text(words[1]);
  const TermPtr otherwise =
      rules::chosen(model.script.text("draw"), ask(answerer, {Asked::draws}), second);
  return {rules::chosen(model.script.text(words[0]), ask(answerer, {Asked::wins}), otherwise)};
}

TermPtr as_one(const Terms& items, Script& script) {
  if (items.size() == 1 && items[0]->type == Type{}) return items[0];
  TermPtr all;
  Gap after_all = Gap::none;
  for (const TermPtr& item : items) {
    if (item->is_text() && item->text.empty()) continue;
    const TermPtr piece = bare_text(item, script);
    const Gap gap = std::min(after_all, gap_beside(*item, true));
    const bool may_be_empty = after_all == Gap::varies || gap_beside(*item, true) == Gap::varies;
    if (gap == Gap::space) all = text_sum(all, script.text(" "), script);
    all = all && may_be_empty ? script.term("spaced(a, b)", {{"a", all}, {"b", piece}})
                              : text_sum(all, piece, script);
    after_all = gap_beside(*item, false);
  }
  return all ? all : script.text("");
}

Block as_function(Model& model, Answerer& answerer, bool wants_line, bool can_deepen) {
  const bool has_scores = model.program.has_scores;
  TermPtr result = ask(answerer, {main_question(model.program)});
  const TermPtr line = model.script.variable(
      "line", wants_line && has_numbered_moves(model) ? rules::integers : Type{Type::text, 1});
  Block following;
  if (wants_line) {
    const Block steps = answerer.line(line);
    if (steps.empty()) throw Unanswered{Asked::best_line};
    following = codegen::remark() + steps;
    result = codegen::primitive_call("pair", {}, {result, line});
  }
  const std::string name = has_scores ? "best_score" : "first_wins";
  const bool deepens = can_deepen && answerer.account().is_deep;
  Statement function = entry_for(model, answerer, deepens ? "solve" : name,
                                 deepens ? Signature::inner : Signature::entry, following, result);
  function.signature.gives_test = !has_scores;
  if (wants_line) function.signature.second = line->type;
  if (!deepens) return answerer.functions + Block{function};
  Statement outer = function;
  outer.target = model.script.function(name, {});
  outer.signature.role = Signature::entry;
  outer.body = codegen::returned(codegen::primitive_call(
      "deeply", {}, {codegen::applied_to(function.target, function.signature.parameters)}));
  return {function, outer};
}

Block as_leetcode_method(Model& model, Answerer& answerer) {
  const rules::Program& program = model.program;
  const Terms items = program.output ? output_items(model, answerer)
                                     : Terms{ask(answerer, {main_question(program)})};
  TermPtr result = items.size() == 1 && items[0]->type.base != Type::set
                       ? items[0]
                       : as_one(items, model.script);
  const auto is_word = [&](std::size_t part, std::string_view word) {
    return (*result)[part].is_text() && lowercase((*result)[part].text) == word;
  };
  bool gives_test = !program.output && !program.has_scores;
  if (result->fn == Fn::choose && ((is_word(1, "true") && is_word(2, "false")) ||
                                   (is_word(1, "false") && is_word(2, "true")))) {
    result = is_word(1, "true") ? result->parts[0] : rules::negated(result->parts[0]);
    gives_test = true;
  }
  // `wins or draws`
  if (result->fn == Fn::either && (*result)[0].fn == Fn::less && (*result)[1].fn == Fn::equal &&
      (*result)[0][0].is_number(0) && (*result)[1][1].is_number(0) &&
      are_same((*result)[0].parts[1], (*result)[1].parts[0]))
    result = rules::compared((*result)[1].parts[0], rules::Relation::at_least, rules::numeral(0));
  Statement method =
      entry_for(model, answerer, program.solution_name, Signature::leetcode, {}, result);
  method.signature.gives_test = gives_test;
  method.signature.gives_int = !gives_test && result->type == Type{};
  for (const rules::Variable& it : program.variables) {
    if (!it.aliases.empty()) method.signature.aliases[it.name] = it.aliases.back();
  }
  return answerer.functions + Block{method};
}

}  // namespace outplay::solutions
