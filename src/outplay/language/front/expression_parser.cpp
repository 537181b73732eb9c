#include "outplay/language/front/expression_parser.hpp"

#include <algorithm>
#include <array>

#include "outplay/core/wording.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::rules {
namespace {

constexpr std::size_t deepest_brackets = 50;
constexpr std::size_t most_clauses = 32;

/// Binary operators, the loosest first. `not` and comparisons come between `and` and `..`.
constexpr std::array<std::array<std::string_view, 3>, 8> precedence{
    {{"or"}, {"and"}, {".."}, {"|"}, {"^"}, {"<<", ">>"}, {"+", "-"}, {"*", "//", "%"}}};
constexpr int range_level = 2;

bool is_reserved(const std::string& word) {
  constexpr std::array words{"given", "state", "let", "move", "for", "in",
                             "if",    "else",  "and", "or",   "not"};
  return std::find(words.begin(), words.end(), word) != words.end();
}

}  // namespace

bool ExpressionParser::sees(std::string_view text, std::size_t ahead) const {
  const Token& token = tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  return (token.kind == Token::word || token.kind == Token::symbol) && token.text == text;
}

bool ExpressionParser::accept(std::string_view text) {
  if (!sees(text)) return false;
  take();
  return true;
}

void ExpressionParser::expect(std::string_view text, std::string_view why) {
  if (!accept(text)) fail_expecting(fmt::format("'{}' {}", text, why));
}

std::string ExpressionParser::name() {
  if (peek().kind != Token::word || is_reserved(peek().text)) fail_expecting("a name");
  return take().text;
}

void ExpressionParser::fail_expecting(std::string_view wanted) const {
  const std::size_t before = next_ == 0 ? 0 : tokens_[next_ - 1].stop;
  if (peek().kind == Token::end || source_.text.find_first_of("\r\n", before) < peek().at) {
    source_.fail(before, fmt::format("The line stops short. Write {}.", wanted));
  }
  std::string_view hint;
  if (sees("=")) hint = " To compare, write ==.";
  if (sees("&")) hint = " '&' joins independent parts after '->'; for bits, write bitand(a, b).";
  source_.fail(peek().at, fmt::format("'{}' does not fit here. Write {}.{}", printable(peek().text),
                                      wanted, hint));
}

Node ExpressionParser::make(Expression node) const {
  for (const Node& part : node.parts) node.depth = std::max(node.depth, part ? part->depth + 1 : 0);
  for (const Clause& clause : node.clauses)
    node.depth = std::max(node.depth, clause.value->depth + 1);
  if (node.depth > deepest_expression) {
    source_.fail(node.at,
                 fmt::format("An expression may be {} operations deep. Name its parts with let.",
                             deepest_expression));
  }
  return std::make_shared<const Expression>(std::move(node));
}

Node ExpressionParser::operation(std::string_view symbol, std::size_t at,
                                 std::vector<Node> parts) const {
  return make({.kind = Expression::operation,
               .text = std::string(symbol),
               .parts = std::move(parts),
               .at = at});
}

Node ExpressionParser::expression() {
  Node value = binary(0);
  const std::size_t at = peek().at;
  if (!accept("if")) return value;
  ++nesting_;
  Node condition = binary(0);
  expect("else", "and the other value; a move's condition goes before its '->'");
  Node other = expression();
  --nesting_;
  return operation("if", at, {condition, value, other});
}

Written ExpressionParser::written_expression() {
  const std::size_t first = next_;
  Written found{expression()};
  for (std::size_t i = first; i < next_; ++i) {
    if (i > first && tokens_[i - 1].stop < tokens_[i].at) found.text += ' ';
    found.text += source_.text.substr(tokens_[i].at, tokens_[i].stop - tokens_[i].at);
  }
  return found;
}

bool ExpressionParser::sees_if_with_else() const {
  if (!sees("if")) return false;
  int brackets = 0;
  for (std::size_t ahead = 1; next_ + ahead < tokens_.size() && brackets >= 0; ++ahead) {
    if (sees("(", ahead) || sees("[", ahead) || sees("{", ahead)) ++brackets;
    if (sees(")", ahead) || sees("]", ahead) || sees("}", ahead)) --brackets;
    if (brackets == 0 && sees("else", ahead)) return true;
    if (brackets == 0 && (sees("if", ahead) || sees("->", ahead))) return false;
  }
  return false;
}

Node ExpressionParser::clause_value() {
  Node value = binary(0);
  if (!sees_if_with_else()) return value;
  const std::size_t at = take().at;
  ++nesting_;
  Node condition = binary(0);
  expect("else", "and the other value");
  Node other = clause_value();
  --nesting_;
  return operation("if", at, {condition, value, other});
}

std::vector<Clause> ExpressionParser::clauses() {
  std::vector<Clause> found;
  for (;;) {
    if (found.size() > most_clauses) {
      source_.fail(
          found.back().value->at,
          fmt::format("At most {} clauses may follow each other. Join conditions with and.",
                      most_clauses));
    }
    if (accept("if")) {
      found.push_back({Clause::guard, {}, clause_value()});
    } else if (accept("let")) {
      std::string local = name();
      expect("=", "and its value");
      found.push_back({Clause::local, {std::move(local)}, clause_value()});
    } else if (accept("for")) {
      std::vector<std::string> names{name()};
      while (accept(",")) names.push_back(name());
      expect("in", "and what to go through, such as 1..n");
      found.push_back({Clause::loop, std::move(names), clause_value()});
    } else {
      return found;
    }
  }
}

