#pragma once

// The values that `Facts` reasons about. Equal expressions are one node, and an operation on a list
// or a set is rewritten, where it can be, to operations on what that was made from.
//
// Every node has a value even where the rules would fail: a list has some element at every index,
// and a division by 0 has some result. So no axiom can contradict another, and a fact about a term
// never implies that the term is safe.

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "outplay/core/budget.hpp"
#include "outplay/language/front/term.hpp"

namespace outplay::proofs::reasoning {

using rules::Word;
using Id = std::uint32_t;
using Ids = std::vector<Id>;

/// A larger factor makes its sum an unknown, so that products of two fit in 128 bits.
constexpr Word largest_factor = Word{1} << 40;

// clang-format off
enum class Op : std::uint8_t {
  // Tests. The conjunction of nothing is true.
  is_natural, all_of, one_of,
  // A test that is not linear is a number, which is at least 1 where it holds.
  exists,   // a placeholder, and a test of it
  has,      // a set, and a number
  // Numbers.
  sum,      // `value`, and each argument times its factor
  product, quotient, remainder, power, length,
  prefix,   // a list, an end and a weight: the weight of the elements before that end
  common,   // how many members all these sets share
  compare,  // of two lists; 0 if they are equal
  // Weights of an element: itself, its length, or 1 if it is the argument.
  by_value, by_length, by_match,
  // Lists and texts.
  literal, join, slice, put, repeat, sorted, reversed, range, comprehension, members,
  // Sets.
  no_members, singleton, unite, minus, differ, set_of,
  // Of any type.
  unknown, placeholder, choose, element,
  witness,  // something whose existence its arguments imply
  call,     // the builtin `value`
  apply,    // the recursive function `value`, of its arguments and of all else that it uses
};
// clang-format on

struct Node {
  Op op;
  Ids args;
  Word value = 0;
  std::vector<Word> factors;

  bool operator==(const Node&) const = default;
};

/// One way through the steps of a comprehension.
struct Turn {
  Id test;
  Id item;
};

/// How to go through a comprehension again.
struct Recipe {
  /// `count(i)` says how many turns loop i has already made.
  std::function<Turn(const std::function<Id(Word loop)>& count)> turn;
  std::optional<Id> most_turns;  ///< If it has one loop.
  std::optional<Id> source;      ///< The list that this loop runs through, if it does.
  bool has_guards = false;
};

class ValueGraph {
 public:
  explicit ValueGraph(Budget& meter) : budget(meter) {}

  const Node& operator[](Id id) const { return nodes_[id]; }
  std::size_t size() const { return nodes_.size(); }
  Id node(Op op, Ids args = {}, Word value = 0) { return intern({op, std::move(args), value}); }
  /// It equals no other node.
  Id unknown() { return node(Op::unknown, {}, static_cast<Word>(nodes_.size())); }
  /// The name of the builtin that the node calls; or empty.
  std::string_view builtin_of(Id id) const;
  bool has_placeholder(Id id) const { return has_placeholder_[id]; }

  Id number(Word n) { return node(Op::sum, {}, n); }
  std::optional<Word> constant(Id id) const;
  /// Any number, as a sum.
  Node as_sum(Id id) const;
  /// a + factor × b
  Id add(Id a, Id b, Word factor = 1);
  Id subtract(Id a, Id b) { return add(a, b, -1); }
  Id plus(Id a, Word n) { return add(a, number(n)); }
  Id times(Id a, Word n) { return add(number(0), a, n); }
  Id multiply(Id a, Id b);
  Id divide(Id a, Id b);
  Id modulo(Id a, Id b);
  Id power(Id base, Id exponent);
  Id least(Id a, Id b) { return choose(at_most(a, b), a, b); }
  Id most(Id a, Id b) { return choose(at_most(a, b), b, a); }
  Id choose(Id test, Id yes, Id no);
  Id one_if(Id test) { return choose(test, number(1), number(0)); }

  Id truth(bool holds) { return node(holds ? Op::all_of : Op::one_of); }
  Id is_natural(Id n);
  Id at_most(Id a, Id b) { return is_natural(subtract(b, a)); }
  Id less(Id a, Id b) { return at_most(plus(a, 1), b); }
  Id at_least(Id a, Word n) { return at_most(number(n), a); }
  Id equal(Id a, Id b) { return all_of({at_most(a, b), at_most(b, a)}); }
  Id between(Id low, Id n, Id high) { return all_of({at_most(low, n), at_most(n, high)}); }
  Id is_not_zero(Id n);
  Id all_of(const Ids& tests) { return connect(Op::all_of, tests); }
  Id one_of(const Ids& tests) { return connect(Op::one_of, tests); }
  Id negation(Id test);
  Id implies(Id a, Id b) { return one_of({negation(a), b}); }
  /// Does some number pass the test? `placeholder` must be none that the test already has.
  Id exists(Id placeholder, const std::function<Id(Id)>& test);
  /// That test, of one number.
  Id instance(Id exists, Id n);

  Id length(Id list);
  Id element(Id list, Id index);
  Id is_index(Id list, Id index) { return all_of({is_natural(index), less(index, length(list))}); }
  /// The end of a slice that has none.
  Id no_end() { return number(INT64_MAX); }
  Id comprehension(Ids key, Recipe recipe);
  /// The weight of all the elements.
  Id total(Id list, Id weight);
  Id prefix(Id list, Id end, Id weight);
  Id weigh(Id element, Id weight);
  /// Of a list of numbers.
  Id list_has(Id list, Id n);

  Id set_of(Id list);
  Id has(Id set, Id n);
  Id size_of(Id set);
  /// Of sets that are not made from others by an operator, in the order of their ids.
  Id common(const Ids& sets);

  /// What holds of a number that is not a sum.
  Id axiom(Id atom);

  Budget& budget;

 private:
  struct Hash {
    std::size_t operator()(const Node& node) const;
  };

  Id intern(Node node);
  Id sum(Node node);
  Id connect(Op op, const Ids& tests);
  Id find_element(Id list, Id index);
  Id literal_element(Id list, Id index);
  Id some_element(Id list, Id owner, Id condition);
  std::optional<Id> shifted_sum(Id comprehension);
  Id without_singletons(Id set, Ids& points);
  Id size_by_regions(Id set);

  std::deque<Node> nodes_;
  std::vector<bool> has_placeholder_;
  std::unordered_map<Node, Id, Hash> ids_;
  std::unordered_map<Id, Id> negations_;
  std::unordered_map<Id, Id> axioms_;
  std::unordered_map<Id, Id> lengths_;
  std::map<std::pair<Id, Id>, Id> elements_;
  std::map<std::pair<Id, Id>, Id> totals_;
  std::map<std::pair<Id, Id>, Id> memberships_;
  std::map<std::pair<Id, Id>, Id> instances_;
  std::unordered_map<Id, std::function<Id(Id)>> tests_;
  std::unordered_map<Id, Recipe> recipes_;

  friend class Axioms;
};

}  // namespace outplay::proofs::reasoning
