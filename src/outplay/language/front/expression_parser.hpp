#pragma once

#include <string_view>
#include <vector>

#include "outplay/language/front/lexer.hpp"
#include "outplay/language/front/syntax.hpp"

namespace outplay::rules {

/// A cursor in the tokens, which reads expressions with Python's precedence.
class ExpressionParser {
 public:
  explicit ExpressionParser(const Source& source) : source_(source), tokens_(tokenize(source)) {}

  const Token& peek() const { return tokens_[next_]; }
  const Token& take() { return tokens_[next_ + 1 < tokens_.size() ? next_++ : next_]; }
  bool sees(std::string_view text, std::size_t ahead = 0) const;
  bool accept(std::string_view text);
  void expect(std::string_view text, std::string_view why);
  std::string name();
  /// Says what was wanted here. If the line has ended, it points at that end.
  [[noreturn]] void fail_expecting(std::string_view wanted) const;

  Node expression();
  /// The same, with its words.
  Written written_expression();
  std::vector<Clause> clauses();

 private:
  /// An expression that an `if` may follow: that is part of it only if it has an `else`.
  Node clause_value();
  bool sees_if_with_else() const;
  Node binary(int level);
  Node comparison();
  Node unary();
  Node postfix();
  Node primary();
  /// What follows an opening bracket: items, or one comprehension.
  Expression items(Expression::Kind kind, std::size_t at, std::string_view closer);
  Node make(Expression node) const;
  Node operation(std::string_view symbol, std::size_t at, std::vector<Node> parts) const;

  const Source& source_;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  std::size_t nesting_ = 0;
};

// Each starts after its keyword.
Layout parse_layout(ExpressionParser& in);
Output parse_output(ExpressionParser& in);

}  // namespace outplay::rules
