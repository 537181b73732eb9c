#pragma once

// A rule file as it was written. Only the parser and the checker look inside an expression.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "outplay/core/answer.hpp"
#include "outplay/language/front/source.hpp"
#include "outplay/language/front/term.hpp"

namespace outplay::rules {

/// How many operations deep an expression may be.
constexpr std::size_t deepest_expression = 200;

struct Expression;
using Node = std::shared_ptr<const Expression>;

/// `for x in xs`, `if condition` or `let x = value`.
struct Clause {
  enum Kind : std::uint8_t { loop, guard, local };

  Kind kind;
  std::vector<std::string> names;
  Node value;
};

struct Expression {
  enum Kind : std::uint8_t {
    number,
    string,
    name,
    operation,  ///< `text` is the operator; "[]" indexes, "[:]" slices, and "if" has three parts.
    call,       ///< `text` is the function.
    list,
    set,
    comprehension,  ///< One part, and clauses.
    named,          ///< An argument with a name: `text = part`.
  };

  Kind kind = number;
  std::string text;
  std::int64_t value = 0;
  std::vector<Node> parts;  ///< A slice's missing bound is null.
  std::vector<Clause> clauses;
  std::size_t at = 0;
  std::size_t depth = 1;
  bool is_bare = false;  ///< A comprehension that has only the brackets of a call.

  bool is(std::string_view symbol) const { return kind == operation && text == symbol; }
};

/// An expression, and its words on one line, without comments.
struct Written {
  Node node;
  std::string text;
};

/// One name after `given`, `state` or `let`.
struct Declaration {
  enum Kind : std::uint8_t { given, state, let };
  /// What its type says of a list of edges.
  enum class Edges : std::uint8_t { none, graph, tree };

  Kind kind = given;
  std::string name;
  std::optional<Type> type;
  std::optional<std::vector<std::string>> parameters;
  Node value;                        ///< Null where the position must give it.
  std::vector<std::string> aliases;  ///< Other names that a position may use.
  std::size_t at = 0;
  std::string value_text;
  Edges edges = Edges::none;
};

struct Ending {
  Winner winner;
  Node condition;  ///< Null for the ending where there is no move.
  Node value;      ///< Null for `win`, `lose` and `draw`.
  bool wants_high = false;
  std::size_t at = 0;
};

struct MoveRule {
  Node pattern;  ///< In `move "++" -> "--"`, the text to replace.
  std::vector<Clause> clauses;
  std::vector<std::vector<Node>> parts;  ///< For each independent part, its state.
  Node gain;
  Node give;
  Node again;
  Node name;
  std::size_t at = 0;
  std::optional<Side> side;  ///< The only player who has it.
};

/// How a judge lays out its input.
struct Layout {
  /// The length of a list.
  struct Size {
    Node written;
    TermPtr term;         ///< In a program: arithmetic on the items' variables. Null if `is_own`.
    bool is_own = false;  ///< The list starts with its length instead.
  };
  struct Item {
    std::string name;
    std::vector<Size> sizes;  ///< From the outermost list in.
    std::int64_t shift = 0;   ///< What is added to each number.
    std::size_t at = 0;
    bool starts_line = false;  ///< Where cases are written out.
    /// Its elements are read in turn with those of the item before, which has the same size.
    bool is_next_column = false;
    TermPtr variable;  ///< In a program: what it is read into.
  };
  enum Cases : std::uint8_t { one, counted, to_end };

  std::size_t at = 0;
  std::vector<Item> header;  ///< Read once, before the cases.
  Cases cases = one;
  Size count{.is_own = true};
  std::vector<std::int64_t> end_mark;
  std::vector<Item> body;

  /// The header's items, and then the body's.
  std::vector<Item> items() const;
};

/// What a judge wants printed for one case.
struct Output {
  std::vector<Node> items;
  /// If not empty, the input that takes each of `values` in turn, for one answer each.
  std::string each;
  Node values;
  std::string joint = "\n";
  std::size_t at = 0;
};

struct RuleFile {
  std::vector<Declaration> declarations;
  std::vector<Ending> endings;
  std::vector<MoveRule> moves;
  std::vector<Written> assumptions;
  std::vector<Node> key;
  Node endless;  ///< The player whom endless play favours.
  std::vector<std::string> players;
  std::optional<Layout> input;
  std::optional<Output> output;
  std::string function;
};

RuleFile parse_rules(const Source& source);

/// A text that is one expression and nothing else.
Node parse_expression(const Source& source);

}  // namespace outplay::rules
