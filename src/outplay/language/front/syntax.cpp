#include "outplay/language/front/syntax.hpp"

#include <algorithm>

#include "outplay/core/wording.hpp"
#include "outplay/language/front/expression_parser.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::rules {
namespace {

class StatementParser {
 public:
  explicit StatementParser(const Source& source) : source_(source), in_(source) {}

  RuleFile parse() {
    while (in_.peek().kind != Token::end) {
      if (!in_.accept(";")) statement();
    }
    return std::move(file_);
  }

 private:
  void statement() {
    if (remark()) return;
    if (in_.sees("end")) return valued_ending();
    const Token& keyword = in_.take();
    const std::vector<std::string> keywords{"win", "lose", "draw", "given", "state", "let", "move"};
    const auto index = std::find(keywords.begin(), keywords.end(), keyword.text) - keywords.begin();
    if (keyword.kind != Token::word || index == std::ssize(keywords)) {
      std::vector<std::string> words = keywords;
      words.insert(words.end(),
                   {"gain", "give", "again", "assume", "input", "output", "players", "end"});
      const std::string hint = keyword.text == "&"   ? " For bits, write bitand(a, b)."
                               : keyword.text == "=" ? " To compare, write ==."
                                                     : suggestion(keyword.text, words);
      source_.fail(keyword.at, fmt::format("'{}' does not fit here.{} A statement starts with "
                                           "given, state, let, move, win, lose, draw or end.",
                                           printable(keyword.text), hint));
    }
    if (index < 3) {
      in_.expect("if", "and a condition");
      file_.endings.push_back({static_cast<Winner>(index), in_.expression()});
    } else if (keyword.text == "move") {
      move(keyword.at);
    } else {
      do {
        declaration(static_cast<Declaration::Kind>(index - 3));
      } while (in_.accept(","));
    }
  }

  void valued_ending() {
    Ending ending{.winner = Winner::second, .at = in_.take().at};
    if (in_.accept("if")) ending.condition = in_.expression();
    ending.wants_high = in_.accept("maximize") || in_.accept("maximise");
    if (!ending.wants_high && !in_.accept("minimize") && !in_.accept("minimise"))
      in_.fail_expecting("'maximize' or 'minimize', and the value that the game ends with");
    ending.value = in_.expression();
    file_.endings.push_back(std::move(ending));
  }

  /// The statements that say something about the game, and leave its moves alone.
  bool remark() {
    const auto once = [&](std::string_view word, bool has_been) {
      if (has_been && in_.sees(word))
        source_.fail(in_.peek().at, fmt::format("The rules have a second '{}'. Keep one.", word));
      return in_.accept(word);
    };
    if (in_.accept("assume")) {
      file_.assumptions.push_back(in_.written_expression());
    } else if (once("input", file_.input.has_value())) {
      file_.input = parse_layout(in_);
    } else if (once("output", file_.output.has_value())) {
      file_.output = parse_output(in_);
    } else if (once("function", !file_.function.empty())) {
      file_.function = in_.name();
    } else if (once("endless", file_.endless != nullptr)) {
      in_.expect("favours", "and a player, as in 'endless favours 1'");
      file_.endless = in_.expression();
    } else if (once("key", !file_.key.empty())) {
      do {
        file_.key.push_back(in_.expression());
      } while (in_.accept(","));
    } else if (once("players", !file_.players.empty())) {
      file_.players.push_back(in_.name());
      in_.expect(",", "and the second player's name");
      file_.players.push_back(in_.name());
    } else {
      return false;
    }
    return true;
  }

  void declaration(Declaration::Kind kind) {
    Declaration& it = file_.declarations.emplace_back();
    it.kind = kind;
    it.at = in_.peek().at;
    it.name = in_.name();
    if (kind == Declaration::let) {
      if (in_.accept("(")) {
        it.parameters = {in_.name()};
        while (in_.accept(",")) it.parameters->push_back(in_.name());
        in_.expect(")", "after the parameters");
      }
      in_.expect("=", "and its value");
    } else {
      while (in_.accept("or")) it.aliases.push_back(in_.name());
      if (in_.accept(":")) declare_type(it);
      if (!in_.accept("=")) return;
    }
    Written value = in_.written_expression();
    it.value = std::move(value.node);
    it.value_text = std::move(value.text);
  }

  void declare_type(Declaration& it) {
    const bool is_directed = in_.accept("digraph");
    if (is_directed || in_.accept("graph")) {
      it.edges = Declaration::Edges::graph;
    } else if (in_.accept("tree")) {
      it.edges = Declaration::Edges::tree;
    }
    it.type = it.edges == Declaration::Edges::none ? type(0) : integers.list();
    it.type->is_directed = is_directed;
  }

  Type type(int nesting) {
    const Token& word = in_.peek();
    std::vector<std::string> names{"int", "text", "set", "list", "ring", "grid"};
    if (nesting == 0) names.insert(names.end(), {"tree", "graph", "digraph"});
    if (std::find(names.begin(), names.end(), in_.name()) == names.end() || nesting > 3) {
      source_.fail(
          word.at,
          fmt::format("This is not a type.{} Use {}, or list[list], up to three deep.",
                      word.text == "str" ? " Did you mean 'text'?" : suggestion(word.text, names),
                      fmt::join(names, ", ")));
    }
    if (word.text == "int") return {};
    if (word.text == "text") return {Type::text};
    if (word.text == "set") return {Type::set};
    if (word.text == "grid") return {Type::text, 1};
    Type element;
    if (in_.accept("[")) {
      element = type(nesting + 1);
      in_.expect("]", "after the elements' type");
    }
    element = element.list();
    element.is_ring = word.text == "ring";
    return element;
  }

  void move(std::size_t at) {
    MoveRule& rule = file_.moves.emplace_back();
    rule.at = at;
    if (in_.accept("left")) {
      rule.side = Side::left;
    } else if (in_.accept("right")) {
      rule.side = Side::right;
    }
    if (in_.peek().kind == Token::string) rule.pattern = string();
    rule.clauses = in_.clauses();
    in_.expect("->", "and the state after the move");
    do {
      auto& part = rule.parts.emplace_back(1, in_.expression());
      while (in_.accept(",")) part.push_back(in_.expression());
    } while (in_.accept("&"));
    for (;;) {
      const std::size_t here = in_.peek().at;
      if (!rule.gain && in_.accept("gain")) {
        rule.gain = in_.expression();
      } else if (!rule.give && in_.accept("give")) {
        rule.give = in_.expression();
      } else if (!rule.again && in_.accept("again")) {
        rule.again = in_.accept("if")
                         ? in_.expression()
                         : std::make_shared<Expression>(Expression{.value = 1, .at = here});
      } else if (!rule.name && in_.accept("as")) {
        rule.name = string();
      } else {
        return;
      }
    }
  }

  Node string() {
    if (in_.peek().kind != Token::string)
      in_.fail_expecting("a name in quotes, such as \"take {k}\"");
    const Token& token = in_.take();
    if (token.text.empty())
      source_.fail(token.at, "This text is empty. Give it at least one character.");
    return std::make_shared<Expression>(
        Expression{.kind = Expression::string, .text = token.text, .at = token.at});
  }

  const Source& source_;
  ExpressionParser in_;
  RuleFile file_;
};

}  // namespace

RuleFile parse_rules(const Source& source) { return StatementParser(source).parse(); }

Node parse_expression(const Source& source) {
  ExpressionParser in(source);
  Node value = in.expression();
  if (in.peek().kind != Token::end) in.fail_expecting("an operator, or nothing more");
  return value;
}

}  // namespace outplay::rules
