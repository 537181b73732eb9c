#pragma once

#include <functional>
#include <span>

#include "outplay/language/emit/writer.hpp"
#include "outplay/language/front/idioms.hpp"

namespace outplay::codegen {

using rules::Fn;
using rules::Term;
using rules::TermPtr;

/// Writes terms: all that formulas have, and plain `output` statements. What goes through a list
/// becomes a loop, before the statement that uses it. No loop of a formula can fail, so only the
/// others wait for the tests that guard them.
class Lowering {
 public:
  explicit Lowering(Writer& writer) : out_(writer) {}

  /// Gives an input its value, for the rest of the block or in `body` alone.
  void bind(const std::string& name, const Code& value);
  void with_name(const std::string& name, const Code& value, const std::function<void()>& body);
  void block(const std::string& key, const std::vector<Code>& operands,
             const std::function<void()>& body);
  /// Tells a compiler that would object that the variable is not used.
  void keep(const Code& variable);

  Code value(const TermPtr& term);
  Code number(const TermPtr& term) { return out_.as_number(value(term)); }
  /// Without `holds`, its opposite.
  Code test(const TermPtr& term, bool holds = true);
  /// As a program would print it.
  Code text(const TermPtr& term) { return as_text(number(term)); }
  Code text_literal(const std::string& characters);
  Code concatenated(const Code& a, const Code& b);

  /// Gets each item, with a bound on how many there are.
  using Visit = std::function<void(const Code& item, Int128 count)>;
  /// Gives each item to its visitor.
  using Items = std::function<void(const Visit&)>;
  void for_each(const TermPtr& list, const Visit& visit, const std::string& name = "x");
  Code collected(const std::string& name, const Items& items);
  /// The variable runs from `first` up to `end`, or down to 0.
  void count(const std::string& name, Code first, Code end, std::int64_t step, const Visit& visit);

  /// Gives the value of an input that is not bound.
  std::function<Code(const std::string&)> other_name;

 private:
  struct Scope {
    std::vector<std::pair<rules::Step, Code>> variables;
    std::vector<std::pair<TermPtr, Code>> results;  ///< Of the terms that needed statements.
  };
  enum class Fold : std::uint8_t { sum, bit_xor, least, most, gcd };

  // lowering.cpp
  const Code* known(const TermPtr& term) const;
  Code computed(const TermPtr& term);
  Code constant(const Term& term);
  Code arithmetic(const std::string& symbol, const Term& term);
  Code as_text(const Code& value);
  /// A text whose characters are to be counted or read.
  Code spelt(const Code& text);
  Code table(const std::vector<TermPtr>& numbers);
  Code length(const Code& list);
  Code item_at(const Code& list, const Code& index);
  Code element(const Term& term);

  // conditions.cpp
  /// Must the statements that these need wait for their guard?
  bool must_wait(std::span<const TermPtr> terms) const;
  /// `yes` if the test holds, and else `no`, each written inside a block of its own.
  Code branched(const Code& test, const std::function<Code()>& yes,
                const std::function<Code()>& no);
  Code choice(const Term& term);
  Code connected(const Term& term, bool holds);
  Code comparison(const rules::Comparison& it);
  Code membership(const TermPtr& item, const TermPtr& members, bool holds);
  /// A term that is compared with `other`. Beside a letter, a text of one character is a letter.
  Code beside(const Code& other, const TermPtr& term);

  // loops.cpp
  /// Writes `body` inside the term's steps. It gets a bound on how often it runs.
  void within(const Term& term, const std::function<void(Int128)>& body, Int128 runs = 1);
  void go_through(const Code& list, const Visit& visit, const std::string& name);
  void for_each_sliced(const rules::Slice& slice, const Visit& visit);
  /// A new list of the term's items.
  Code numbers_of(const TermPtr& list, const std::string& name);
  Code reduced(Fold fold, const Items& items);
  Code count_of(const Code& wanted, const TermPtr& list);

  // builtin_calls.cpp
  Code call(const TermPtr& term);
  Code by_form(const Term& call);
  Code by_definition(const Term& call);
  Code sorted(const Code& list);
  /// The loop for a built-in or a set that gives its items one by one; or null.
  Items loop_of(const TermPtr& term);
  void for_each_member(const TermPtr& numbers, const Visit& visit);
  void for_each_run(const Term& call, const Visit& visit);
  void for_each_factor(const Code& n, const Visit& visit);
  void for_each_fibonacci_part(const Code& n, const Visit& visit);
  void for_each_digit(const Code& n, const Visit& visit);
  void for_each_digit_backwards(const Code& n, const Visit& visit);

  Writer& out_;
  std::vector<Scope> scopes_{1};
  bool is_order_free_ = false;  ///< The items in hand go into a sum, or the like.
  bool is_in_definition_ = false;
  bool has_text_beyond_ascii_ = false;
};

/// Is it a list or a set of numbers that are all written out?
bool is_of_numerals(const Term& list);

}  // namespace outplay::codegen
