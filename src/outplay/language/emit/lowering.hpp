#pragma once

#include <functional>
#include <span>

#include "outplay/language/emit/writer.hpp"
#include "outplay/language/front/syntax.hpp"

namespace outplay::codegen {

/// Writes expressions of the rule language: all that formulas have, and plain `output` statements.
/// What goes through a list becomes a loop, before the statement that uses it. No loop of a formula
/// can fail, so only those of an `output` wait for the tests that guard them.
class Lowering {
 public:
  explicit Lowering(Writer& writer) : out_(writer) {}

  void bind(const std::string& name, Code value) { scopes_.back().names[name] = std::move(value); }
  /// The name has this value in `body` alone.
  void with_name(const std::string& name, const Code& value, const std::function<void()>& body);
  Code value(const rules::Node& node);
  Code number(const rules::Node& node) { return out_.as_number(value(node)); }
  /// Without `holds`, its opposite.
  Code test(const rules::Node& node, bool holds = true);
  /// As a program would print it.
  Code text(const rules::Node& node);
  Code text_literal(const std::string& characters);
  Code concatenated(const Code& a, const Code& b);

  /// Gets each item, with a bound on how many there are.
  using Visit = std::function<void(const Code& item, Int128 count)>;
  void for_each(const rules::Node& list, const Visit& visit, const std::string& name = "x");
  /// A list of what `fill` gives to its visitor.
  Code collected(const std::string& name, const std::function<void(const Visit&)>& fill);
  /// The variable runs from `first` up to `end`, or down to 0.
  void count(const std::string& name, Code first, Code end, std::int64_t step, const Visit& visit);
  void block(const std::string& key, const std::vector<Code>& operands,
             const std::function<void()>& body);

  /// The members of a set that was read as a list.
  Code distinct(const std::string& name);
  /// Tells a compiler that would object that the variable is not used.
  void keep(const Code& variable);

  /// Gives the value of a name that is not bound.
  std::function<Code(const std::string&)> other_name;

 private:
  struct Scope {
    std::map<std::string, Code> names;
    std::map<std::string, Code> results;  ///< Of the expressions that have a variable, by key.
  };

  const Code* known(const rules::Node& node, const std::string& key) const;
  /// Must the statements that these need wait for their guard?
  bool must_wait(std::span<const rules::Node> nodes) const;
  /// `yes` if the test holds, and else `no`, each written inside a block of its own.
  Code branched(const Code& test, const std::function<Code()>& yes,
                const std::function<Code()>& no);
  Code choice(const rules::Node& node);
  Code as_text(const Code& value);
  /// A text whose characters are to be counted or read.
  Code spelt(const Code& text);
  Code computed(const rules::Node& node);
  Code truth(bool holds) const;
  Code numbers_of(const rules::Node& list);
  Code count_of(const Code& wanted, const rules::Node& list);
  Code operation(const rules::Node& node);
  Code call(const rules::Node& node);
  Code membership(const rules::Node& node, bool holds);
  /// A text of one character is a letter, beside another.
  Code beside(const Code& other, const rules::Node& node);
  Code table(const std::vector<rules::Node>& numbers);
  Code length(const Code& list);
  Code item_at(const Code& list, const Code& index);
  Code reduced(const std::string& function, const std::function<void(const Visit&)>& fill);

  void go_through(const Code& list, const Visit& visit, const std::string& name);
  /// `outer` is how many scopes there are outside the comprehension.
  void for_each_clause(const rules::Node& node, std::size_t clause, std::size_t outer, Int128 count,
                       const Visit& visit);
  void for_each_sliced(const rules::Node& slice, const Visit& visit);
  /// False if the function does not give its items one by one.
  bool for_each_result(const rules::Node& call, const Visit& visit, const std::string& name);
  void for_each_run(const rules::Node& call, const Visit& visit);
  void for_each_factor(const Code& n, const Visit& visit);
  void for_each_fibonacci_part(const Code& n, const Visit& visit);
  void for_each_digit_backwards(const Code& n, const Visit& visit);
  void for_each_digit(const Code& n, const Visit& visit);

  Writer& out_;
  std::vector<Scope> scopes_{1};
  bool is_order_free_ = false;  ///< The items in hand go into a sum, or the like.
  bool has_text_beyond_ascii_ = false;
};

}  // namespace outplay::codegen
