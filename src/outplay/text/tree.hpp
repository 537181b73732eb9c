#pragma once

// The tree of values that every reader turns into its position.

#include <functional>
#include <span>
#include <utility>

#include "outplay/core/integer.hpp"
#include "outplay/text/tokenizer.hpp"

namespace outplay::pasted {

/// Which integers a list may hold. Messages call each a `noun`.
struct Domain {
  std::string_view noun = "number";
  bool is_natural = false;  ///< From 0 up and of any size; otherwise signed and of 64 bits.

  bool holds(const Integer& n) const { return is_natural ? n >= 0 : n.is_small(); }
  std::string refusal(const Integer& n) const;
};

/// A word, a string, or a list in brackets. Numbers that each come after the same gap share a node,
/// so that a long list is a few nodes; but the first value of a list has its own.
struct Node : Token {
  std::uint32_t first = 0;  ///< Where its numbers start among the tree's.
  std::uint32_t count = 0;
  std::vector<Node> items;

  bool is_list() const { return kind == open; }
};
using Nodes = std::span<const Node>;

/// How far a tree goes, if no label or closing bracket ends it sooner.
enum class Extent : std::uint8_t { one_value, line, text };

/// It has no empty cell between its values, and its brackets match.
class Tree {
 public:
  /// Takes the values that come next.
  Tree(Tokenizer& source, Dialect of, Extent extent, Domain domain = {});

  const Token& first() const { return items.empty() ? next : items[0]; }
  /// Blames the whole tree.
  [[noreturn]] void fail(const std::string& message) const { tokens.fail(first(), message); }

  std::span<const std::int64_t> numbers_of(const Node& node) const {
    return std::span(numbers).subspan(node.first, node.count);
  }
  /// Gives the numbers away, with their memory taken for the rest of the request.
  std::vector<std::int64_t> release_numbers();

  /// The nodes, in stretches that start at each gap for which `parts` holds.
  std::vector<Nodes> cut(Nodes nodes, const std::function<bool(const Gap&)>& parts) const;
  std::vector<Nodes> lines() const { return cut(items, &Gap::breaks_line); }
  /// The values of what must be one flat list, with or without brackets.
  Nodes flat(Nodes nodes) const;
  /// Notes an empty first cell, and the blank line that is how a spreadsheet writes one in a
  /// column.
  void note_empty_cells(bool is_column) const;

  Tokenizer& tokens;
  const Dialect dialect;
  std::vector<Node> items;
  Token next;                                        ///< What comes after them.
  std::vector<std::int64_t> numbers;                 ///< All, in order, with 0 for a big one.
  std::vector<std::pair<std::size_t, Integer>> big;  ///< The big ones, by index.

 private:
  std::vector<Node> read_items(Extent extent);
  void read_list(Node& list);
  void read_numbers(const Token& token, std::vector<Node>& nodes);
  Node& add_node(const Token& token, std::vector<Node>& nodes);
  void add_number(const Token& token, const Integer& value);

  Domain domain_;
  mutable Claim claim_;
};

}  // namespace outplay::pasted
