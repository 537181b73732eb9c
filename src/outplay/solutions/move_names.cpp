#include "outplay/solutions/move_names.hpp"

#include <algorithm>

#include "outplay/games/rule_file/move_texts.hpp"

namespace outplay::solutions {
namespace {

TermPtr value_of_local(const Model& model, const rules::Rule::Local& local) {
  const TermPtr variable = rules::made(
      {.fn = Fn::variable, .type = local.value.type, .value = local.value.reg, .text = local.name});
  return substituted(variable, model.written_out_locals, model.their_values);
}

/// A list is in brackets, and a text within one in quotes.
TermPtr shown(const TermPtr& value, Script& script, bool is_inner) {
  const Script::Arguments names{{"a", value}};
  if (value->type == Type{}) return script.term("str(a)", names);
  if (value->type == Type{Type::text})
    return is_inner ? script.term(R"("\"" + a + "\"")", names) : value;
  const bool is_set = value->type == Type{Type::set};
  const TermPtr item = script.variable("item", is_set ? Type{} : value->type.element());
  const TermPtr items = list_with({shown(item, script, true)},
                                  {step_for(Step::each, item, script.term("list(a)", names))});
  return script.term(is_set ? R"("{" + join(a, " ") + "}")" : R"("[" + join(a, " ") + "]")",
                     {{"a", items}});
}

bool has_distinct_items(const Term& list) {
  for (const char* builtin : {"set.list", "text.find", "divisors", "primes", "range"}) {
    if (list.calls(builtin)) return true;
  }
  std::set<rules::Word> numbers;
  return list.fn == Fn::list && list.steps.empty() &&
         std::all_of(list.parts.begin(), list.parts.end(), [&](const TermPtr& it) {
           return it->is_number(it->value) && numbers.insert(it->value).second;
         });
}

}  // namespace

TermPtr text_sum(const TermPtr& a, const TermPtr& b, Script& script) {
  if (!a || (a->is_text() && a->text.empty())) return b;
  if (a->is_text() && b->is_text()) return script.text(a->text + b->text);
  if (a->calls("list.join") && (*a)[1].is_text() && b->is_text())
    return text_sum(a->parts[0], script.text((*a)[1].text + b->text), script);
  return script.term("a + b", {{"a", a}, {"b", b}});
}

TermPtr bare_text(const TermPtr& value, Script& script) {
  if (value->type.depth == 0 && value->type.base != Type::set)
    return script.term("str(a)", {{"a", value}});
  if (value->type == Type{Type::text, 1}) return script.term(R"(join(a, " "))", {{"a", value}});
  const TermPtr all = script.term("list(a)", {{"a", value}});
  const TermPtr item = script.variable("item", all->type.element());
  return bare_text(list_with({bare_text(item, script)}, {step_for(Step::each, item, all)}), script);
}

Terms name_pieces(Model& model, std::size_t index) {
  const rules::Rule& rule = model.program.rules[index];
  Terms pieces;
  if (rule.name.empty()) {
    for (const rules::Rule::Local& local : rule.locals) {
      if (local.loops && !pieces.empty()) pieces.push_back(model.script.text(" "));
      if (local.loops) pieces.push_back(value_of_local(model, local));
    }
    if (pieces.empty() || model.program.rules.size() > 1)
      pieces.insert(pieces.begin(), model.script.text(rule_letters(index)));
    return pieces;
  }
  const std::string name = as_typed(rule.name);
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t hole = std::min(name.find('{', at), name.size());
    if (hole > at) pieces.push_back(model.script.text(name.substr(at, hole - at)));
    if (hole == name.size()) break;
    at = name.find('}', hole) + 1;
    pieces.push_back(value_of_local(
        model, *std::find_if(rule.locals.rbegin(), rule.locals.rend(), [&](const auto& it) {
          return it.name == name.substr(hole + 1, at - hole - 2);
        })));
  }
  return pieces;
}

TermPtr name_of(const Terms& pieces, Script& script) {
  TermPtr name;
  for (const TermPtr& piece : pieces) name = text_sum(name, shown(piece, script, false), script);
  return name;
}

TermPtr numbers_of(const Terms& pieces) {
  Term numbers{Fn::list, rules::integers};
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Term& piece = *pieces[i];
    const bool is_clear = piece.is_text()
                              ? piece.text.find_first_of("0123456789-:") == std::string::npos
                              : piece.type == Type{} && (i == 0 || pieces[i - 1]->is_text());
    if (!is_clear) return nullptr;
    if (!piece.is_text()) numbers.parts.push_back(pieces[i]);
  }
  return rules::made(std::move(numbers));
}

bool has_numbered_moves(Model& model) {
  for (std::size_t rule = 0; rule < model.program.rules.size(); ++rule) {
    const Terms pieces = name_pieces(model, rule);
    if (pieces.size() != 1 || pieces[0]->type != Type{}) return false;
  }
  return !model.program.has_parts && !model.starts_as_parts() && !model.is_gathered;
}

bool may_have_namesakes(Model& model) {
  std::vector<std::string> starts;
  for (const rules::Rule& rule : model.program.rules) {
    const Terms pieces = name_pieces(model, starts.size());
    const std::string start = pieces[0]->is_text() ? pieces[0]->text : "";
    const auto is_alike = [&](const std::string& other) {
      return other.starts_with(start) || start.starts_with(other);
    };
    const auto is_hidden = [&](const rules::Rule::Local& local) {
      return local.loops && std::none_of(pieces.begin(), pieces.end(), [&](const TermPtr& it) {
               return are_same(it, value_of_local(model, local));
             });
    };
    const auto repeats = [](const Step& it) {
      return it.kind == Step::each && !has_distinct_items(*it.value);
    };
    const auto holes = std::count_if(pieces.begin(), pieces.end(),
                                     [](const TermPtr& it) { return !it->is_text(); });
    const bool holes_run_together = holes > 1 && !numbers_of(pieces);
    if (rule.may_repeat &&
        (holes_run_together || std::any_of(starts.begin(), starts.end(), is_alike) ||
         std::any_of(rule.locals.begin(), rule.locals.end(), is_hidden) ||
         std::any_of(rule.steps.begin(), rule.steps.end(), repeats)))
      return true;
    starts.push_back(start);
  }
  return false;
}

}  // namespace outplay::solutions
