#include "outplay/language/emit/script.hpp"

#include <algorithm>

#include "outplay/language/front/expression_parser.hpp"

namespace outplay::codegen {

Script::Script(rules::Program& program) : check_(program) {
  check_.other_name = [this](const rules::Expression& node) { return call(node); };
}

TermPtr Script::function(std::string name, Type result) {
  return rules::made(
      {.fn = Fn::apply, .type = result, .value = --last_function_, .text = std::move(name)});
}

TermPtr Script::term(std::string_view text, const Arguments& arguments) {
  return block("return " + std::string(text), arguments)[0].value;
}

Block Script::block(std::string_view text, const Arguments& arguments, const Blocks& blocks) {
  std::vector<Line> lines;
  for (std::size_t at = text.starts_with('\n') ? 1 : 0, end = 0; at < text.size(); at = end + 1) {
    end = std::min(text.find('\n', at), text.size());
    const std::string_view line = text.substr(at, end - at);
    const std::size_t indent = line.find_first_not_of(' ');
    if (indent != std::string_view::npos)
      lines.push_back({indent, std::string(line.substr(indent))});
  }
  std::vector<rules::Checker::Binding> scope;
  for (const auto& [name, value] : arguments) scope.push_back({name, value});
  std::swap(scope, check_.scope);
  Lines rest = lines;
  Block all = read_block(rest, blocks);
  std::swap(scope, check_.scope);
  return all;
}

Block Script::read_block(Lines& lines, const Blocks& blocks) {
  const std::size_t outer = check_.scope.size();
  const std::size_t indent = lines.front().indent;
  Block all;
  while (!lines.empty() && lines.front().indent == indent) all += read_statement(lines, blocks);
  check_.scope.resize(outer);
  return all;
}

Block Script::read_statement(Lines& lines, const Blocks& blocks) {
  const Line& line = lines.front();
  lines = lines.subspan(1);
  if (line.text.starts_with('#')) return remark(line.text.substr(line.text.size() > 1 ? 2 : 1));
  if (line.text.starts_with('{')) return blocks.at(line.text.substr(1, line.text.size() - 2));
  const rules::Source source{"a script", line.text};
  rules::ExpressionParser in(source);
  const auto value = [&] { return check_.value(in.expression()); };
  if (in.accept("break")) return {{Statement::leave}};
  if (in.accept("continue")) return {{Statement::skip}};
  if (in.accept("return")) return returned(value());
  if (in.accept("var")) {
    const std::string name = in.name();
    in.expect("=", "and its value");
    const TermPtr first = value();
    check_.scope.push_back({name, variable(name, first->type)});
    return declared(check_.scope.back().value, first);
  }
  if (in.accept("else")) return read_block(lines, blocks);
  if (in.sees("for")) {
    const std::size_t outer = check_.scope.size();
    std::vector<Step> steps;
    check_.enter(in.clauses(), steps);
    Block loop = inside(std::move(steps), read_block(lines, blocks));
    check_.scope.resize(outer);
    return loop;
  }
  if (const bool repeats = in.accept("while"); repeats || in.accept("if") || in.accept("elif")) {
    Statement it{repeats ? Statement::repeat : Statement::branch, nullptr,
                 check_.test(in.expression())};
    it.body = read_block(lines, blocks);
    if (!lines.empty() && lines.front().indent == line.indent &&
        (lines.front().text == "else:" || lines.front().text.starts_with("elif ")))
      it.otherwise = read_statement(lines, blocks);
    return {it};
  }
  const TermPtr first = value();
  if (in.accept("=")) return assigned(first, value());
  if (is_primitive(*first, "append"))
    return {{Statement::append, first->parts[0], first->parts[1]}};
  return {{Statement::perform, nullptr, first}};
}

TermPtr Script::call(const rules::Expression& node) {
  if (node.kind != rules::Expression::call) return nullptr;
  const std::string& name = node.text;
  std::vector<TermPtr> arguments;
  std::vector<Type> types;
  types.reserve(node.parts.size());
  for (const rules::Node& part : node.parts)
    types.push_back(arguments.emplace_back(check_.value(part))->type);
  if (name == "none") return rules::made({Fn::list, types[0].list()});
  if (name == "empty") return types[0].depth == 0 ? text("") : rules::made({Fn::list, types[0]});
  if (name == "copy" || name == "get") return primitive_call(name, types[0], arguments);
  if (name == "has" || name == "append") return primitive_call(name, {}, arguments);
  const std::string marked_name = std::string(change_mark) + name;
  if (name == "pop" || name == "add" || name == "remove")
    return primitive_call(marked_name, {}, arguments);
  const Statement* function = helper(name, types);
  if (function == nullptr) return nullptr;
  const bool changes_first = changes(function->body, *function->signature.parameters[0]);
  return primitive_call(changes_first ? marked_name : name, function->target->type, arguments);
}

const Statement* Script::helper(const std::string& name, const std::vector<Type>& types) {
  const auto entry = std::find_if(library().begin(), library().end(), [&](const auto& it) {
    return it.builtin == name || it.name() == name;
  });
  if (entry == library().end()) return nullptr;
  std::string key = entry->name();
  for (const Type type : types) key += ", " + type.name();
  if (helpers_.contains(key)) return &helpers_.at(key);

  Statement made{Statement::function};
  Arguments parameters;
  const std::size_t first = entry->header.find('(') + 1;
  for (const std::string& parameter :
       split(entry->header.substr(first, entry->header.size() - first - 1), ',')) {
    const Type type = types.at(parameters.size());
    parameters.push_back({parameter, variable(parameter, {type.base, type.depth})});
    made.signature.parameters.push_back(parameters.back().term);
  }
  made.body = block(entry->body, parameters);
  if (made.body[0].kind == Statement::comment) {
    made.text = made.body[0].text;
    made.body.erase(made.body.begin());
  }
  Type result;
  for_each_statement(made.body, [&](const Statement& it) {
    if (it.kind != Statement::give) return;
    result = it.value->type;
    made.signature.gives_test = gives_truth(*it.value);
  });
  made.target = function(entry->name(), result);
  return &(helpers_[key] = std::move(made));
}

}  // namespace outplay::codegen