Node ExpressionParser::binary(int level) {
  if (level == std::ssize(precedence)) return unary();
  const auto operand = [&] { return level + 1 == range_level ? comparison() : binary(level + 1); };
  Node left = operand();
  while (std::any_of(precedence[level].begin(), precedence[level].end(),
                     [&](auto symbol) { return sees(symbol); })) {
    const Token& symbol = take();
    Node right = operand();
    if (symbol.text == "^" && left->kind == Expression::number &&
        right->kind == Expression::number) {
      source_.fail(symbol.at, "'^' is XOR, as in Python. For a power, write **.");
    }
    left = operation(symbol.text, symbol.at, {left, right});
  }
  return left;
}

Node ExpressionParser::comparison() {
  std::vector<std::size_t> negations;
  while (sees("not")) negations.push_back(take().at);
  Node left = binary(range_level);
  Node chain;
  constexpr std::array symbols{"==", "!=", "<", "<=", ">", ">=", "in"};
  for (;;) {
    const bool negated = sees("not") && sees("in", 1) && accept("not");
    if (std::none_of(symbols.begin(), symbols.end(), [&](auto symbol) { return sees(symbol); }))
      break;
    const Token& symbol = take();
    Node right = binary(range_level);
    Node link = operation(symbol.text, symbol.at, {left, right});
    if (negated) link = operation("not", symbol.at, {link});
    chain = chain ? operation("and", symbol.at, {chain, link}) : link;
    left = right;
  }
  if (!chain) chain = left;
  for (const std::size_t at : negations) chain = operation("not", at, {chain});
  return chain;
}

Node ExpressionParser::unary() {
  const std::size_t at = peek().at;
  if (++nesting_ > deepest_brackets) {
    source_.fail(at, fmt::format("Expressions may nest {} deep. Name their parts with let.",
                                 deepest_brackets));
  }
  Node value;
  if (accept("-")) {
    value = unary();
    value = value->kind == Expression::number ? make({.value = -value->value, .at = at})
                                              : operation("-", at, {make({.at = at}), value});
  } else if (accept("+")) {
    value = unary();
  } else {
    value = postfix();
    const std::size_t power = peek().at;
    if (accept("**")) value = operation("**", power, {value, unary()});
  }
  --nesting_;
  return value;
}

Node ExpressionParser::postfix() {
  Node value = primary();
  while (sees("[")) {
    const std::size_t at = take().at;
    const Node first = sees(":") ? nullptr : expression();
    if (accept(":")) {
      const Node end = sees("]") || sees(":") ? nullptr : expression();
      value = operation("[:]", at,
                        {value, first, end, accept(":") && !sees("]") ? expression() : nullptr});
    } else {
      value = operation("[]", at, {value, first});
    }
    expect("]", "to close the index");
  }
  return value;
}

Node ExpressionParser::primary() {
  const Token& token = peek();
  if (token.kind == Token::number) return make({.value = take().value, .at = token.at});
  if (token.kind == Token::string)
    return make({.kind = Expression::string, .text = take().text, .at = token.at});
  if (accept("(")) {
    Node inner = expression();
    const bool generates = sees("for");
    if (generates) {
      inner = make({.kind = Expression::comprehension,
                    .parts = {inner},
                    .clauses = clauses(),
                    .at = token.at});
    }
    if (generates || !accept(",")) {
      expect(")", "to close the bracket");
      return inner;
    }
    Expression tuple = items(Expression::list, token.at, ")");
    if (tuple.kind != Expression::list)
      source_.fail(tuple.at, "A comprehension has one value. Put several in [brackets].");
    tuple.parts.insert(tuple.parts.begin(), inner);
    return make(tuple);
  }
  if (accept("[")) return make(items(Expression::list, token.at, "]"));
  if (accept("{")) {
    Expression members = items(Expression::set, token.at, "}");
    if (members.kind == Expression::set) return make(members);
    return make({.kind = Expression::set, .text = "of", .parts = {make(members)}, .at = token.at});
  }
  if (token.kind != Token::word || is_reserved(token.text)) fail_expecting("a value");
  take();
  if (!accept("(")) return make({.kind = Expression::name, .text = token.text, .at = token.at});
  Expression call = items(Expression::call, token.at, ")");
  call.is_bare = call.kind == Expression::comprehension;
  if (call.is_bare) call = {.kind = Expression::call, .parts = {make(call)}, .at = token.at};
  call.text = token.text;
  return make(call);
}

Expression ExpressionParser::items(Expression::Kind kind, std::size_t at, std::string_view closer) {
  Expression node{.kind = kind, .at = at};
  while (!sees(closer)) {
    if (kind == Expression::call && peek().kind == Token::word && sees("=", 1)) {
      const Token& label = take();
      take();
      node.parts.push_back(make({.kind = Expression::named,
                                 .text = label.text,
                                 .parts = {expression()},
                                 .at = label.at}));
    } else {
      node.parts.push_back(expression());
    }
    if (node.parts.size() == 1 && sees("for")) {
      node.kind = Expression::comprehension;
      node.clauses = clauses();
      break;
    }
    if (!accept(",")) break;
  }
  expect(closer, "to close the bracket");
  return node;
}

}  // namespace outplay::rules
